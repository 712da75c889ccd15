"""The trained models: the cutter, and two linear classifiers on the same features, of intent and of sentiment."""

from __future__ import annotations

import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import numpy as np

from balcao.errors import ConfigurationError
from balcao.language.encoder import SentenceEncoder, Vectors
from balcao.language.features import embedding_features, lexical_features, side_by_side
from balcao.language.linear import LinearModel
from balcao.language.ngrams import Ngrams
from balcao.language.statement import Statement
from balcao.language.words import sentence
from balcao.understanding.clauses import Cutter
from balcao.understanding.examples import Example
from balcao.understanding.sentiments import SENTIMENTS

Probabilities = dict[str, float]
_IS_SAID_OFTEN = re.compile(r"(?=.{1,16}\Z)(?!.*\d{5})\S+(?: \S+)?")  # a word or two, but no CPF, phone or CEP
_ENCODED_OF_THE_FIRST, _ENCODED_OF_THE_REST = 400, 500  # characters. The n-grams still see them all.


class Models:
    def __init__(self, ngrams: Ngrams, intents: LinearModel, sentiments: LinearModel, cutter: Cutter) -> None:
        self.ngrams, self.intents, self.sentiments, self.cutter = ngrams, intents, sentiments, cutter
        self._encoder = encoder = SentenceEncoder.load()
        self._of_a_short_one = lru_cache(4096)(lambda text: embedding_features(encoder, [text])[0])

    @classmethod
    def fit(cls, examples: Sequence[Example], messages: Sequence[Sequence[Example]]) -> Models:
        """Each clause of `messages` is an example too, unless its sentence is one already."""
        if odd := next((each for each in examples if each.sentiment not in SENTIMENTS), None):
            raise ConfigurationError(
                f"Um bloco de {odd.intent} em data/nlu tem `sentiment: {odd.sentiment}`. "
                f"Escreva um destes: {', '.join(SENTIMENTS)}."
            )
        by_sentence: dict[str, Example] = {}
        for example in (*examples, *(clause for message in messages for clause in message)):
            by_sentence.setdefault(sentence(example.text, example.entities), example)
        sentences, rows = list(by_sentence), list(by_sentence.values())
        with ThreadPoolExecutor(1) as encoding:
            embeddings = encoding.submit(embedding_features, SentenceEncoder.load(), sentences)
            ngrams, cutter = Ngrams.fit(sentences), Cutter.fit(messages, examples)
            features = side_by_side(lexical_features(ngrams, sentences), embeddings.result())
        felt = [each.sentiment for each in rows if each.sentiment]
        intents = LinearModel.fit(features, [each.intent for each in rows])
        return cls(ngrams, intents, LinearModel.fit(features[: len(felt)], felt), cutter)

    def classify(self, parts: Sequence[Statement]) -> tuple[list[Probabilities], list[Probabilities]]:
        """The probabilities of each part's intents, and of its sentiments."""
        sentences = [sentence(part.text, part.entities) for part in parts]
        blocks = lexical_features(self.ngrams, sentences), self._embeddings(sentences)
        return self.intents.probabilities_of_blocks(*blocks), self.sentiments.probabilities_of_blocks(*blocks)

    def _embeddings(self, sentences: Sequence[str]) -> Vectors:
        """Everybody writes "sim" and "boa noite", so the embeddings of a word or two are kept."""
        limit = _ENCODED_OF_THE_REST // max(len(sentences) - 1, 1)
        sentences = [sentences[0][:_ENCODED_OF_THE_FIRST], *(each[:limit] for each in sentences[1:])]
        rare = [each for each in sentences if not _IS_SAID_OFTEN.fullmatch(each)]
        rows = iter(embedding_features(self._encoder, rare) if rare else ())
        return np.vstack([next(rows) if each in rare else self._of_a_short_one(each) for each in sentences])

    def save(self, folder: Path) -> None:
        self.ngrams.save(folder)
        self.intents.save(folder / "intents.npz")
        self.sentiments.save(folder / "sentiments.npz")
        self.cutter.save(folder)

    @classmethod
    def load(cls, folder: Path) -> Models:
        intents, sentiments = (LinearModel.load(folder / f"{name}.npz") for name in ("intents", "sentiments"))
        return cls(Ngrams.load(folder), intents, sentiments, Cutter.load(folder))
