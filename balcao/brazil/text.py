"""Text as it is compared: without case or accents."""

from __future__ import annotations

import unicodedata


def fold(text: str) -> str:
    """Lower-case and unaccented, one character for each of the text's, so that offsets carry over."""
    return "".join(unicodedata.normalize("NFKD", character.lower())[0] for character in text)
