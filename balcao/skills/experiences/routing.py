"""What the classifier cannot know: that "Santa Teresa a pé" is one of this business's experiences."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from balcao.brazil.text import fold
from balcao.business import Business
from balcao.language.routing import FALLBACK, Evidence, Guess
from balcao.skills.experiences.draft import BOOKING, FORM
from balcao.skills.experiences.reading.seeking import NUMBERED
from balcao.skills.experiences.reading.topics import PAYMENT, topic_of, without_topics
from balcao.skills.experiences.reading.when import LAST_DAY_OF_A_MONTH
from balcao.skills.experiences.search import Index
from balcao.skills.experiences.words import LODGING, OUTING, WISH, blank, telling_words

REQUEST = "book_experience"
_TAKEN_FOR_A_SUITE = {"book_suite", "book_another", "ask_price"}
_THINGS_TO_DO = re.compile(r"\bo ?(?:que|q) .{0,20}(?:fazer|visitar|conhecer)\b")
_OPEN_TO_DOUBT = {
    *_TAKEN_FOR_A_SUITE, FALLBACK, "inform", "change_booking", "ask_question", "find_product", "resend_pix",
    "payment_done", "greet", "ask_menu", "chatter",
}  # fmt: skip


def reroute(
    evidence: Evidence, routed: Guess, business: Business, index: Index, form: str | None, slots: Mapping[str, Any]
) -> Guess:
    """Runs after the gates, and leaves alone whatever they gave to a person."""
    if not business.skills.experiences or routed.intent not in _OPEN_TO_DOUBT:
        return routed
    guess = evidence.guess
    meant = guess.intent if guess.confidence >= business.confidence_threshold else FALLBACK
    if form == FORM:
        is_ours = not business.skills.suites and not LODGING.search(fold(evidence.text))
        if is_ours and meant in ("book_suite", "change_booking"):
            return Guess("change_booking" if meant == "change_booking" else REQUEST, guess.confidence)
        return routed
    found = index.find(evidence.text)
    rest = fold(evidence.text)
    for span in found.spans:
        rest = blank(rest, *span)
    suites = [entity for entity in evidence.entities if entity.entity == "suite"]
    if LODGING.search(rest) or any(rest[suite.start : suite.end].strip("; ") or not found.is_whole for suite in suites):
        return routed
    is_plain = not telling_words(without_topics(rest))
    wishes = bool(WISH.search(rest))
    if form:
        is_ours = found.by_title and wishes and (is_plain or found.is_whole)
    elif found.by_title:
        is_a_statement = "?" not in rest and routed.intent != "find_product" and not topic_of(rest)
        is_ours = is_plain or (found.is_whole and (meant in _TAKEN_FOR_A_SUITE or (wishes and is_a_statement)))
    elif PAYMENT.search(rest):
        is_ours = bool(slots.get(BOOKING)) and not slots.get("suite_reservation") and is_plain
    else:
        is_all_there_is = not business.skills.suites and meant in _TAKEN_FOR_A_SUITE
        ids = {listing.id for listing in index.listings if listing.id > LAST_DAY_OF_A_MONTH}
        has_an_id = NUMBERED.search(rest) or any(e.entity == "number" and e.value in ids for e in evidence.entities)
        names_an_outing = re.search(rf"\b(?:{OUTING})\b", rest) or (found.listings and _THINGS_TO_DO.search(rest))
        is_ours = is_all_there_is or (is_plain and bool(names_an_outing or (wishes and has_an_id)))
    return Guess(REQUEST, 1.0) if is_ours else routed
