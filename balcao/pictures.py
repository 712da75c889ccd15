"""Pictures in the one form that WhatsApp always takes: JPEG or PNG, 8-bit RGB, and far below 5 MB."""

from __future__ import annotations

import base64
import io
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PurePosixPath

import segno
from PIL import Image, ImageOps

from balcao.errors import BalcaoError

_LONGEST_SIDE, _QUALITY = 1600, 82
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")


class UnusablePhoto(BalcaoError):
    """Its text names the file and the cause, for the owner."""


@dataclass(frozen=True)
class Picture:
    name: str
    content: bytes
    mime_type: str

    @property
    def is_an_image(self) -> bool:
        """The staff's PDFs travel as pictures do."""
        return self.mime_type.startswith("image/")

    @property
    def data_url(self) -> str:
        return f"data:{self.mime_type};base64,{base64.b64encode(self.content).decode()}"


def qr_picture(code: str) -> Picture:
    one_bit, rgb = io.BytesIO(), io.BytesIO()
    segno.make_qr(code, error="m").save(one_bit, kind="png", scale=10)
    Image.open(one_bit).convert("RGB").save(rgb, "PNG")
    return Picture("pix.png", rgb.getvalue(), "image/png")


@dataclass(frozen=True)
class Photos:
    """The owner's, named by their path from the folder of business.yml. A first reading is slow: use a thread."""

    folder: Path

    def open(self, name: str) -> Picture:
        path = PurePosixPath(name.replace("\\", "/"))
        if "://" in name or path.is_absolute() or ".." in path.parts:
            raise UnusablePhoto(f"a foto {name} não está na pasta do business.yml")
        try:
            status = (self.folder / path).stat()
            return _converted(self.folder / path, status.st_mtime_ns, status.st_size)
        except FileNotFoundError:
            raise UnusablePhoto(f"a foto {name} não existe") from None
        except PermissionError:
            raise UnusablePhoto(f"não tenho permissão para ler a foto {name}") from None
        except Image.DecompressionBombError:
            raise UnusablePhoto(f"a foto {name} tem pontos demais") from None
        except (OSError, ValueError, SyntaxError):  # Pillow's word for a broken file
            raise UnusablePhoto(f"a foto {name} está corrompida, ou não é JPEG, PNG nem WebP") from None


@lru_cache(maxsize=64)
def _converted(file: Path, *_version: int) -> Picture:
    return as_jpeg(file)


def as_jpeg(file: Path | io.BytesIO) -> Picture:
    """Upright, on white, and without its metadata, which may say where it was taken."""
    with Image.open(file, formats=_FORMATS) as original:
        original.draft(None, (_LONGEST_SIDE, _LONGEST_SIDE))
        image = ImageOps.exif_transpose(original)
    if image.mode.startswith("I"):  # 16 bits of grey, which a conversion would clip to white
        image = image.point(lambda level: level / 256)
    image = image.convert("RGBA")
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    flat, jpeg = Image.new("RGB", image.size, "white"), io.BytesIO()
    flat.paste(image, mask=image)
    flat.save(jpeg, "JPEG", quality=_QUALITY)
    return Picture("foto.jpg", jpeg.getvalue(), "image/jpeg")
