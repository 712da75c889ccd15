"""The passages, ready to be searched by words and by meaning. An index never changes once built."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import NamedTuple

import numpy as np
import numpy.typing as npt

from balcao.knowledge.articles import Passage
from balcao.knowledge.search import synonyms
from balcao.knowledge.search.confidence import Calibration
from balcao.knowledge.search.cues import VAGUE_WORDS
from balcao.knowledge.search.embeddings import Embeddings
from balcao.knowledge.search.evidence import Asked, Evidence, Scored
from balcao.knowledge.search.lexical import Bm25, keys_of, searchable
from balcao.knowledge.search.query import Query, read_query
from balcao.knowledge.search.slips import Speller
from balcao.knowledge.search.terms import words

CANDIDATES = 5
RIVALS = 30
LEXICAL_SHARE = 0.5


class Match(NamedTuple):
    passage: Passage
    confidence: float


class Index:
    def __init__(self, passages: Iterable[Passage], embeddings: Embeddings, calibration: Calibration) -> None:
        """There must be at least one passage."""
        self.passages = list(passages)
        self.encoder = embeddings.encoder
        self._calibration = calibration
        views = [(p.titled, *filter(None, [p.title]), *p.questions) for p in self.passages]
        self._first_views = np.cumsum([0, *(len(each) for each in views[:-1])])
        self._vectors = embeddings.of([view for each in views for view in each])
        self._bm25 = Bm25([keys_of(searchable(passage)) for passage in self.passages])
        vocabulary = {word for passage in self.passages for word in words(searchable(passage))}
        self._speller = Speller(vocabulary.union(synonyms.listed_words(), VAGUE_WORDS.split()))
        self._packages = np.array([passage.package or "" for passage in self.passages])

    def read(self, message: str) -> Query:
        return read_query(message, self._speller)

    def search(self, query: Query, packages: Collection[str] = ()) -> list[Match]:
        """The likeliest passages first, among those of `packages` if any is named."""
        found = self.candidates(query, packages)
        matches = [Match(passage, self._calibration.confidence(signs)) for passage, signs in found]
        return sorted(matches, key=lambda match: -match.confidence)

    def candidates(self, query: Query, packages: Collection[str] = ()) -> list[tuple[Passage, Evidence]]:
        if not query.words:
            return []
        asked = Asked(query, self._bm25)
        lexical = self._bm25.scores((w.keys, w.emphasis) for w in query.words) / asked.weight
        by_view = np.einsum("ij,j->i", self._vectors, self.encoder.encode([query.text])[0])
        nearest, whole = np.maximum.reduceat(by_view, self._first_views), by_view[self._first_views]
        leaders = [
            Scored(self.passages[row], float(lexical[row]), float(nearest[row]), float(whole[row]))
            for row in self._best_rows(nearest + LEXICAL_SHARE * lexical, packages)
        ]
        return [(each.passage, asked.evidence(each, leaders)) for each in leaders[:CANDIDATES]]

    def _best_rows(self, scores: npt.NDArray[np.float32], packages: Collection[str]) -> list[int]:
        rows = np.flatnonzero(np.isin(self._packages, list(packages))) if packages else np.arange(len(scores))
        if len(rows) > RIVALS:
            rows = rows[np.argpartition(-scores[rows], RIVALS)[:RIVALS]]
        return sorted(rows.tolist(), key=lambda row: (-scores[row], row))
