"""Rasa component: turns the classifier's guess into the intent that the rules act on."""

from __future__ import annotations

from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.constants import DEFAULT_INTENTS
from rasa.shared.nlu.constants import ENTITIES, INTENT, INTENT_RANKING_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message

from balcao.business import BusinessFile
from balcao.language.message import Entity
from balcao.language.routing import FALLBACK, Guess, is_command, route
from balcao.settings import Settings


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class Router(GraphComponent):
    """The guess itself is kept in the message, under `guess`."""

    def __init__(self, skills: dict[str, list[str]], settings: Settings) -> None:
        self._skills = skills
        self._business = BusinessFile(settings.business)

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"skills": {}}  # the intents that each skill of business.yml serves

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> Router:
        return cls(config["skills"], Settings.load())

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            message.set("guess", message.get(INTENT), add_to_output=True)
            routed = self._route(message)
            message.set(INTENT, {"name": routed.intent, "confidence": routed.confidence}, add_to_output=True)
        return messages

    def _route(self, message: Message) -> Guess:
        text, business = message.get(TEXT) or "", self._business()
        intents = [each["name"] for each in message.get(INTENT_RANKING_KEY, [])] + DEFAULT_INTENTS
        if is_command(text, intents):
            message.set(ENTITIES, [], add_to_output=True)
            return Guess(FALLBACK, 0.0)
        off = (served for skill, served in self._skills.items() if skill not in business.enabled_skills)
        guess, sentiment = (message.get(key) for key in (INTENT, "sentiment"))
        return route(
            text,
            [Entity.from_json(entity) for entity in message.get(ENTITIES, [])],
            Guess(guess["name"], guess["confidence"]),
            Guess(sentiment["name"], sentiment["confidence"]),
            business.confidence_threshold,
            {intent for served in off for intent in served},
        )
