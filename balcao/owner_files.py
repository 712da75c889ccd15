"""Replace one of the owner's files whole or not at all, and only if nobody else has changed it."""

from __future__ import annotations

import hashlib
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from balcao.errors import BalcaoError

_REPLACING = Lock()


class ChangedMeanwhile(BalcaoError):
    def __init__(self, file: Path) -> None:
        super().__init__(f"Alguém alterou {file.name} enquanto você editava. Nada foi salvo: veja como ficou e repita.")


def version_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def require_version(file: Path, version: str) -> bytes:
    with reporting(file):
        content = file.read_bytes()
    if version_of(content) != version:
        raise ChangedMeanwhile(file)
    return content


def save(file: Path, content: bytes, version: str | None, check: Callable[[Path], object]) -> None:
    """`check` reads the draft, and raises if it will not do. With no `version`, the file must be new."""
    with reporting(file), TemporaryDirectory(prefix=".", dir=file.resolve().parent) as hidden:
        draft = Path(hidden, file.name)
        with draft.open("wb") as output:
            output.write(content)
            output.flush()
            os.fsync(output.fileno())
        check(draft)
        with _REPLACING:
            if version is not None:
                shutil.copymode(file, draft)
                require_version(file, version)
            elif os.path.lexists(file):
                raise ChangedMeanwhile(file)
            draft.replace(file.resolve())


@contextmanager
def reporting(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BalcaoError(f"Não consegui ler ou gravar {file.name} ({error.strerror}).") from None
