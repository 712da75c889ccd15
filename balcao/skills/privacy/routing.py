"""The last word on requests about personal data. Plain wordings need no classifier, and its guess needs a sign."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from balcao.language.intents import decide
from balcao.language.routing import FALLBACK, Evidence, Guess
from balcao.skills.privacy import wishes

SHOW, ERASE = "privacy_show", "privacy_erase"
_CALLS_IT_OFF = {"cancel", "restart", "affirm", "change_booking", FALLBACK, SHOW, ERASE}


def without_unfounded_guesses(evidence: Evidence) -> Evidence:
    """In "apaga o que eu falei" nothing names the data, so these two intents take no probability from the others."""
    others = {intent: share for intent, share in evidence.probabilities.items() if intent not in (SHOW, ERASE)}
    total = sum(others.values())
    if not total or wishes.may_be_about_the_data(evidence.text):
        return evidence
    probabilities = {intent: share / total for intent, share in others.items()}
    return replace(evidence, guess=Guess(*decide(probabilities)), probabilities=probabilities)


def reroute_privacy(evidence: Evidence, routed: Guess, form: str | None, slots: Mapping[str, Any]) -> Guess:
    text, is_being_asked = evidence.text, slots.get("offer") == "erase"
    if is_being_asked and wishes.confirms(text):
        return Guess("affirm", 1.0)
    if routed.intent == "request_human" or (routed.intent == "furious" and not wishes.only_cites_the_law(text)):
        return routed
    if wishes.asks_for_erasure(text, is_in_a_form=form is not None):
        return Guess(ERASE, 1.0)
    if is_being_asked and routed.intent in _CALLS_IT_OFF and wishes.refuses(text):
        return Guess("deny", 1.0)  # or "cancela" would drop the booking
    return Guess(SHOW, 1.0) if wishes.asks_what_is_kept(text) else routed
