"""What the classifier cannot know: that "Santa Teresa a pé" is one of this business's experiences."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from balcao.brazil import emails
from balcao.brazil.text import fold
from balcao.business import Business
from balcao.language.cues import has_cue
from balcao.language.routing import FALLBACK, Evidence, Guess
from balcao.skills.experiences.draft import BOOKING, DRAFT, FORM
from balcao.skills.experiences.reading.seeking import LAST_DAY_OF_A_MONTH, NUMBERED
from balcao.skills.experiences.reading.topics import (
    CARD,
    CHANGES_A_BOOKING,
    PAYMENT,
    RECALLS_A_BOOKING,
    question_start,
    without_topics,
)
from balcao.skills.experiences.search import Found, Index
from balcao.skills.experiences.things import seeks_a_thing
from balcao.skills.experiences.words import LODGING, OUTING, WISH, blank, telling_words

REQUEST = "book_experience"
_TAKEN_FOR_A_SUITE = {"book_suite", "book_another", "ask_price"}
_THINGS_TO_DO = re.compile(r"\b(?:o ?(?:que|q) .{0,20}|pra |para )(?:fazer|visitar|conhecer)\b")
_A_BARE_ID = re.compile(
    r"\b(?:(?:quero|queria|reservar?|agendar?)(?: [oa])?|id) #?([0-9]{2,9})\b(?![/:]| ?h| pess| adul)"
)
_A_HEAD_COUNT = re.compile(r"\b(?:1|uma) pessoa\b")
_ABOUT_A_PIX = {"resend_pix", "payment_done"}
_OPEN_TO_DOUBT = {
    *_TAKEN_FOR_A_SUITE, FALLBACK, "inform", "change_booking", "ask_question", "find_product", *_ABOUT_A_PIX,
    "greet", "ask_menu", "chatter", REQUEST,
}  # fmt: skip


def reroute(
    evidence: Evidence, routed: Guess, business: Business, index: Index, form: str | None, slots: Mapping[str, Any]
) -> Guess:
    """Runs after the gates, and leaves alone whatever they gave to a person."""
    is_a_head_count = routed.intent == "request_human" and not form and _counts_one_person(evidence.text)
    if not business.skills.experiences or not (routed.intent in _OPEN_TO_DOUBT or is_a_head_count):
        return routed
    rest = emails.ATTEMPT.sub(lambda address: " " * len(address[0]), fold(evidence.text))
    found = index.find(rest)
    if seeks_a_thing(rest, found):
        return Guess("find_product" if business.skills.store else "ask_question", 1.0)
    if routed.intent == REQUEST:
        return routed
    guess = evidence.guess
    meant = guess.intent if guess.confidence >= business.confidence_threshold else FALLBACK
    if form == FORM:
        is_ours = not business.skills.suites and not LODGING.search(fold(evidence.text))
        if is_ours and meant in ("book_suite", "change_booking"):
            return Guess("change_booking" if meant == "change_booking" else REQUEST, guess.confidence)
        return routed
    for span in found.spans:
        rest = blank(rest, *span)
    suites = [entity for entity in evidence.entities if entity.entity == "suite"]
    if LODGING.search(rest) or any(rest[suite.start : suite.end].strip("; ") or not found.is_whole for suite in suites):
        return routed
    has_booked = slots.get(BOOKING) and not slots.get("suite_reservation")
    if form:
        is_ours = found.by_title and bool(WISH.search(rest)) and (_is_plain(rest) or found.is_whole)
    elif has_booked and (_is_about_the_booking(rest, meant) or (_recalls_it(rest) and not slots.get(DRAFT))):
        is_ours = True
    elif found.by_title:
        is_ours = _is_plain(rest) or guess.intent == REQUEST or (found.is_whole and _asks_for_it(rest, meant))
    else:
        is_all_there_is = not business.skills.suites and meant in _TAKEN_FOR_A_SUITE
        is_ours = is_all_there_is or _names_an_id(rest, meant, index) or _asks_for_any(rest, found)
    return Guess(REQUEST, 1.0) if is_ours else routed


def _counts_one_person(text: str) -> bool:
    """The "1 pessoa" of a booking is not a request for one."""
    rest, counts = _A_HEAD_COUNT.subn("", fold(text))
    return bool(counts) and not (has_cue(rest, "someone", "machine") or has_cue(text, "reach_someone"))


def _is_plain(rest: str) -> bool:
    return not telling_words(without_topics(rest))


def _is_about_the_booking(rest: str, meant: str) -> bool:
    is_about_paying = CARD.search(rest) or (PAYMENT.search(rest) and (_is_plain(rest) or meant in _ABOUT_A_PIX))
    return bool(is_about_paying or (meant == "change_booking" and CHANGES_A_BOOKING.search(rest)))


def _recalls_it(rest: str) -> bool:
    return bool(RECALLS_A_BOOKING.search(rest)) and _is_plain(RECALLS_A_BOOKING.sub("", rest))


def _asks_for_it(rest: str, meant: str) -> bool:
    is_a_statement = question_start(rest) > 0 and meant != "find_product"
    gives_values = meant != "ask_question" and has_cue(rest, "day", "clock")
    return meant in _TAKEN_FOR_A_SUITE or (is_a_statement and (gives_values or bool(WISH.search(rest))))


def _names_an_id(rest: str, meant: str, index: Index) -> bool:
    bare = _A_BARE_ID.search(rest)
    is_listed = bare and int(bare[1]) > LAST_DAY_OF_A_MONTH and int(bare[1]) in index.ids
    is_named = is_listed or (NUMBERED.search(rest) and re.search(OUTING, rest))
    return bool(is_named) and (_asks_for_it(rest, meant) or _is_plain(rest))


def _asks_for_any(rest: str, found: Found) -> bool:
    names_one = re.search(rf"\b(?:{OUTING})\b", rest) or (found.listings and _THINGS_TO_DO.search(rest))
    return bool(names_one) and _is_plain(rest)
