"""Our reader on DIET's guess instead of our models, as the actions cannot work without acts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from balcao.language.statement import Statement
from balcao.nlu.reader import ActReader
from balcao.understanding.clauses import Cutter
from balcao.understanding.models import Classified, Models, Probabilities
from balcao.understanding.sentiments import NEUTRAL


class _Guessed(Models):
    """It cuts nothing, and finds every message calm and every question's detail in doubt."""

    def __init__(self) -> None:
        self.cutter, self.ranking = Cutter({}), Probabilities()

    def classify(self, parts: Sequence[Statement]) -> list[Classified]:
        return [Classified(self.ranking, {NEUTRAL: 1.0}, {"price": 0.0})]


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class BaselineReader(ActReader):
    guessed = _Guessed()

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> ActReader:
        return cls(model_storage, resource, cls.guessed)

    def process(self, messages: list[Message], tracker: DialogueStateTracker | None = None) -> list[Message]:
        for message in messages:
            best = next(each for each in message.get("intent_ranking") if each["name"] != "nlu_fallback")
            # After so few epochs its other guesses are noise, so its doubt goes to the values of an open form.
            self.guessed.ranking = {"inform": 1 - best["confidence"], best["name"]: best["confidence"]}
            super().process([message], tracker)
        return messages
