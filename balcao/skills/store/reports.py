"""What a customer's report of a problem with an order already tells the team."""

from __future__ import annotations

from balcao.skills.store.lexicon import Lexicon
from balcao.skills.store.order_details import Details
from balcao.skills.store.tokens import PLAIN, tokens_of
from balcao.skills.store.words import REPORTING


def facts_in_a_report(text: str, lexicon: Lexicon) -> list[str]:
    """Whether it has the "order", and a "reason": any word that is neither the request itself nor the product."""
    details = Details.read(text)
    said = (token for token in tokens_of(details.rest, lexicon) if token.tag in ("word", "UNKNOWN"))
    has_a_reason = any(token.word not in PLAIN | REPORTING and len(token.word) > 2 for token in said)
    return [*["order"] * bool(details.number), *["reason"] * has_a_reason]
