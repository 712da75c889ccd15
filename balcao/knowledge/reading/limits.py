"""How large a file may be. Each limit is checked before the work that it bounds."""

from __future__ import annotations

import zipfile

from balcao.errors import ConfigurationError

MEGABYTE = 2**20
LARGEST_MEGABYTES = 30
LARGEST_TEXT_MEGABYTES = 5
LARGEST_UNPACKED_MEGABYTES = {"docx": 5, "xlsx": 20, "pdf": 10}
MOST_PAGES = 200
MOST_ROWS = 20_000
MOST_COLUMNS = 100


def require_at_most(most: int, found: float, unit: str) -> None:
    if found > most:
        written = f"{most:,}".replace(",", ".")
        raise ConfigurationError(f"tem mais de {written} {unit}. Divida-o em arquivos menores")


def require_small_unpacked(kind: str, size: int) -> None:
    require_at_most(LARGEST_UNPACKED_MEGABYTES[kind], size / MEGABYTE, "MB depois de descompactado")


def text_parts(kind: str, archive: zipfile.ZipFile) -> list[str]:
    """The members of an Office file other than its pictures, fonts and attachments, which are never unpacked."""
    parts = [part for part in archive.infolist() if part.filename.lower().endswith((".xml", ".rels"))]
    require_small_unpacked(kind, sum(part.file_size for part in parts))
    return [part.filename for part in parts]
