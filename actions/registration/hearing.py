"""The classifier knows nothing of names and addresses, so this decides when a message is the form's after all."""

from __future__ import annotations

import re
from dataclasses import replace

from actions.core.question import SUMMARY
from actions.core.turn import Turn
from actions.registration.questions import CHANGE, DATA, DOUBT, PLACE
from balcao.brazil.people import GIVEN_NAMES
from balcao.brazil.text import fold
from balcao.language.message import Message
from balcao.language.routing import FALLBACK
from balcao.skills.registration import remarks
from balcao.skills.registration.config import RegistrationSettings
from balcao.skills.registration.draft import Draft
from balcao.skills.registration.reading import Reading, read
from balcao.skills.registration.reading.words import TALK

_NEVER_SWALLOWED = {"request_human", "furious", "cancel", "restart", "emergency", "leaving"}
_SAYS_LITTLE = {FALLBACK, "inform", "chatter", "change_booking"}
_MAY_DESCRIBE = {*_SAYS_LITTLE, "complain", "upset", "ask_question"}
_AN_ORDER = re.compile(r"\b(?:(?:meu|o) pedido|encomenda|rastre)")
_LONGEST_PICK = 12


def reading_of(turn: Turn, message: Message) -> Reading:
    return read(message.text, Draft.in_slots(turn.slots), turn.business.section(RegistrationSettings))


def asked(turn: Turn) -> str | None:
    return turn.question.kind if turn.question else None


def as_heard(turn: Turn, message: Message) -> Message:
    """An answer becomes `inform`, and loses the booking's entities, which see days and hours in an address."""
    if turn.has_an_offer:
        return replace(message, entities=())
    if message.intent == "track_order" and _AN_ORDER.search(fold(message.text)):
        return message  # its e-mail is for the look-up
    may_pick = turn.question and turn.question.choices and len(message.text) < _LONGEST_PICK
    plain = replace(message, entities=tuple(message.wanted("number") if may_pick else ()))
    reading = reading_of(turn, message)
    if asked(turn) == SUMMARY and not (reading.count or reading.withdrawn or message.intent in _NEVER_SWALLOWED):
        plain = remarks.at_the_summary(plain)
    if plain.intent == "affirm" and not reading.question:
        return plain
    if message.intent in _NEVER_SWALLOWED or remarks.calls_it_off(message.text):
        is_ours = _only_sounds_like_it(message, reading)
    else:
        is_ours = _holds_values(message, reading) or _is_a_remark(turn, message, reading)
    if not is_ours and message.intent == "inform" and message.wanted("suite") and turn.business.skills.suites:
        return replace(message, intent="book_suite")  # a booking made only of values, such as "alexa sexta 20h"
    return replace(plain, intent="inform") if is_ours else plain


def is_a_registration(turn: Turn, message: Message) -> bool:
    """With no form open: a segment's interest, what an unfinished registration lacks, or most of a new one."""
    if message.intent not in _SAYS_LITTLE:
        return False
    draft, reading = Draft.in_slots(turn.slots), reading_of(turn, message)
    if remarks.offers_their_data(message.text) or (reading.segment and remarks.is_interested(message.text)):
        return True
    given = reading.values.keys() & {"email", "document", "cep"} | ({"address"} if reading.address else set())
    if draft.has_data and draft.sent_as is None:
        return bool(given & set(draft.missing()))
    return "document" in given and reading.count >= 3 and bool(given & {"cep", "address"})


def _has_code(reading: Reading) -> bool:
    return bool({*reading.values, *reading.invalid, *reading.several} & {"email", "document", "phone", "cep"})


def _only_sounds_like_it(message: Message, reading: Reading) -> bool:
    """As "Maria do Socorro" sounds like an emergency, and "não quero passar o CPF" like giving up."""
    if remarks.calls_it_off(message.text) and not _has_code(reading):
        return False
    has_a_first_name = fold(reading.values.get("name", "")).split(" ")[0] in GIVEN_NAMES
    is_surely_data = (
        _has_code(reading) or has_a_first_name or reading.address or reading.values.keys() & {"city", "state"}
    )
    if (is_surely_data or (reading.extras and message.intent != "furious")) and not reading.is_a_guess:
        return not (reading.unread or reading.question)
    return message.intent in ("cancel", "leaving") and bool(reading.refused or reading.withdrawn)


def _holds_values(message: Message, reading: Reading) -> bool:
    intent = message.intent
    if reading.is_a_guess:
        return intent in _MAY_DESCRIBE and not (reading.question or remarks.addresses_us(message.text))
    if intent == "health_question":
        return bool(_has_code(reading) or reading.extras) and not reading.question
    if _has_code(reading) or reading.extras or reading.need or (reading.address and reading.address.number):
        return True
    if reading.doubt:
        return intent in _SAYS_LITTLE or reading.doubt.fields != ["name"] or reading.doubt.value in message.text
    if not reading.count or (remarks.addresses_us(message.text) and not reading.question):
        return False
    is_all_read = len(reading.unread) < 2 and not TALK & set(reading.unread)
    return is_all_read or intent in (*_SAYS_LITTLE, "greet", "deny", "hesitate")


def _is_a_remark(turn: Turn, message: Message, reading: Reading) -> bool:
    text = message.text
    if reading.refused or reading.withdrawn or remarks.asks_why(text) or remarks.asks_what_is_left(text):
        return True
    if remarks.asks_the_price(text):
        return not message.wanted("suite", "period", "duration") and message.intent != "negotiate"
    if reading.question:
        return False
    names_a_field = remarks.fields_named(text) and len(reading.unread) < 2 and asked(turn) in (CHANGE, DOUBT, PLACE)
    names_a_segment = reading.segment is not None and message.intent in (*_SAYS_LITTLE, "deny")
    is_declining = remarks.declines(text) and asked(turn) == DATA
    return bool(names_a_field or names_a_segment or is_declining or remarks.means_this_phone(text))
