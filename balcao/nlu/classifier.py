"""The intent classifier, and the training and storage that it shares with the sentiment gate."""

from __future__ import annotations

from abc import abstractmethod
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.constants import INTENT, INTENT_RANKING_KEY
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from balcao.errors import BalcaoError
from balcao.language.fingerprint import source_fingerprint
from balcao.language.intents import decide
from balcao.language.linear import LinearModel
from balcao.nlu.featurizers import EmbeddingFeaturizer, NgramFeaturizer, feature_blocks, feature_matrix


class LinearComponent(GraphComponent):
    def __init__(self, storage: ModelStorage, resource: Resource, model: LinearModel | None = None) -> None:
        self._storage = storage
        self._resource = resource
        self._model = model

    @abstractmethod
    def label_of(self, example: Message) -> str: ...

    @abstractmethod
    def annotate(self, message: Message, probabilities: dict[str, float]) -> None: ...

    @classmethod
    def required_components(cls) -> list[type]:
        return [NgramFeaturizer, EmbeddingFeaturizer]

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
    ) -> LinearComponent:
        return cls(model_storage, resource)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> LinearComponent:
        with model_storage.read_from(resource) as folder:
            return cls(model_storage, resource, LinearModel.load(folder))

    def train(self, training_data: TrainingData) -> Resource:
        examples = training_data.intent_examples
        self._model = LinearModel.fit(feature_matrix(examples), [self.label_of(example) for example in examples])
        with self._storage.write_to(self._resource) as folder:
            self._model.save(folder)
        return self._resource

    def process(self, messages: list[Message]) -> list[Message]:
        if self._model is None:
            raise BalcaoError(f"{type(self).__name__} ainda não foi treinado. Rode `rasa train`.")
        for message in messages:
            self.annotate(message, self._model.probabilities_of_blocks(*feature_blocks(message))[0])
        return messages


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class IntentClassifier(LinearComponent):
    """`intent` holds the confidence of a route; `intent_ranking` holds each class's own probability."""

    def label_of(self, example: Message) -> str:
        return str(example.get(INTENT))

    def annotate(self, message: Message, probabilities: dict[str, float]) -> None:
        intent, confidence = decide(probabilities)
        likeliest_first = sorted(probabilities.items(), key=lambda item: -item[1])
        ranking = [{"name": name, "confidence": probability} for name, probability in likeliest_first]
        message.set(INTENT, {"name": intent, "confidence": confidence}, add_to_output=True)
        message.set(INTENT_RANKING_KEY, ranking, add_to_output=True)
