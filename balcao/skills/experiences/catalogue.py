"""A copy of the titles and cities, in a file that the reader in Rasa's process reads too. It holds no prices."""

from __future__ import annotations

import json
import uuid
from collections.abc import Sequence
from pathlib import Path
from threading import Thread

from pydantic import parse_raw_as

from balcao.services.ifriend import Listing
from balcao.skills.experiences.search import Index


class Catalogue:
    def __init__(self, data: Path) -> None:
        self._file = data / "experiences.json"
        self._version: tuple[int, int] | None = None
        self._index = Index([])

    def __call__(self) -> Index:
        """Empty until there is a readable copy. The old index answers while a new one is made."""
        try:
            status = self._file.stat()
        except OSError:
            self._index, self._version = Index([]), None
            return self._index
        index = self._index
        if (version := (status.st_ino, status.st_mtime_ns)) != self._version:
            self._version = version
            if not index.listings:
                return self._read()
            Thread(target=self._read, name="experiences", daemon=True).start()
        return index

    def replace(self, listings: Sequence[Listing]) -> None:
        """Slow for a long list, so it is meant for a thread."""
        if tuple(listings) != self().listings:
            draft = self._file.with_suffix(f".{uuid.uuid4().hex}")
            draft.write_text(json.dumps([listing.dict() for listing in listings]))
            index, status = Index(listings), draft.stat()
            draft.replace(self._file)
            self._index, self._version = index, (status.st_ino, status.st_mtime_ns)

    def _read(self) -> Index:
        try:
            self._index = Index(parse_raw_as(list[Listing], self._file.read_bytes()))
        except (OSError, ValueError):
            self._index = Index([])
        return self._index
