"""From the classifier's probabilities to one intent and the confidence that its route is right."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache

OUT_OF_SCOPE = "out_of_scope"
REPORTS = frozenset({"order_problem", "lost_item"})
GRIEVANCES = REPORTS | {"complain", "leaving"}
FOR_THE_TEAM = GRIEVANCES | {"negotiate", "pay_otherwise", "unusual_freight"}
QUESTIONS = frozenset({"ask_question", "ask_price", "find_product", "ask_offers", "ask_why"})
CLOSING = frozenset({"thanks", "praise", "goodbye"})
SMALL_TALK = CLOSING | {"greet", "introduce", "remark", "chatter"}
SHARED_ROUTES = (
    frozenset({"book_suite", "inform"}),
    FOR_THE_TEAM,
    CLOSING,
    frozenset({"greet", "ask_menu"}),
    frozenset({"introduce", "remark", "chatter"}),
)


@dataclass(frozen=True)
class Guess:
    intent: str
    confidence: float
    probabilities: Mapping[str, float] = field(default_factory=dict)
    by: str = "classifier"

    def chance(self, *intents: str) -> float:
        return sum(self.probabilities.get(intent, 0.0) for intent in sorted(intents))

    def pooled(self, intents: Collection[str]) -> Guess:
        """The likeliest of some intents that the context makes alike, with the probability of any."""
        likeliest = max(sorted(intents), key=self.chance)
        return Guess(likeliest, min(self.chance(*intents), 1.0), self.probabilities, "classifier, in context")


@cache
def route(intent: str) -> frozenset[str]:
    """The intents that are handled alike, this one included."""
    return next((shared for shared in SHARED_ROUTES if intent in shared), frozenset({intent}))


def decide(probabilities: Mapping[str, float]) -> Guess:
    """The likeliest intent of the likeliest route, and that route's probability.

    Never `out_of_scope`: what that class takes is missing from the confidence.
    """
    guess, routes = Guess("", 0.0, probabilities), {route(intent) for intent in probabilities if intent != OUT_OF_SCOPE}
    most = max((chance for intent, chance in probabilities.items() if intent != OUT_OF_SCOPE))
    guesses = (guess.pooled(each) for each in routes if len(each) > 1 or probabilities[min(each)] == most)
    best = max(guesses, key=lambda guess: (guess.confidence, guess.intent))
    return Guess(best.intent, best.confidence, probabilities)


def in_context(guess: Guess, threshold: float, alike: Iterable[Collection[str]]) -> Guess:
    """Doubt between intents that come to the same here is no reason to call a person."""
    if is_trusted(guess.intent, guess.confidence, threshold):
        return guess
    pools = (guess.pooled(intents) for intents in (QUESTIONS, SMALL_TALK, *alike))
    return max(
        (each for each in pools if each.confidence >= threshold), key=lambda each: each.confidence, default=guess
    )


def is_trusted(intent: str, confidence: float, threshold: float) -> bool:
    """A request for a person needs only to be likelier than not: ignoring one costs more than a wrong one."""
    return confidence >= (min(threshold, 0.5) if intent == "request_human" else threshold)
