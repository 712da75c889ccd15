"""From the classifier's probabilities to one intent and the confidence that its route is right."""

from __future__ import annotations

from collections.abc import Mapping

OUT_OF_SCOPE = "out_of_scope"
SHARED_ROUTES = (
    frozenset({"book_suite", "inform"}),
    frozenset({"negotiate", "unusual_freight", "complain", "leaving"}),
    frozenset({"thanks", "praise", "goodbye"}),
    frozenset({"greet", "ask_menu"}),
)


def route(intent: str) -> frozenset[str]:
    """The intents that are handled alike, this one included."""
    return next((shared for shared in SHARED_ROUTES if intent in shared), frozenset({intent}))


def decide(probabilities: Mapping[str, float]) -> tuple[str, float]:
    """The likeliest intent of the likeliest route, and that route's probability.

    Never `out_of_scope`: what that class takes is missing from the confidence.
    """
    pooled = {
        intent: sum(probabilities.get(member, 0.0) for member in sorted(route(intent)))
        for intent in probabilities
        if intent != OUT_OF_SCOPE
    }
    best = max(pooled, key=lambda intent: (pooled[intent], probabilities[intent]))
    return best, min(pooled[best], 1.0)


def is_trusted(intent: str, confidence: float, threshold: float) -> bool:
    """A request for a person needs only to be likelier than not: ignoring one costs more than a wrong one."""
    return confidence >= (min(threshold, 0.5) if intent == "request_human" else threshold)
