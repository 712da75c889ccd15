"""Rasa component: suite names, days, times, periods and numbers."""

from __future__ import annotations

from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.constants import ENTITIES, METADATA, TEXT
from rasa.shared.nlu.training_data.message import Message

from balcao.language.entities import extract_entities
from balcao.language.message import moment_written
from balcao.settings import Settings
from balcao.wiring import business_in_force


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=False)
class BookingEntities(GraphComponent):
    def __init__(self, settings: Settings) -> None:
        self._business = business_in_force(settings)
        self._clock = settings.clock()

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> BookingEntities:
        return cls(Settings.load())

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            written_at = moment_written(message.get(METADATA), self._clock.now())
            entities = extract_entities(message.get(TEXT) or "", self._business(), written_at)
            message.set(ENTITIES, [entity.as_json() for entity in entities], add_to_output=True)
        return messages
