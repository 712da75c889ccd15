"""The last word on requests about personal data. Plain wordings need no classifier, and its guess needs a sign."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from balcao.language.routing import FALLBACK, Evidence, Guess
from balcao.skills.privacy import wishes

SHOW, ERASE = "privacy_show", "privacy_erase"
_FOR_A_PERSON = {"request_human", "furious"}
_CALLS_IT_OFF = {"cancel", "restart", "affirm", "change_booking", FALLBACK, SHOW, ERASE}


def reroute_privacy(evidence: Evidence, routed: Guess, form: str | None, slots: Mapping[str, Any]) -> Guess:
    text, is_being_asked = evidence.text, slots.get("offer") == "erase"
    if is_being_asked and wishes.confirms(text):
        return Guess("affirm", 1.0)
    if routed.intent in _FOR_A_PERSON:
        return routed
    if wishes.asks_for_erasure(text, is_in_a_form=form is not None):
        return Guess(ERASE, 1.0)
    if is_being_asked and routed.intent in _CALLS_IT_OFF and wishes.refuses(text):
        return Guess("deny", 1.0)  # or "cancela" would drop the booking
    if wishes.asks_what_is_kept(text):
        return Guess(SHOW, 1.0)
    if routed.intent in (SHOW, ERASE) and not wishes.may_be_about_the_data(text):
        return Guess(FALLBACK, routed.confidence)
    return routed
