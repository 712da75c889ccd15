"""The sentiment gate. It learns from the `metadata: {sentiment: ...}` of the intent blocks."""

from __future__ import annotations

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.nlu.constants import INTENT, METADATA, METADATA_INTENT
from rasa.shared.nlu.training_data.message import Message

from balcao.errors import ConfigurationError
from balcao.language.sentiments import NEUTRAL, SENTIMENTS, judge
from balcao.nlu.classifier import LinearComponent

SENTIMENT = "sentiment"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class SentimentClassifier(LinearComponent):
    def label_of(self, example: Message) -> str:
        label = str(example.get(METADATA, {}).get(METADATA_INTENT, {}).get(SENTIMENT, NEUTRAL))
        if label not in SENTIMENTS:
            raise ConfigurationError(
                f"Um bloco de {example.get(INTENT)} em data/nlu tem `sentiment: {label}`. "
                f"Escreva um destes: {', '.join(SENTIMENTS)}."
            )
        return label

    def annotate(self, message: Message, probabilities: dict[str, float]) -> None:
        name, confidence = judge(probabilities)
        message.set(SENTIMENT, {"name": name, "confidence": confidence}, add_to_output=True)
