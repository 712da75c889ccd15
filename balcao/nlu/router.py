"""Rasa component: turns the classifier's guess into the intent that the rules act on."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.constants import DEFAULT_INTENTS
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, INTENT, INTENT_RANKING_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message

from balcao.language.attachments import beside_an_attachment
from balcao.language.danger import is_about_a_danger
from balcao.language.message import Entity
from balcao.language.routing import FALLBACK, Evidence, Guess, beside_an_email, is_command, refine, route
from balcao.language.sentiments import NEUTRAL
from balcao.settings import Settings
from balcao.skills.experiences.catalogue import Catalogue
from balcao.skills.experiences.routing import reroute
from balcao.skills.memory.routing import reroute_statement
from balcao.skills.privacy.routing import reroute_privacy, without_unfounded_guesses
from balcao.skills.store.routing import route_offers
from balcao.wiring import business_in_force


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class Router(GraphComponent):
    """What was understood before the gates is kept in the message, under `guess`."""

    def __init__(self, skills: dict[str, list[str]], settings: Settings) -> None:
        self._skills = skills
        self._business = business_in_force(settings)
        self._experiences = Catalogue(settings.data)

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
        business = self._business()
        for message in messages:
            evidence = without_unfounded_guesses(_evidence(message, tracker))
            if is_command(evidence.text, [*evidence.probabilities, *DEFAULT_INTENTS]):
                message.set(ENTITIES, [], add_to_output=True)
                guess = routed = Guess(FALLBACK, 0.0)
            else:
                guess = refine(evidence, business.confidence_threshold, self._skills)
                routed = route(evidence, guess, business, self._skills)
                form, slots = (tracker.active_loop_name, tracker.current_slot_values()) if tracker else (None, {})
                routed = beside_an_email(evidence, routed) if form else routed
                routed = reroute(evidence, routed, business, self._experiences(), form, slots)
                routed = route_offers(evidence, routed, business, form, slots)
                routed = reroute_statement(evidence, reroute_privacy(evidence, routed, form, slots), business, form)
            if is_about_a_danger(evidence.text, evidence.probabilities.get("emergency", 0.0)):
                routed = Guess("emergency", 1.0)
            if (message.get("metadata") or {}).get("attachments"):
                routed = beside_an_attachment(routed, evidence)
            for key, each in (("guess", guess), (INTENT, routed)):
                message.set(key, {"name": each.intent, "confidence": min(each.confidence, 1.0)}, add_to_output=True)
        return messages


def _evidence(message: Message, tracker: DialogueStateTracker | None) -> Evidence:
    found = message.get(INTENT), message.get("sentiment", {"name": NEUTRAL, "confidence": 1.0})
    guess, sentiment = (Guess(each["name"], each["confidence"]) for each in found)
    probabilities = {each["name"]: each["confidence"] for each in message.get(INTENT_RANKING_KEY, [])}
    entities = [Entity.from_json(entity) for entity in message.get(ENTITIES, [])]
    evidence = Evidence(message.get(TEXT) or "", entities, guess, probabilities, sentiment)
    if tracker is None:
        return evidence
    slots = tracker.current_slot_values()
    answer = slots.get("last_answer") or {}
    return replace(
        evidence,
        follows_an_answer=bool(answer.get("sources")) and answer["message_id"] == tracker.latest_message.message_id,
        follows_a_booking=bool(slots.get("suite_reservation")) and tracker.active_loop_name is None,
    )
