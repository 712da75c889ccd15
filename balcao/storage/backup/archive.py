"""The file: gzipped JSON lines. A header, then for each table a heading and its rows, each row a list."""

from __future__ import annotations

import base64
import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from itertools import takewhile
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from balcao.errors import BalcaoError
from balcao.storage.schema import known_versions

_FORMAT, _VERSION = "balcao-backup", 1
_OPENING = json.dumps({"format": _FORMAT}).removesuffix("}").encode()
_END_OF_TABLE = None
_NOT_WHOLE = (EOFError, gzip.BadGzipFile, zlib.error)
_CHUNK = 1 << 20


class Header(BaseModel):
    migration: str
    made_at: datetime
    data: str | None = None  # the folder that it was made from, where later erasures are recorded


@dataclass(frozen=True)
class Section:
    table: str
    columns: Sequence[str]
    rows: Iterable[Sequence[Any]]


def write(file: Path, header: Header, sections: Iterable[Section]) -> None:
    """An earlier backup of that name is replaced only once this one is on the disk."""
    if file.exists() and not _is_a_backup(file):
        raise BalcaoError(f"{file} já existe e não é uma cópia de segurança do Balcão. Escolha outro nome.")
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=f".{file.name}.") as folder:
        draft = Path(folder, "draft")
        draft.touch(mode=0o600)
        with draft.open("wb") as raw:
            with gzip.open(raw, "wt", compresslevel=3, encoding="ascii") as text:
                text.writelines(f"{json.dumps(line, default=as_text)}\n" for line in _lines(header, sections))
            raw.flush()
            os.fsync(raw.fileno())
        draft.replace(file)


def check(file: Path) -> Header:
    """Reads it to the end, where gzip keeps its length and its checksum."""
    if not _is_a_backup(file):
        raise BalcaoError(f"{file} não é uma cópia de segurança do Balcão, ou está danificado.")
    with refusing_damage(file), gzip.open(file) as content:
        first = json.loads(content.readline())
        if first["version"] != _VERSION or first["migration"] not in known_versions():
            raise BalcaoError(f"{file} é de um Balcão mais novo que este. Instale a versão mais nova.")
        while content.read(_CHUNK):
            pass
        return Header.parse_obj(first)


def sections_in(file: Path) -> Iterator[Section]:
    """A section's rows must be read before the next section is asked for."""
    with gzip.open(file) as content:
        lines = map(json.loads, content)
        next(lines)
        for heading in lines:
            if heading == {"end": _FORMAT}:
                return
            yield Section(heading["table"], heading["columns"], takewhile(lambda row: row is not _END_OF_TABLE, lines))
    raise EOFError


@contextmanager
def refusing_damage(file: Path, *other_signs: type[Exception]) -> Iterator[None]:
    signs: tuple[type[Exception], ...] = (*_NOT_WHOLE, ValueError, LookupError, TypeError, *other_signs)
    try:
        yield
    except signs:
        raise BalcaoError(f"{file} está incompleto ou danificado. Nada foi restaurado.") from None


def as_text(value: datetime | bytes) -> str:
    return value.isoformat() if isinstance(value, datetime) else base64.b64encode(value).decode()


def _lines(header: Header, sections: Iterable[Section]) -> Iterator[object]:
    yield {"format": _FORMAT, "version": _VERSION, **header.dict()}
    for section in sections:
        yield {"table": section.table, "columns": section.columns}
        yield from map(list, section.rows)
        yield _END_OF_TABLE
    yield {"end": _FORMAT}


def _is_a_backup(file: Path) -> bool:
    try:
        with gzip.open(file) as content:
            return content.read(len(_OPENING)) == _OPENING
    except _NOT_WHOLE:
        return False
