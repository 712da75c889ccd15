"""What a new request means for the booking that the conversation already has."""

from __future__ import annotations

from actions.core.guard import offer_person
from actions.core.turn import Turn
from actions.suites import after_sale, moving
from actions.suites.state import (
    FORM,
    is_stopped_by_the_bank,
    never_got_its_pix,
    start_afresh,
    stored_reservation,
    tell_paid,
)
from balcao.dialogue.question import Opening
from balcao.skills.suites.checking import check
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.reading import put_values, read_into
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.slots import draft_in, slots_of
from balcao.skills.suites.stay import departs_from, draft_of
from balcao.storage.bookings import Reservation


def prepare(turn: Turn, opening: Opening) -> None:
    if is_stopped_by_the_bank(turn):
        return
    reservation, mode = stored_reservation(turn), opening.mode
    if reservation and reservation.status == "held" and turn.message.has("payment_done"):
        reservation = turn.wait_for(turn.app.skill(Suites).payments.check_for_a_customer(reservation))
    if not opening.is_explicit and after_sale.note_late_arrival(turn):
        turn.stop()  # its hours say how late, and change nothing
    elif "replaces" in opening.values:
        moving.begin(turn, opening)
    elif reservation and reservation.status == "held":
        _before_payment(turn, opening, reservation)
    elif reservation and reservation.status == "confirmed" and reservation.ends_at > turn.now:
        _after_payment(turn, opening, reservation)
    elif mode == "change" and _has_only_a_booking_to_change(turn, reservation):
        moving.begin(turn, opening)
    elif reservation and reservation.is_sold:
        start_afresh(turn)
    elif mode == "change" and draft_in(turn.slots) == Draft() and not opening.statement.wanted("suite"):
        offer_person(turn, turn.text("nothing_to_change"), "needs_person", "booking_change")
        turn.stop()
    elif mode == "new" or not (mode == "resume" or _is_recent(turn, reservation)):
        start_afresh(turn)
    if not turn.is_over:
        _take_up_offer(turn, opening)


def _as_asked(turn: Turn, opening: Opening) -> tuple[Draft, bool]:
    """The draft that the request would leave, and whether it named any value."""
    draft = draft_in(turn.slots)
    put_values(draft, opening.values)
    return draft, read_into(draft, opening.statement, None, turn.business, turn.written_at.date()).understood


def _before_payment(turn: Turn, opening: Opening, held: Reservation) -> None:
    """Only a change that is asked for in so many words withdraws a Pix without a question."""
    stay, (draft, _) = turn.app.skill(Suites).describe.stay(held), _as_asked(turn, opening)
    check(draft, turn.business, turn.now)
    is_another = opening.mode == "change" or draft.missing(turn.business) or departs_from(draft, held, turn.business)
    if opening.mode == "another":
        turn.say("pay_this_one_first", stay=stay)
        turn.stop()
    elif is_another and not opening.is_explicit:
        agreed = opening.copy(update={"mode": "change", "is_explicit": True})
        turn.offer("form", turn.text("offer_to_replace", stay=stay), form=FORM, opening=agreed.dict(), withdraws=True)
        turn.stop()


def _after_payment(turn: Turn, opening: Opening, paid: Reservation) -> None:
    draft, names_values = _as_asked(turn, opening)
    if opening.mode == "another":
        start_afresh(turn, draft_of(paid, turn.business) if opening.is_explicit else None)
    elif opening.mode == "change":
        moving.begin(turn, opening)
    elif names_values and not departs_from(draft, paid, turn.business) and not draft.missing(turn.business):
        tell_paid(turn, paid)
        turn.say("say_one_more")
        turn.stop()
    elif opening.mode == "values" and not (opening.statement.wanted("suite") and opening.statement.wanted("day")):
        if turn.business.booking.changes:
            moving.begin(turn, opening)
        else:
            offer_person(turn, turn.text("offer_booking_change"), "needs_person", "booking_change")
            turn.stop()
    elif names_values and turn.business.booking.changes and _may_be_a_move(turn, opening, draft, paid):
        agreed = opening.copy(update={"mode": "change", "is_explicit": True})
        text = turn.text("offer_to_move", stay=turn.app.skill(Suites).describe.stay(paid))
        turn.offer("form", text, form=FORM, opening=agreed.dict())
        turn.stop()
    else:
        start_afresh(turn)


def _may_be_a_move(turn: Turn, opening: Opening, draft: Draft, paid: Reservation) -> bool:
    """It names no suite, or the booked one on its day. Taken for a new booking, a change would be paid for twice."""
    booked = draft_of(paid, turn.business)
    return not opening.statement.wanted("suite") or (draft.suite, draft.day) == (booked.suite, booked.day)


def _has_only_a_booking_to_change(turn: Turn, reservation: Reservation | None) -> bool:
    has_a_draft = draft_in(turn.slots) != Draft() and _is_recent(turn, reservation)
    return bool(turn.business.booking.changes and not has_a_draft and after_sale.bookings(turn))


def _is_recent(turn: Turn, reservation: Reservation | None) -> bool:
    """Whether the values left from before are still what the customer has in mind."""
    if reservation and reservation.status == "expired" and reservation.held_until:
        return turn.now - reservation.held_until < turn.business.away
    if reservation and never_got_its_pix(turn, reservation):
        return True
    return turn.question is not None and not turn.was_away


def _take_up_offer(turn: Turn, opening: Opening) -> None:
    """After "Quer reservar a Stilo?", "amanhã às 21h" is about the Stilo. One offered from memory needs a yes."""
    offer = turn.standing_question
    if offer is None or offer.subject.get("form") != FORM:
        return
    wants_any = opening.mode == "new" and any(each.value == "suite" for each in opening.statement.wanted("field"))
    if turn.message.has("affirm") or not (wants_any or offer.subject.get("is_remembered")):
        draft = draft_in(turn.slots)
        put_values(draft, offer.opening.values)
        turn.slots.update(slots_of(draft))
