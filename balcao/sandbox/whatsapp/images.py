"""Meta's rule for an image: JPEG or PNG, 8 bits, RGB or RGBA, up to 5 MB. It looks at the bytes."""

from __future__ import annotations

import struct

from balcao.sandbox.files import File

_LARGEST = 5 * 1024 * 1024
_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8"
_RGB, _RGBA = b"\x08\x02", b"\x08\x06"  # the depth and the colour type, in a PNG's header
_FRAME_MARKERS = (0xC0, 0xC1, 0xC2)


def is_a_sendable_image(file: File) -> bool:
    content = file.content
    if len(content) > _LARGEST:
        return False
    if file.content_type == "image/png":
        return content.startswith(_PNG) and content[24:26] in (_RGB, _RGBA)
    return file.content_type == "image/jpeg" and content.startswith(_JPEG) and _bits_and_channels(content) == (8, 3)


def _bits_and_channels(jpeg: bytes) -> tuple[int, int] | None:
    place = len(_JPEG)
    while place + 10 <= len(jpeg):
        _, marker, length, bits, _, _, channels = struct.unpack_from(">BBHBHHB", jpeg, place)
        if marker in _FRAME_MARKERS:
            return bits, channels
        place += 2 + length
    return None
