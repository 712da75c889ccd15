"""The signs that a passage answers a question. Each is scaled to hold in a base of any size."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from balcao.knowledge.articles import Passage
from balcao.knowledge.search import cues
from balcao.knowledge.search.lexical import Bm25, keys_of, searchable
from balcao.knowledge.search.query import Query, Word, telling_words
from balcao.knowledge.search.terms import stem

Evidence = dict[str, float]
Keys = frozenset[str]

LEAST_RARITY = 0.3
UNRELATED_COSINE, UNRELATED_SCORE = 0.3, -10.0
NEARLY_ALL = 0.75
FEW_SUBJECTS, LARGE_BASE = 3, 40


class Scored(NamedTuple):
    """`heading` is the title or sample question that is nearest to the question, and `to_heading` their cosine."""

    passage: Passage
    lexical: float
    to_whole: float
    heading: str
    to_heading: float

    @property
    def nearest(self) -> float:
        return max(self.to_whole, self.to_heading)


class Asked:
    """A question as one base sees it: how much each word tells."""

    def __init__(self, query: Query, bm25: Bm25) -> None:
        self._query, self._subjects, self._aspects = query, query.subjects, query.aspects
        self._keys = frozenset(key for word in query.words for key in word.keys)
        self._kinds = cues.kinds_of_question(query.text)
        self._weights = {word: word.emphasis * _rarity(word, bm25) for word in query.words}
        self._size = math.log(min(bm25.size, LARGE_BASE))  # among few passages, a lead tells less
        self.weight = sum(self._weights.values())

    def evidence(self, scored: Scored, leaders: Sequence[Scored]) -> Evidence:
        own, rivals = _profile_of(scored.passage), [other for other in leaders if other is not scored]
        missing = [word for word in self._subjects if word.keys.isdisjoint(own.keys)]
        texts, missing_texts = ({word.text for word in each} for each in (self._query.words, missing))
        return {
            "cosine": scored.to_whole,
            "cosine_to_heading": scored.to_heading,
            "cosine_lead": math.tanh(4 * (scored.nearest - max([UNRELATED_COSINE, *(r.nearest for r in rivals)]))),
            "bm25": scored.lexical,
            "amount_found": math.log1p(self.weight * self._share_in(own.keys)),
            "likeness_to_a_heading": max(map(self._likeness, own.headings)) ** 2,
            "same_as_a_heading": any(texts == {word.text for word in heading} for heading in own.headings),
            "same_kind_of_question": bool(self._kinds & own.kinds),
            "off_main_topic": bool(own.main_topic) and self._keys.isdisjoint(own.main_topic),
            "object_missing": any(word.is_object for word in missing),
            "one_of_few_missing": bool(missing) and len(self._subjects) <= FEW_SUBJECTS,
            "share_missing": len(missing) / max(len(self._subjects), 1),
            "share_of_a_heading": max(self._share_asked([w for w in each if not w.vague]) for each in own.headings),
            "size": self._size,
            "narrowed": any(word.narrows and word.narrows not in missing_texts for word in missing),
            "aspect_missing": bool(self._aspects - own.aspects),
            "no_subject": not self._subjects,
            "is_a_statement": self._query.is_a_statement,
            "length": math.log(len(self._query.text.split())),
        }

    def _share_in(self, keys: Keys) -> float:
        return sum(weight for word, weight in self._weights.items() if word.keys & keys) / self.weight

    def _likeness(self, heading: Sequence[Word]) -> float:
        return self._share_in(frozenset(key for word in heading for key in word.keys)) * self._share_asked(heading)

    def _share_asked(self, heading: Sequence[Word]) -> float:
        asked = sum(word.emphasis for word in heading if word.keys & self._keys)
        return asked / (sum(word.emphasis for word in heading) or 1)


def with_the_rankers(candidates: Sequence[Evidence], scores: Sequence[float]) -> list[Evidence]:
    def lead(at: int) -> float:
        return math.tanh((scores[at] - max([*scores[:at], *scores[at + 1 :]], default=UNRELATED_SCORE)) / 4)

    return [{**each, "ranker": scores[at], "ranker_lead": lead(at)} for at, each in enumerate(candidates)]


class _Profile(NamedTuple):
    keys: Keys
    headings: list[tuple[Word, ...]]  # the title and each sample question, read as a customer's question is
    kinds: Keys
    aspects: Keys
    main_topic: Keys


@lru_cache(maxsize=2000)
def _profile_of(passage: Passage) -> _Profile:
    written = (passage.title, *passage.questions)
    headings = [telling_words(text) for text in written]
    sampled = (Query(text, words).aspects for text, words in zip(written, headings, strict=True))
    aspects = cues.ASPECTS.intersection(keys_of(passage.titled)).union(*sampled)
    kinds = cues.kinds_of_question(" ".join(written))
    return _Profile(frozenset(keys_of(searchable(passage))), headings, kinds, aspects, _main_topic(*headings))


def _main_topic(title: Sequence[Word], *samples: Sequence[Word]) -> Keys:
    """What most sample questions share with the title: for "Passeios em dia de chuva", the rain."""
    counts = Counter(key for sample in samples for key in {key for word in sample for key in word.keys})
    return frozenset(key for word in title for key in word.keys if counts[key] >= max(2, NEARLY_ALL * len(samples)))


def _rarity(word: Word, bm25: Bm25) -> float:
    literal = stem(word.text)
    keys = [literal] if literal in bm25.postings else [key for key in word.keys if key in bm25.postings]
    return max(LEAST_RARITY, max(map(bm25.rarity, keys), default=1))
