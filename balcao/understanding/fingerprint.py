"""Rasa's training cache watches a component's class, not the modules that do its work. This covers those."""

from __future__ import annotations

import hashlib
from pathlib import Path

CLAUSES, QUESTIONS = Path("data/clauses"), Path("data/details")
_SHAPE_THE_MODEL = {
    "language": (
        "words", "spelling", "typos", "dictionary", "ngrams", "cues", "encoder", "pretrained*", "features", "linear",
    ),
    "understanding": ("clauses", "details", "examples", "models"),
}  # fmt: skip


def source_fingerprint() -> str:
    """It also covers the labelled messages and questions, which Rasa does not read."""
    package = Path(__file__).parents[1]
    patterns = (f"{folder}/{name}.*" for folder, names in _SHAPE_THE_MODEL.items() for name in names)
    files = sorted(file for pattern in patterns for file in package.glob(pattern))
    files += [*sorted(CLAUSES.glob("*.txt")), *sorted(QUESTIONS.glob("*.txt"))]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
