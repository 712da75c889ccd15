"""A passage as the evidence reads it: its words by part, its main topic, and the aspects that it answers."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from balcao.knowledge.articles import Passage, sentences
from balcao.knowledge.search import cues
from balcao.knowledge.search.lexical import keys_of, searchable
from balcao.knowledge.search.query import Query, Word, telling_words

Keys = frozenset[str]

NEARLY_ALL = 0.75


class Heading(NamedTuple):
    """A title or a sample question, read as a customer's question is."""

    words: tuple[Word, ...]
    keys: Keys

    @classmethod
    def of(cls, text: str) -> Heading:
        return cls(telling_words(text), frozenset(keys_of(text)))

    @property
    def texts(self) -> set[str]:
        return {word.text for word in self.words}


class Profile(NamedTuple):
    keys: Keys
    sentences: list[Keys]
    title: Heading
    samples: list[Heading]
    heading_keys: Keys
    main_topic: Keys
    stated_aspects: Keys
    sampled_aspects: Keys


@lru_cache(maxsize=2000)
def profile_of(passage: Passage) -> Profile:
    title, samples = Heading.of(passage.title), [Heading.of(question) for question in passage.questions]
    sampled = (Query(text, sample.words).aspects for text, sample in zip(passage.questions, samples, strict=True))
    return Profile(
        keys=frozenset(keys_of(searchable(passage))),
        sentences=[title.keys.union(keys_of(sentence)) for sentence in sentences(passage.text)],
        title=title,
        samples=samples,
        heading_keys=title.keys.union(*(sample.keys for sample in samples)),
        main_topic=_main_topic(title, samples),
        stated_aspects=cues.ASPECTS.intersection(keys_of(passage.titled)),
        sampled_aspects=frozenset().union(*sampled),
    )


def _main_topic(title: Heading, samples: list[Heading]) -> Keys:
    """What nearly all sample questions share with the title: for "Passeios em dia de chuva", the rain."""
    counts = Counter(key for sample in samples for key in {key for word in sample.words for key in word.keys})
    return frozenset(key for key in title.keys if counts[key] >= max(2, NEARLY_ALL * len(samples)))
