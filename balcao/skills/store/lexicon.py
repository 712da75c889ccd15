"""The catalogue's words, in a file that the reader in Rasa's process reads too. It holds no prices."""

from __future__ import annotations

import uuid
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from pydantic import BaseModel

from balcao.skills.store.index import Listing
from balcao.skills.store.spelling import CatalogueSpeller
from balcao.skills.store.words import ALIKE, key, quality

FILE = "store-words.json"


class CatalogueWords(BaseModel):
    kinds: list[str] = []
    names: list[str] = []
    options: list[str] = []
    words: list[str] = []

    @classmethod
    def of(cls, listings: Iterable[Listing]) -> CatalogueWords:
        kinds, names, options, words = (set[str]() for _ in range(4))
        for listing in listings:
            kinds.update(listing.heads)
            names.update(set(listing.names).difference(listing.categories))
            options.update(listing.options)
            words.update(listing.words)
        return cls(kinds=sorted(kinds), names=sorted(names), options=sorted(options), words=sorted(words))

    def save(self, data: Path) -> None:
        file, text = data / FILE, self.json()
        if not file.exists() or file.read_text() != text:
            draft = file.with_suffix(f".{uuid.uuid4().hex}")
            draft.write_text(text)
            draft.replace(file)


class Lexicon:
    def __init__(self, known: CatalogueWords) -> None:
        kinds = set(map(key, known.kinds))
        self._kinds = kinds | {key(word) for word, like in ALIKE.items() if key(like) in kinds}
        self._names = set(map(key, known.names))
        self._options, self._words = set(map(quality, known.options)), set(map(quality, known.words))
        self.corrected = CatalogueSpeller(known.words).corrected

    def is_a_kind(self, word: str) -> bool:
        return len(word) > 2 and key(word) in self._kinds

    def is_a_name(self, word: str) -> bool:
        return key(word) in self._names

    def is_an_option(self, word: str) -> bool:
        return quality(word) in self._options

    def has(self, word: str) -> bool:
        return quality(word) in self._words


def lexicon_in(data: Path) -> Lexicon:
    """Empty until the catalogue has been copied."""
    file = data / FILE
    return _read(file, file.stat().st_mtime_ns if file.exists() else None)


@lru_cache(maxsize=1)
def _read(file: Path, version: int | None) -> Lexicon:
    return Lexicon(CatalogueWords.parse_file(file) if version else CatalogueWords())
