"""BM25 over stems and synonym groups."""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
import numpy.typing as npt

from balcao.knowledge.articles import Passage
from balcao.knowledge.search import synonyms
from balcao.knowledge.search.terms import EMPTY, stem, words

Scores = npt.NDArray[np.float32]

SATURATION = 1.2
LENGTH_DISCOUNT = 0.75

_IMPLIED = {
    "#horario": re.compile(r"(?i)\b(?:[àa]s|das) \d|\d(?:h(?:\d\d|s)?|:\d\d)\b|meio-dia|meia-noite"),
    "#preco": re.compile(r"R\$|\d ?%|\d,\d\d\b"),
    "#prazo": re.compile(
        r"(?i)\b(?:\d+|uma?|dois|duas|três|cinco|sete|dez|quinze|trinta)\)? ?"
        r"(?:dias?|semanas?|m[eê]s|meses|anos?|min\w*)\b"
        r"|\b(?:em|até|com|de) \d+ ?(?:h|horas?)\b|mesmo dia|dia seguinte|na hora|imediat"
    ),
}


def searchable(passage: Passage) -> str:
    return "\n".join((passage.titled, *passage.questions))


@lru_cache(maxsize=50_000)
def keys_of(text: str) -> tuple[str, ...]:
    """For the owner's texts, which are read again and again. A customer's is not to be kept."""
    return keys_in(text)


def keys_in(text: str) -> tuple[str, ...]:
    """A text's stems, and the synonym groups that it mentions."""
    written = words(text)
    groups = (group for mention in synonyms.mentions(written, in_article=True) for group in mention.groups)
    implied = (group for group, sign in _IMPLIED.items() if sign.search(text))
    return (*(stem(word) for word in written if word not in EMPTY), *groups, *implied)


class Bm25:
    def __init__(self, documents: Sequence[Sequence[str]]) -> None:
        self.size = len(documents)
        lengths = np.array([len(document) for document in documents], dtype=np.float32)
        damping = SATURATION * (1 - LENGTH_DISCOUNT + LENGTH_DISCOUNT * lengths / max(lengths.mean(), 1))
        occurrences: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
        for row, document in enumerate(documents):
            for key, count in Counter(document).items():
                occurrences[key].append((row, count))
        self.postings: dict[str, tuple[npt.NDArray[np.int32], Scores]] = {}
        for key, pairs in occurrences.items():
            rows, counts = np.array(pairs, dtype=np.int32).T
            self.postings[key] = (
                rows,
                (counts * (SATURATION + 1) / (counts + damping[rows])).astype(np.float32),
            )

    def rarity(self, key: str) -> float:
        """The inverse document frequency, scaled so that an absent key has 1 in a base of any size."""
        found = len(self.postings[key][0]) if key in self.postings else 0
        return math.log((self.size + 1) / (found + 0.5)) / math.log((self.size + 1) / 0.5)

    def scores(self, asked: Iterable[tuple[Iterable[str], float]]) -> Scores:
        """Each word, given as its keys and its emphasis, counts once, by the best of its keys."""
        total = np.zeros(self.size, dtype=np.float32)
        for keys, emphasis in asked:
            best = np.zeros(self.size, dtype=np.float32)
            for key in keys:
                if key in self.postings:
                    rows, weights = self.postings[key]
                    best[rows] = np.maximum(best[rows], weights * self.rarity(key))
            total += emphasis * best
        return total
