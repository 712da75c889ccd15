"""The signs that a passage answers a question. Each is scaled to hold in a base of any size."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from balcao.knowledge.articles import Passage
from balcao.knowledge.search.lexical import Bm25
from balcao.knowledge.search.profile import Heading, Keys, profile_of
from balcao.knowledge.search.query import Query, Word
from balcao.knowledge.search.terms import stem

Evidence = dict[str, float]

LEAST_RARITY = 0.3
UNRELATED_COSINE = 0.3
CLOSE_RIVALS = 3


class Scored(NamedTuple):
    """`nearest` is the best cosine of the text, the title and the sample questions; `whole` is the text's."""

    passage: Passage
    lexical: float
    nearest: float
    whole: float


class Asked:
    """A question as one base sees it: how much each word tells, and which subjects it has never heard of."""

    def __init__(self, query: Query, bm25: Bm25) -> None:
        self._subjects = query.subjects
        self._texts = {word.text for word in query.words}
        self._aspects = query.aspects
        self._keys = frozenset(key for word in query.words for key in word.keys)
        self._weights = {word: word.emphasis * _rarity(word, bm25) for word in query.words}
        self._unknown = [word for word in query.subjects if not any(key in bm25.postings for key in word.keys)]
        self.weight = sum(self._weights.values())

    def evidence(self, scored: Scored, leaders: Sequence[Scored]) -> Evidence:
        own = profile_of(scored.passage)
        rivals = [other for other in leaders if _competes(other.passage, scored.passage)]
        contested = any(self._subjects_in(profile_of(rival.passage).keys) for rival in rivals[:CLOSE_RIVALS])
        found = self._subjects_in(own.keys)
        off_main_topic = bool(own.main_topic) and self._keys.isdisjoint(own.main_topic)
        stated: Keys = frozenset() if off_main_topic and self._subjects else own.stated_aspects
        return {
            "cosine": scored.whole,
            "cosine_lead": _lead(4, scored.nearest, [UNRELATED_COSINE, *(rival.nearest for rival in rivals)]),
            "bm25_lead": _lead(3, scored.lexical, [0, *(rival.lexical for rival in rivals)]),
            "amount_found": math.log1p(self.weight * self._share_in(own.keys)),
            "share_in_a_sentence": max(map(self._share_in, own.sentences)),
            "share_of_title_asked": self._share_asked(own.title),
            "likeness_to_a_heading": max(map(self._likeness, (own.title, *own.samples))) ** 2,
            "same_as_a_heading": any(self._texts == heading.texts for heading in (own.title, *own.samples)),
            "topic_in_a_heading": any(word.listed for word in self._subjects_in(own.heading_keys)),
            "only_match": bool(found) and found == self._subjects and not contested,
            "found_only_in_passing": bool(own.title.words) and not self._subjects_in(own.title.keys),
            "off_main_topic": off_main_topic,
            "share_unknown": self._share(self._unknown.__contains__),
            "any_unknown": bool(self._unknown),
            "object_unknown": any(word.is_object for word in self._unknown),
            "object_missing": any(word.is_object and word not in found for word in self._subjects),
            "aspect_missing": bool(self._aspects - stated - own.sampled_aspects),
            "no_subject": not self._subjects,
        }

    def _subjects_in(self, keys: Keys) -> list[Word]:
        return [word for word in self._subjects if word.keys & keys]

    def _share(self, chosen: Callable[[Word], object]) -> float:
        return sum(weight for word, weight in self._weights.items() if chosen(word)) / self.weight

    def _share_in(self, keys: Keys) -> float:
        return self._share(lambda word: word.keys & keys)

    def _share_asked(self, heading: Heading) -> float:
        asked = sum(word.emphasis for word in heading.words if word.keys & self._keys)
        return asked / (sum(word.emphasis for word in heading.words) or 1)

    def _likeness(self, heading: Heading) -> float:
        return self._share_in(heading.keys) * self._share_asked(heading)


def _lead(steepness: float, score: float, rivals: Iterable[float]) -> float:
    return math.tanh(steepness * (score - max(rivals)))


def _rarity(word: Word, bm25: Bm25) -> float:
    literal = stem(word.text)
    keys = [literal] if literal in bm25.postings else [key for key in word.keys if key in bm25.postings]
    return max(LEAST_RARITY, max(map(bm25.rarity, keys), default=1))


def _competes(other: Passage, passage: Passage) -> bool:
    return other.text != passage.text and other.reference != passage.reference
