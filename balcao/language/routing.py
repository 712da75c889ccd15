"""The last word on a message's intent: the sentiment gate, the owner's threshold and the enabled skills."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from balcao.brazil.text import fold
from balcao.language.message import Entity

FALLBACK = "nlu_fallback"
_LAUGHTER = re.compile(r"k{2,}|(?:rs)+r?|a?(?:h[aeiu]+){2,}h?|(?:ks|ka|sha){2,}k?|lol")
_BESIDE_VALUES = re.compile(
    r"\b(?:a|o|as|os|e|eh|na|no|da|do|de|em|pra|para|pro|por|ate|com|uma?|suite|quarto|dia|opcao|numero|periodo"
    r"|mesmo|msm|entao|umas|la|pelas|volta|das|tipo|favor|pf|pfv|pfvr|quero|qro|queria|pode|ser|prefiro)\b"
)
_VALUE_KINDS = {"suite", "period", "duration", "hours", "nights", "day", "checkout", "time", "day_part", "number"}
_NOTHING_TO_SERVE = {
    FALLBACK, "ask_question", "ask_menu", "ask_repeat", "greet", "goodbye", "thanks", "praise", "chatter", "hesitate",
}  # fmt: skip


@dataclass(frozen=True)
class Guess:
    intent: str
    confidence: float


def route(
    text: str,
    entities: Sequence[Entity],
    guess: Guess,
    sentiment: Guess,
    threshold: float,
    unserved: Collection[str],
) -> Guess:
    """`unserved` holds the intents of the skills that are switched off."""
    if _has_no_words(text):
        return Guess("chatter", 1.0)
    if _is_only_values(text, entities):
        guess = Guess("inform", 1.0)
    elif sentiment.intent == "furious":
        return Guess("furious", sentiment.confidence)
    if guess.confidence < threshold:
        guess = Guess(FALLBACK, guess.confidence)
    elif guess.intent in unserved:
        guess = Guess("ask_question", guess.confidence)
    if sentiment.intent == "upset" and guess.intent in _NOTHING_TO_SERVE:
        return Guess("upset", sentiment.confidence)
    return guess


def is_command(text: str, intents: Collection[str]) -> bool:
    """Rasa's syntax for naming an intent and its entities. From a customer it means nothing."""
    match = re.match(r"\W*/(\w+)\s*([{@]?)", text)
    return match is not None and (bool(match[2]) or match[1] in intents)


def _has_no_words(text: str) -> bool:
    """Empty, or only emoji, punctuation and laughter."""
    return all(_LAUGHTER.fullmatch(word) for word in re.findall(r"[^\W_]+", fold(text)))


def _is_only_values(text: str, entities: Sequence[Entity]) -> bool:
    values = [entity for entity in entities if entity.entity in _VALUE_KINDS]
    letters = list(fold(text))
    for entity in values:
        letters[entity.start : entity.end] = " " * (entity.end - entity.start)
    return bool(values) and "?" not in text and not re.search(r"\w", _BESIDE_VALUES.sub("", "".join(letters)))
