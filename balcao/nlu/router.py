"""Rasa component: turns the classifier's guess into the intent that the rules act on."""

from __future__ import annotations

from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.constants import DEFAULT_INTENTS
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, INTENT, INTENT_RANKING_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message

from balcao.business import BusinessFile
from balcao.language.message import Entity
from balcao.language.routing import FALLBACK, Evidence, Guess, is_command, route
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

    def process(self, messages: list[Message], tracker: DialogueStateTracker | None = None) -> list[Message]:
        for message in messages:
            message.set("guess", message.get(INTENT), add_to_output=True)
            routed = self._route(message, _was_just_answered(tracker))
            message.set(INTENT, {"name": routed.intent, "confidence": routed.confidence}, add_to_output=True)
        return messages

    def _route(self, message: Message, follows_an_answer: bool) -> Guess:
        text = message.get(TEXT) or ""
        probabilities = {each["name"]: each["confidence"] for each in message.get(INTENT_RANKING_KEY, [])}
        if is_command(text, [*probabilities, *DEFAULT_INTENTS]):
            message.set(ENTITIES, [], add_to_output=True)
            return Guess(FALLBACK, 0.0)
        guess, sentiment = (
            Guess(message.get(key)["name"], message.get(key)["confidence"]) for key in (INTENT, "sentiment")
        )
        entities = [Entity.from_json(entity) for entity in message.get(ENTITIES, [])]
        evidence = Evidence(text, entities, guess, probabilities, sentiment, follows_an_answer)
        return route(evidence, self._business(), self._skills)


def _was_just_answered(tracker: DialogueStateTracker | None) -> bool:
    answer = tracker.slots.get("last_answer") if tracker else None
    if tracker is None or answer is None or not answer.value:
        return False
    return bool(answer.value["sources"]) and answer.value["message_id"] == tracker.latest_message.message_id
