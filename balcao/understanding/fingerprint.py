"""Rasa's training cache watches a component's class, not the modules that do its work. This covers those."""

from __future__ import annotations

import hashlib
from pathlib import Path

CLAUSES = Path("data/clauses")
_SHAPE_THE_MODEL = {
    "language": ("words", "spelling", "typos", "ngrams", "cues", "encoder*", "features", "linear"),
    "understanding": ("clauses", "examples", "models"),
}


def source_fingerprint() -> str:
    """It also covers the messages that are cut into clauses, which Rasa does not read."""
    package = Path(__file__).parents[1]
    patterns = (f"{folder}/{name}.*" for folder, names in _SHAPE_THE_MODEL.items() for name in names)
    files = [*sorted(file for pattern in patterns for file in package.glob(pattern)), *sorted(CLAUSES.glob("*.txt"))]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
