"""A message that only says something about its writer is acknowledged, and is no reason to call a person."""

from __future__ import annotations

from balcao.business import Business
from balcao.language.routing import FALLBACK, Evidence, Guess
from balcao.skills.memory.statements import is_only_statements

STATEMENT = "memory_statement"
_ASKS_NOTHING_CLEAR = {FALLBACK, "inform", "chatter", "hesitate", "ask_question", "find_product", "book_suite"}
_ASKS_FOR_A_PERSON = ("pessoa", "humano", "atendente", "gerente", "algu", "gente")


def reroute_statement(evidence: Evidence, routed: Guess, business: Business, form: str | None) -> Guess:
    """Inside a form, or with a suite or a day in it, it may be an answer."""
    names_a_booking = any(entity.entity in ("suite", "period", "day") for entity in evidence.entities)
    names_a_person = any(word in evidence.text.lower() for word in _ASKS_FOR_A_PERSON)
    is_open = routed.intent in _ASKS_NOTHING_CLEAR or (routed.intent == "request_human" and not names_a_person)
    if form or names_a_booking or not is_open or not business.memory.enabled:
        return routed
    return Guess(STATEMENT, 1.0) if is_only_statements(evidence.text, business.memory.patterns) else routed
