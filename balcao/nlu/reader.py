"""The Rasa component that reads a message. Its logic is in `balcao.understanding`, which does not import Rasa."""

from __future__ import annotations

from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, INTENT, INTENT_RANKING_KEY, METADATA, METADATA_INTENT, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from balcao.dialogue.revisions import IS_OVERTAKEN
from balcao.language.statement import Entity, moment_written
from balcao.settings import Settings
from balcao.skills import parts
from balcao.skills.memory.statements import is_a_fact
from balcao.understanding.context import Context
from balcao.understanding.details import DETAILS
from balcao.understanding.examples import Example, read_clauses
from balcao.understanding.fingerprint import CLAUSES, QUESTIONS, source_fingerprint
from balcao.understanding.intents import Guess
from balcao.understanding.models import Models
from balcao.understanding.reader import Reader
from balcao.understanding.sentiments import NEUTRAL
from balcao.wiring import business_in_force

_MOST_RANKED = 5  # the rest would be copied, posted and stored with every event


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class ActReader(GraphComponent):
    """Sets `acts`, and the one `intent` that the rules go by. `guess` is the whole message's, before the gates."""

    def __init__(self, storage: ModelStorage, resource: Resource, models: Models | None = None) -> None:
        self._storage, self._resource = storage, resource
        if models:
            settings = Settings.load()
            self._business, self._clock = business_in_force(settings), settings.clock()
            self._reader = Reader(
                models, [module.Reader(settings.data) for module in parts("acts").values()], is_a_fact
            )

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
    ) -> ActReader:
        return cls(model_storage, resource)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> ActReader:
        with model_storage.read_from(resource) as folder:
            return cls(model_storage, resource, Models.load(folder))

    def train(self, training_data: TrainingData) -> Resource:
        questions = [question for line in read_clauses(QUESTIONS, DETAILS) for question in line]
        models = Models.fit(examples_in(training_data), list(read_clauses(CLAUSES, training_data.intents)), questions)
        with self._storage.write_to(self._resource) as folder:
            models.save(folder)
        return self._resource

    def process(self, messages: list[Message], tracker: DialogueStateTracker | None = None) -> list[Message]:
        for message in messages:
            reading = self._reader.read(message.get(TEXT) or "", self._context(message, tracker))
            likeliest_first = sorted(reading.guess.probabilities.items(), key=lambda item: -item[1])
            output = {
                INTENT: _named(Guess(reading.message.intent, reading.confidence)),
                INTENT_RANKING_KEY: [_named(Guess(*each)) for each in likeliest_first[:_MOST_RANKED]],
                ENTITIES: [entity.as_json() for entity in reading.entities],
                "acts": [act.as_json() for act in reading.message.acts],
                "statement": reading.message.statement.as_json(),
                "guess": _named(reading.guess),
                "sentiment": _named(reading.sentiment),
            }
            for key, value in output.items():
                message.set(key, value, add_to_output=True)
        return messages

    def _context(self, message: Message, tracker: DialogueStateTracker | None) -> Context:
        business, metadata = self._business(), message.get(METADATA) or {}
        written_at = moment_written(metadata, self._clock.now().astimezone(business.zone))
        if tracker is None:
            return Context(business, written_at)
        return Context(
            business,
            written_at,
            tracker.current_slot_values(),
            tracker.active_loop_name,
            previous_message=tracker.latest_message.message_id,
            previous_text=tracker.latest_message.text or "",
            has_attachments=bool(metadata.get("attachments")),
            is_overtaken=bool(metadata.get(IS_OVERTAKEN)),
        )


def examples_in(data: TrainingData) -> list[Example]:
    """A block's `metadata: {sentiment: ...}` labels all its examples."""
    return [
        Example(
            example.get(TEXT),
            example.get(INTENT),
            tuple(map(Entity.from_json, example.get(ENTITIES, []))),
            str(example.get(METADATA, {}).get(METADATA_INTENT, {}).get("sentiment", NEUTRAL)),
        )
        for example in data.intent_examples
    ]


def _named(guess: Guess) -> dict[str, Any]:
    return {"name": guess.intent, "confidence": min(guess.confidence, 1.0)}
