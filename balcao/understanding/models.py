"""The trained models: the cutter, and three linear classifiers on the same features: intent, sentiment, detail."""

from __future__ import annotations

import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from balcao.errors import ConfigurationError
from balcao.language.encoder import SentenceEncoder, Vectors
from balcao.language.features import embedding_features, lexical_features, side_by_side
from balcao.language.linear import LinearModel
from balcao.language.ngrams import Ngrams
from balcao.language.statement import Statement
from balcao.language.words import sentence
from balcao.understanding.clauses import Cutter
from balcao.understanding.details import DETAILS, intent_of
from balcao.understanding.examples import Example
from balcao.understanding.sentiments import SENTIMENTS

Probabilities = dict[str, float]
_IS_SAID_OFTEN = re.compile(r"(?=.{1,16}\Z)(?!.*\d{5})\S+(?: \S+)?")  # a word or two, but no CPF, phone or CEP
_ENCODED_OF_THE_FIRST, _ENCODED_OF_THE_REST, _LEAST_ENCODED = 100, 140, 10  # pieces. The n-grams still see them all.


class Classified(NamedTuple):
    intents: Probabilities
    sentiments: Probabilities
    details: Probabilities


class Models:
    def __init__(self, ngrams: Ngrams, classifiers: Sequence[LinearModel], cutter: Cutter) -> None:
        """`classifiers` are in the order of `Classified`."""
        self.ngrams, self.classifiers, self.cutter = ngrams, classifiers, cutter
        self._encoder = encoder = SentenceEncoder.load()
        self._of_a_short_one = lru_cache(4096)(lambda text: embedding_features(encoder, [text])[0])

    @classmethod
    def fit(
        cls, examples: Sequence[Example], messages: Sequence[Sequence[Example]], questions: Sequence[Example]
    ) -> Models:
        """Each clause of `messages` is an example too, unless its sentence is one already.

        The `questions` have a detail in place of an intent.
        """
        if odd := next((each for each in examples if each.sentiment not in SENTIMENTS), None):
            raise ConfigurationError(
                f"Um bloco de {odd.intent} em data/nlu tem `sentiment: {odd.sentiment}`. "
                f"Escreva um destes: {', '.join(SENTIMENTS)}."
            )
        asked = [replace(each, intent=intent) for each in questions if (intent := intent_of(each.intent))]
        by_sentence: dict[str, Example] = {}
        for example in (*examples, *(clause for message in messages for clause in message), *asked):
            by_sentence.setdefault(sentence(example.text, example.entities), example)
        tasks = (
            {text: each.intent for text, each in by_sentence.items()},
            {text: each.sentiment for text, each in by_sentence.items() if each.sentiment},
            {sentence(each.text, each.entities): each.intent for each in questions},
        )
        rows = {text: row for row, text in enumerate(tasks[0] | tasks[2])}
        with ThreadPoolExecutor(1) as encoding:
            embeddings = encoding.submit(embedding_features, SentenceEncoder.load(), list(rows))
            ngrams, cutter = Ngrams.fit(list(rows)), Cutter.fit(messages, examples)
            features = side_by_side(lexical_features(ngrams, list(rows)), embeddings.result())
        fitted = [(features[[rows[text] for text in task]], [*task.values()]) for task in tasks[: 2 + bool(questions)]]
        classifiers = LinearModel.fit_each(fitted)
        classifiers += [] if questions else [LinearModel.in_doubt(DETAILS, features.shape[1])]
        return cls(ngrams, classifiers, cutter)

    def classify(self, parts: Sequence[Statement]) -> list[Classified]:
        sentences = [sentence(part.text, part.entities) for part in parts]
        blocks = lexical_features(self.ngrams, sentences), self._embeddings(sentences)
        found = (classifier.probabilities_of_blocks(*blocks) for classifier in self.classifiers)
        return [Classified(*each) for each in zip(*found, strict=True)]

    def _embeddings(self, sentences: Sequence[str]) -> Vectors:
        """Everybody writes "sim" and "boa noite", so the embeddings of a word or two are kept."""
        limit = max(_ENCODED_OF_THE_REST // max(len(sentences) - 1, 1), _LEAST_ENCODED)
        sentences = [
            self._encoder.shortened(each, limit if at else _ENCODED_OF_THE_FIRST) for at, each in enumerate(sentences)
        ]
        rare = [each for each in sentences if not _IS_SAID_OFTEN.fullmatch(each)]
        rows = iter(embedding_features(self._encoder, rare) if rare else ())
        return np.vstack([next(rows) if each in rare else self._of_a_short_one(each) for each in sentences])

    def save(self, folder: Path) -> None:
        self.ngrams.save(folder)
        for name, classifier in zip(Classified._fields, self.classifiers, strict=True):
            classifier.save(folder / f"{name}.npz")
        self.cutter.save(folder)

    @classmethod
    def load(cls, folder: Path) -> Models:
        classifiers = [LinearModel.load(folder / f"{name}.npz") for name in Classified._fields]
        return cls(Ngrams.load(folder), classifiers, Cutter.load(folder))
