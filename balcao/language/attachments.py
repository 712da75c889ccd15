"""Whether a turn is about its words, or about what came with them and could not be read."""

from __future__ import annotations

from balcao.language.routing import FALLBACK, Evidence, Guess

_ONLY_ACCOMPANY = {FALLBACK, "chatter", "greet", "thanks", "praise", "affirm", "hesitate", "ask_repeat", "goodbye"}
_GO_WITH_A_RECEIPT = {"inform", "resend_pix", "payment_done"}


def beside_an_attachment(routed: Guess, evidence: Evidence) -> Guess:
    """A "sim" gives way too: the voice note beside it may hold a condition."""
    is_a_receipt = evidence.follows_a_booking and routed.intent in _GO_WITH_A_RECEIPT
    return Guess("attachment", 1.0) if routed.intent in _ONLY_ACCOMPANY or is_a_receipt else routed
