"""Sentence-level features for Rasa: a sparse block of n-grams and cues, and a dense one of embeddings."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.constants import TOKENS_NAMES
from rasa.nlu.tokenizers.tokenizer import Tokenizer
from rasa.shared.nlu.constants import ENTITIES, FEATURE_TYPE_SENTENCE, TEXT
from rasa.shared.nlu.training_data.features import Features
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from scipy.sparse import csr_matrix, vstack

from balcao.language.encoder import SentenceEncoder
from balcao.language.features import embedding_features, lexical_features, side_by_side
from balcao.language.fingerprint import source_fingerprint
from balcao.language.ngrams import Ngrams
from balcao.language.words import Word, sentence

LEXICAL, EMBEDDING = "lexical", "embedding"
_IS_SAID_OFTEN = re.compile(r"(?=.{1,16}\Z)(?!.*\d{5})\S+(?: \S+)?")  # a word or two, but no CPF, phone or CEP


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER, is_trainable=True)
class NgramFeaturizer(GraphComponent):
    def __init__(self, storage: ModelStorage, resource: Resource, ngrams: Ngrams) -> None:
        self._storage = storage
        self._resource = resource
        self._ngrams = ngrams

    @classmethod
    def required_components(cls) -> list[type]:
        return [Tokenizer]

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        return source_fingerprint()

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> NgramFeaturizer:
        return cls(model_storage, resource, Ngrams.fit([]))

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> NgramFeaturizer:
        with model_storage.read_from(resource) as folder:
            return cls(model_storage, resource, Ngrams.load(folder))

    def train(self, training_data: TrainingData) -> Resource:
        self._ngrams = Ngrams.fit(_sentences(training_data.intent_examples))
        with self._storage.write_to(self._resource) as folder:
            self._ngrams.save(folder)
        return self._resource

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        self.process(training_data.intent_examples)
        return training_data

    def process(self, messages: list[Message]) -> list[Message]:
        _attach(messages, lexical_features(self._ngrams, _sentences(messages)), LEXICAL)
        return messages


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER, is_trainable=False)
class EmbeddingFeaturizer(GraphComponent):
    def __init__(self, encoder: SentenceEncoder) -> None:
        self._encoder = encoder
        self._of_a_short_one = lru_cache(4096)(lambda text: embedding_features(encoder, [text]))

    @classmethod
    def required_components(cls) -> list[type]:
        return [Tokenizer]

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        return source_fingerprint()

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> EmbeddingFeaturizer:
        return cls(SentenceEncoder.load())

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        self.process(training_data.intent_examples)
        return training_data

    def process(self, messages: list[Message]) -> list[Message]:
        """Everybody writes "sim", "2" and "boa noite", so the embeddings of a word or two are kept."""
        sentences = _sentences(messages)
        is_short = len(sentences) == 1 and _IS_SAID_OFTEN.fullmatch(sentences[0])
        features = self._of_a_short_one(sentences[0]) if is_short else embedding_features(self._encoder, sentences)
        _attach(messages, features, EMBEDDING)
        return messages


def feature_blocks(message: Message) -> tuple[Any, Any]:
    """What the two featurizers attached."""
    attached = {item.origin: item.features for item in message.features}
    return attached[LEXICAL], attached[EMBEDDING]


def feature_matrix(messages: Sequence[Message]) -> csr_matrix:
    """A row for each message."""
    lexical, embeddings = zip(*map(feature_blocks, messages), strict=True)
    return side_by_side(vstack(lexical, format="csr"), np.vstack(embeddings))


def _attach(messages: Sequence[Message], matrix: Any, origin: str) -> None:
    for row, message in enumerate(messages):
        own = matrix if len(messages) == 1 else matrix[row : row + 1]
        message.add_features(Features(own, FEATURE_TYPE_SENTENCE, TEXT, origin))


def _sentences(messages: Sequence[Message]) -> list[str]:
    return [
        sentence(
            (Word(token.text, token.start, token.end) for token in message.get(TOKENS_NAMES[TEXT], [])),
            [(found["start"], found["end"]) for found in message.get(ENTITIES, []) if found["entity"] == "suite"],
        )
        for message in messages
    ]
