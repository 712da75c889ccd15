"""What a question wants to know. A third classifier learns it from data/details."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast, get_args

from balcao.understanding.acts import Detail

DETAILS: tuple[Detail, ...] = get_args(Detail)
_LIKELY = 0.6
_OF_ANY_INTENT = {
    "price",
    "cheapest",
    "dearest",
    "delivery",
    "order",
    "booking",
    "address",
    "children",
    "cancellation",
    "other",
}
_ALIKE = (
    {"leaving", "length"},
    {"check_in", "departures", "booking"},
    {"amount", "price", "balance"},
    {"amenity", "which_room"},
    {"delivery", "order"},
)


def detail_of(probabilities: Mapping[str, float]) -> Detail | None:
    """Doubt between two whose answers overlap leaves the likelier."""
    best = max(probabilities, key=probabilities.__getitem__)
    alike = next((group for group in _ALIKE if best in group), {best})
    return cast(Detail, best) if sum(probabilities.get(each, 0.0) for each in alike) >= _LIKELY else None


def intent_of(detail: str) -> str | None:
    """An example of a detail is one of this intent too, where that is not in doubt."""
    if detail in _OF_ANY_INTENT:
        return None
    return "ask_price" if detail in ("amount", "budget") else "ask_question"
