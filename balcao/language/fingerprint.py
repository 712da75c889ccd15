"""Rasa's training cache watches a component's class, not the modules that do its work. This covers those."""

from __future__ import annotations

import hashlib
from pathlib import Path

SHAPE_THE_MODEL = ("words", "spelling", "typos", "ngrams", "cues", "encoder*", "features", "linear")


def source_fingerprint() -> str:
    folder = Path(__file__).parent
    modules = sorted(module for name in SHAPE_THE_MODEL for module in folder.glob(f"{name}.*"))
    return hashlib.sha256(b"".join(module.read_bytes() for module in modules)).hexdigest()
