"""The owner's example replies that are nearest to a question."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from balcao.business.knowledge import ExampleReply
from balcao.knowledge.search.lexical import keys_in, keys_of
from balcao.language.encoder import SentenceEncoder, Vectors
from balcao.language.spelling import respell

EXAMPLES_SHOWN = 3


def nearest_examples(question: str, examples: Sequence[ExampleReply]) -> list[ExampleReply]:
    asked = SentenceEncoder.load().encode([respell(question)])[0]
    keys = set(keys_in(question))

    def nearness(example: ExampleReply) -> float:
        shared = len(keys.intersection(keys_of(example.question))) / max(len(keys), 1)
        return float(_vector(example.question) @ asked) + shared

    return sorted(examples, key=nearness, reverse=True)[:EXAMPLES_SHOWN]


@lru_cache(maxsize=2000)
def _vector(example_question: str) -> Vectors:
    vector: Vectors = SentenceEncoder.load().encode([respell(example_question)])[0]
    return vector
