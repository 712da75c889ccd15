"""What a new request means for the booking that the conversation already has."""

from __future__ import annotations

import re
from dataclasses import replace

from actions.core.guard import offer_person
from actions.core.turn import RESUME, Turn
from actions.memory import passes_over_the_usual
from actions.suites.state import (
    FORM,
    hand_off_paid_booking,
    is_stopped_by_the_bank,
    start_afresh,
    stored_reservation,
    tell_paid,
)
from balcao.brazil.text import fold
from balcao.language.message import Message
from balcao.skills.suites.checking import check
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.reading import read_into
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.slots import draft_in, slots_of
from balcao.skills.suites.stay import departs_from
from balcao.storage.tables import Reservation

_ONE_MORE = re.compile(r"\b(?:tambem|tbm|tb|mais uma?(?! (?:noite|diaria|dia|hora|vez))|(?:outra|nova) reserva)\b")
_THE_SAME = re.compile(r"\b(?:igual|igualzinh[ao]|mesm[ao])\b")
_A_CHANGE = re.compile(r"\b(?:mud|troc|alter|remarc|adi[ae]|na verdade|em vez|ao inves)")
_A_CORRECTION = re.compile(r"\b(?:errei|corrig|corrij|no lugar)")
_KEEPS_IT = re.compile(r"\b(?:(?:sem|nao)(?: \w+)? (?:mud|troc|alter|cancel)|mant[ei]|alem d)")
_AGREED_CHANGE = "agreed_change"
_ANY_SUITE = re.compile(r"\b(?:uma|outra) suite\b|\b(?:um|outro) quarto\b")


async def prepare(turn: Turn, message: Message) -> None:
    if await is_stopped_by_the_bank(turn):
        return
    reservation = stored_reservation(turn)
    wants_one_more = message.intent == "book_another" or bool(_ONE_MORE.search(fold(message.text)))
    if reservation and reservation.status == "held":
        if wants_one_more:
            turn.say("pay_this_one_first", stay=turn.app.skill(Suites).describe.stay(reservation))
            turn.stop()
        elif not _asks_for_a_change(message) and _would_replace(turn, message, reservation):
            text = turn.text("offer_to_replace", stay=turn.app.skill(Suites).describe.stay(reservation))
            turn.offer("form", text, form=FORM, message=replace(message, intent=_AGREED_CHANGE).as_json())
            turn.stop()
    elif reservation and reservation.status == "confirmed" and reservation.ends_at > turn.now:
        if wants_one_more:
            start_afresh(turn, draft_in(turn.slots) if _THE_SAME.search(fold(message.text)) else None)
        else:
            _after_payment(turn, message, reservation)
    elif reservation and reservation.has_money:
        start_afresh(turn)
    elif message.intent == "change_booking" and draft_in(turn.slots) == Draft():
        offer_person(turn, turn.text("nothing_to_change"), "needs_person", "booking_change")
        turn.stop()
    elif message.intent == "book_suite" or not (message.intent == RESUME.intent or _is_recent(turn, reservation)):
        start_afresh(turn)
    _take_up_offer(turn, message)


def _asks_for_a_change(message: Message) -> bool:
    """In so many words. The classifier alone cannot tell a change from a second booking."""
    text = fold(message.text)
    says_so = _A_CHANGE.search(text) or _A_CORRECTION.search(text) or message.intent == "cancel"
    return message.intent == _AGREED_CHANGE or bool(says_so and not _KEEPS_IT.search(text))


def _would_replace(turn: Turn, message: Message, held: Reservation) -> bool:
    draft = draft_in(turn.slots)
    read_into(draft, message, None, turn.business, turn.written_at.date())
    check(draft, turn.business, turn.now)
    is_another = draft.missing(turn.business) or departs_from(draft, held, turn.business)
    return message.intent == "change_booking" or bool(is_another)


def _is_recent(turn: Turn, reservation: Reservation | None) -> bool:
    """Whether the values left from before are still what the customer has in mind."""
    if reservation and reservation.status == "expired" and reservation.held_until:
        return turn.now - reservation.held_until < turn.business.away
    return turn.question is not None and not turn.was_away


def _after_payment(turn: Turn, message: Message, paid: Reservation) -> None:
    draft = draft_in(turn.slots)
    reading = read_into(draft, message, None, turn.business, turn.written_at.date())
    is_whole = message.wanted("suite") and message.wanted("day")
    if message.intent == "change_booking" or _A_CHANGE.search(fold(message.text)):
        hand_off_paid_booking(turn)
    elif reading.understood and not departs_from(draft, paid, turn.business) and not draft.missing(turn.business):
        tell_paid(turn, paid)
        turn.say("say_one_more")
        turn.stop()
    elif message.intent == "inform" and not is_whole:
        offer_person(turn, turn.text("offer_booking_change"), "needs_person", "booking_change")
        turn.stop()
    else:
        start_afresh(turn)


def _take_up_offer(turn: Turn, message: Message) -> None:
    """After "Quer reservar a Stilo?", an answer such as "amanhã às 21h" is about the Stilo."""
    subject = turn.fresh_question.subject if turn.fresh_question else {}
    if (
        subject.get("form") == FORM
        and not _ANY_SUITE.search(fold(message.text))
        and not passes_over_the_usual(turn, message)
    ):
        draft = draft_in(turn.slots)
        read_into(draft, Message.from_json(subject["message"]), None, turn.business, turn.written_at.date())
        turn.slots.update(slots_of(draft))
