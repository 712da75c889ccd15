"""What the classifier takes for haggling, and a store answers from its shelves: "tem alguma promoção?"."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from balcao.business import Business
from balcao.language.routing import FALLBACK, Evidence, Guess
from balcao.skills.store.request import Request

_OPEN_TO_DOUBT = {FALLBACK, "negotiate", "ask_question", "ask_price", "ask_menu"}
_MAKES_AN_OFFER = re.compile(r"\b(?:tenho|faco|faz|minha|ultima) (?:uma )?(?:oferta|promo)")


def route_offers(
    evidence: Evidence, routed: Guess, business: Business, form: str | None, slots: Mapping[str, Any]
) -> Guess:
    """In a form, or straight after a suite's price, the same words ask for a discount."""
    if not business.skills.store or routed.intent not in _OPEN_TO_DOUBT:
        return routed
    request = Request(evidence.text)
    if not request.wants_offers or request.terms or _MAKES_AN_OFFER.search(request.plain):
        return routed
    is_booking = form or (slots.get("question") or {}).get("kind") in ("suite", "form")
    is_of_the_store = request.takes_anything or "loja" in request.plain
    return Guess("negotiate" if is_booking and not is_of_the_store else "find_product", 1.0)
