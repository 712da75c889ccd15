"""TF-IDF over character n-grams, which survive typos, and over words and word pairs, which keep order."""

from __future__ import annotations

import json
import math
import re
from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix

from balcao.brazil.text import fold

GRAM_SIZES = (2, 3, 4, 5)
STEM_LENGTH = 5
PAIR_REACH = 5
_UNSEEN = -1


def _character_grams(words: list[str]) -> list[str]:
    padded = [f" {word} " for word in words]
    return [word[at : at + size] for word in padded for size in GRAM_SIZES for at in range(len(word) - size + 1)]


def _words_and_neighbours(words: list[str]) -> list[str]:
    return words + [f"{first} {second}" for first, second in pairwise(["<start>", *words, "<end>"])]


def _nearby_stems(words: list[str]) -> list[str]:
    stems = [word[:STEM_LENGTH] for word in words]
    return [f"{stem} {later}" for at, stem in enumerate(stems, 1) for later in stems[at : at + PAIR_REACH]]


BLOCKS: dict[str, tuple[Callable[[list[str]], list[str]], float]] = {
    "c": (_character_grams, 1.0),
    "w": (_words_and_neighbours, 0.5),
    "s": (_nearby_stems, 0.5),
}


def _terms(sentence: str) -> dict[str, Counter[str]]:
    words = re.sub(r"\d+", "0", fold(sentence)).split()
    return {name: Counter(name + term for term in terms(words)) for name, (terms, _) in BLOCKS.items()}


class Ngrams:
    def __init__(self, terms: Iterable[str], rarities: Iterable[float]) -> None:
        """The last rarity is that of a term that was never seen."""
        self._columns = {term: column for column, term in enumerate(terms)}
        self._rarities = array("d", rarities)

    def __len__(self) -> int:
        return len(self._columns)

    @classmethod
    def fit(cls, sentences: Sequence[str]) -> Ngrams:
        seen = Counter(term for sentence in sentences for block in _terms(sentence).values() for term in block)
        unseen = 1 + math.log(1 + len(sentences))
        terms = sorted(seen)
        return cls(terms, [*(round(unseen - math.log(1 + seen[term]), 4) for term in terms), unseen])

    def weights_in(self, sentence: str) -> dict[int, float]:
        """By column. Unknown terms count towards a row's length, so a mostly unfamiliar message gives weak evidence."""
        row: dict[int, float] = {}
        for name, counts in _terms(sentence).items():
            columns = [self._columns.get(term, _UNSEEN) for term in counts]
            weights = [(1 + math.log(n)) * self._rarities[at] for at, n in zip(columns, counts.values(), strict=True)]
            length = math.hypot(*weights) / BLOCKS[name][1]
            row |= {at: weight / length for at, weight in zip(columns, weights, strict=True) if at != _UNSEEN}
        return row

    def save(self, folder: Path) -> None:
        (folder / "ngrams.json").write_text(json.dumps([[*self._columns], [*self._rarities]]), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Ngrams:
        return cls(*json.loads((folder / "ngrams.json").read_text(encoding="utf-8")))


def sparse_rows(rows: Iterable[dict[int, float]], width: int) -> csr_matrix:
    values: list[float] = []
    columns: list[int] = []
    row_ends = [0]
    for row in rows:
        columns += row
        values += row.values()
        row_ends.append(len(values))
    arrays = np.array(values, np.float32), np.array(columns, np.int32), np.array(row_ends, np.int32)
    return csr_matrix(arrays, (len(row_ends) - 1, width))
