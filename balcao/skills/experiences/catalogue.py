"""A copy of the titles and cities, in a file that the router in Rasa's process reads too. It holds no prices."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from pathlib import Path

from pydantic import parse_raw_as

from balcao.services.ifriend import Listing
from balcao.skills.experiences.search import Index


class Catalogue:
    def __init__(self, data: Path) -> None:
        self._file = data / "experiences.json"
        self._version: tuple[int, int] | None = None
        self._index = Index([])

    def __call__(self) -> Index:
        """Empty until there is a readable copy."""
        try:
            status = self._file.stat()
            if (version := (status.st_ino, status.st_mtime_ns)) != self._version:
                self._index, self._version = Index(parse_raw_as(list[Listing], self._file.read_bytes())), version
        except (OSError, ValueError):
            self._index, self._version = Index([]), None
        return self._index

    def replace(self, listings: Sequence[Listing]) -> None:
        if tuple(listings) != self().listings:
            draft = self._file.with_suffix(f".{os.getpid()}")
            draft.write_text(json.dumps([listing.dict() for listing in listings]))
            draft.replace(self._file)
