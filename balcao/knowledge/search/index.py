"""The passages, ready to be searched by words and by meaning. An index never changes once built."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from balcao.knowledge.articles import Passage
from balcao.knowledge.search import synonyms
from balcao.knowledge.search.confidence import Calibration, Weights
from balcao.knowledge.search.cues import VAGUE_WORDS
from balcao.knowledge.search.embeddings import Embeddings
from balcao.knowledge.search.evidence import Asked, Evidence, Scored, with_the_rankers
from balcao.knowledge.search.lexical import Bm25, keys_of, searchable
from balcao.knowledge.search.query import Query, read_query
from balcao.knowledge.search.ranker import Ranker
from balcao.knowledge.search.slips import Speller
from balcao.knowledge.search.terms import stem, words

CANDIDATES, RANKED, LOOKED_AT = 8, 5, 200
SURE, HOPELESS = 0.97, 0.005  # chances at which the ranker could not change the outcome
ODDS_AGAINST_PROSE = 4
LEAST_IF_NAMED, LEAST_IF_OF_ITS_KIND, ONLY_MENTION = 0.1, 0.5, 0.75


class Match(NamedTuple):
    scored: Scored
    evidence: Evidence
    confidence: float = 0.0  # that it answers the question
    relatedness: float = 0.0  # that it is worth suggesting

    @property
    def passage(self) -> Passage:
        return self.scored.passage


class Index:
    def __init__(
        self, passages: Iterable[Passage], embeddings: Embeddings, calibration: Calibration, ranker: Ranker | None
    ) -> None:
        """There must be at least one passage."""
        self.passages = list(passages)
        self.encoder = embeddings.encoder
        self._calibration, self._ranker = calibration, ranker
        self._headings = [[each for each in (p.title, *p.questions) if each] or [p.titled] for p in self.passages]
        self._first_headings = np.cumsum([0, *map(len, self._headings[:-1])])
        vectors = embeddings.of([*(p.titled for p in self.passages), *(h for each in self._headings for h in each)])
        self._wholes, self._heading_vectors = np.split(vectors, [len(self.passages)])
        self._bm25 = Bm25([keys_of(searchable(passage)) for passage in self.passages])
        vocabulary = {word for passage in self.passages for word in words(searchable(passage))}
        self._speller = Speller(vocabulary.union(synonyms.listed_words(), VAGUE_WORDS.split()))

    def read(self, message: str) -> Query:
        return read_query(message, self._speller)

    def having(self, key: str) -> list[int]:
        """The places of the passages that have it."""
        return self._bm25.postings[key][0].tolist() if key in self._bm25.postings else []

    def search(self, query: Query, is_allowed: Callable[[Passage], bool] = bool) -> list[Match]:
        """The likeliest first. Their confidences add up to at most 1."""
        matches = weighed(self.candidates(query, is_allowed), self._calibration.first)
        if self._ranker and matches and HOPELESS <= matches[0].confidence <= SURE:
            matches = weighed(self.ranked(query, matches, self._ranker), self._calibration.ranked)
            related = self._calibration.related.chances([match.evidence for match in matches])
            matches = [match._replace(relatedness=chance) for match, chance in zip(matches, related, strict=True)]
        matches = _as_taught(query, [self._if_the_only_mention(query, _held_back(query, match)) for match in matches])
        return sorted(matches, key=lambda match: -match.confidence)

    def _if_the_only_mention(self, query: Query, match: Match) -> Match:
        """ "Tem berço?" is answered by the one short answer that speaks of cots, whatever question it is under."""
        asked, passage = query.subjects, match.passage
        if len(asked) != 1 or not asked[0].is_object or query.aspects or passage.is_prose or passage.is_a_row:
            return match
        literal = self.having(stem(asked[0].text))
        places = literal or [place for key in asked[0].keys for place in self.having(key)]
        is_the_only = {self.passages[place].key for place in places} == {passage.key}
        is_likely = match.confidence >= (LEAST_IF_NAMED if literal else LEAST_IF_OF_ITS_KIND)
        return match._replace(confidence=max(match.confidence, ONLY_MENTION)) if is_the_only and is_likely else match

    def candidates(self, query: Query, is_allowed: Callable[[Passage], bool] = bool) -> list[Match]:
        """The best by BM25 and two cosines. Passages that would be answered in the same words count once."""
        if not query.words:
            return []
        asked, vector = Asked(query, self._bm25), self.encoder.encode([query.text])[0]
        lexical = self._bm25.scores((w.keys, w.emphasis) for w in query.words) / asked.weight
        to_whole, by_heading = (np.einsum("ij,j->i", each, vector) for each in (self._wholes, self._heading_vectors))
        to_heading = np.maximum.reduceat(by_heading, self._first_headings)
        leaders: dict[str, Scored] = {}
        for row in np.argsort(-(lexical + to_whole + to_heading), kind="stable")[:LOOKED_AT]:
            passage, headings, first = self.passages[row], self._headings[row], self._first_headings[row]
            if len(leaders) < CANDIDATES and passage.key not in leaders and is_allowed(passage):
                heading = (
                    headings[by_heading[first : first + len(headings)].argmax()]
                    if passage.title or passage.questions
                    else ""
                )
                scored = Scored(passage, float(lexical[row]), float(to_whole[row]), heading, float(to_heading[row]))
                leaders[passage.key] = scored
        return [Match(each, asked.evidence(each, list(leaders.values()))) for each in leaders.values()]

    def ranked(self, query: Query, matches: Sequence[Match], ranker: Ranker) -> list[Match]:
        """The likeliest, with the ranker's evidence added."""
        kept = matches[:RANKED]
        scores = ranker.scores(query.text, [f"{each.scored.heading} {each.passage.text}".strip() for each in kept])
        evidence = with_the_rankers([match.evidence for match in kept], scores)
        return [match._replace(evidence=signs) for match, signs in zip(kept, evidence, strict=True)]


def _held_back(query: Query, match: Match) -> Match:
    """However near, a passage does not answer a remark, a price question if it has none, or, as a row, how to pay.

    The calibration knows only FAQs. Running text shares more words by chance, so it needs better odds.
    """
    passage, chance = match.passage, match.confidence
    if match.evidence["same_as_a_heading"] and passage.questions:
        return match
    asks_how_to_pay = (
        any("#pagamento" in word.keys for word in query.subjects) and not query.aspects and "?" in query.text
    )
    if asks_how_to_pay and passage.is_a_row and match.evidence["share_missing"]:
        return match._replace(confidence=chance / 2)
    if query.only_tells or ("#preco" in query.aspects and match.evidence["aspect_missing"]):
        return match._replace(confidence=chance / 2)
    against = ODDS_AGAINST_PROSE if passage.is_prose else 1
    return match._replace(confidence=chance / (chance + against * (1 - chance)))


def _as_taught(query: Query, matches: list[Match]) -> list[Match]:
    """The only passage that has these very words among its questions is the answer, however near another is."""
    asked = words(query.text)
    taught = [match for match in matches if asked in map(words, match.passage.questions)]
    if len(taught) != 1 or taught[0].confidence >= SURE:
        return matches
    left = (1 - SURE) / (1 - taught[0].confidence)
    return [match._replace(confidence=SURE if match is taught[0] else match.confidence * left) for match in matches]


def weighed(matches: Sequence[Match], weights: Weights) -> list[Match]:
    chances = weights.chances([match.evidence for match in matches])
    found = (
        match._replace(confidence=chance, relatedness=chance) for match, chance in zip(matches, chances, strict=True)
    )
    return sorted(found, key=lambda match: -match.confidence)
