"""What a file is, by its first bytes. Only types that a browser shows without running anything are named."""

from __future__ import annotations

import re

UNKNOWN, PDF = "application/octet-stream", "application/pdf"
_SIGNS = {
    "image/jpeg": rb"\xff\xd8\xff",
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF....WEBP",
    "audio/ogg": rb"OggS",
    "audio/wav": rb"RIFF....WAVE",
    "audio/aac": rb"\xff[\xf0\xf1\xf8\xf9]",
    "audio/mpeg": rb"ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]",
    "audio/mp4": rb"....ftypM4A",
    "video/mp4": rb"....ftyp(?:iso|mp4|avc1|3gp|M4V|qt|dash)",
    "video/webm": rb"\x1a\x45\xdf\xa3",
    PDF: rb".{0,1024}?%PDF-",
}


def type_of(content: bytes) -> str:
    return next((name for name, sign in _SIGNS.items() if re.match(sign, content, re.DOTALL)), UNKNOWN)
