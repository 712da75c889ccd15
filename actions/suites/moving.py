"""The suite form at work on a confirmed booking. Its draft names the booking that it would replace."""

from __future__ import annotations

from actions.core.turn import Turn
from actions.suites import after_sale, state
from balcao.dialogue.question import Opening
from balcao.skills.suites.changes import is_in_time, may_move
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.stay import Stay, draft_of, stay_of
from balcao.storage.bookings import Reservation


def begin(turn: Turn, opening: Opening) -> None:
    picked = (each for each in after_sale.bookings(turn) if each.id == opening.values.get("replaces"))
    if booked := next(picked, None) or after_sale.choose(turn, opening):
        draft = draft_of(booked, turn.business)
        draft.replaces, draft.booked_arrival = booked.id, booked.starts_at
        if draft.day and draft.checkout:
            draft.nights = (draft.checkout - draft.day).days  # so that a new check-in takes the whole stay along
        state.start_afresh(turn, draft)


def booking_of(turn: Turn, draft: Draft) -> Reservation | None:
    """None if the draft moves none, or that booking no longer stands."""
    booked = turn.app.skill(Suites).reservations.get(turn.conversation, draft.replaces)
    return booked if booked and booked.status == "confirmed" and booked.ends_at > turn.now else None


def is_stopped(turn: Turn, draft: Draft) -> bool:
    """True if the customer was told that it cannot be done here."""
    booked = booking_of(turn, draft)
    if booked is None:
        turn.say("booking_is_gone")
        state.start_afresh(turn)
        state.leave_the_form(turn)
    elif _is_too_late(turn, draft, booked):
        after_sale.hand_off_too_late(turn, booked)
        state.start_afresh(turn)
    return turn.is_over


def _is_too_late(turn: Turn, draft: Draft, booked: Reservation) -> bool:
    """A later day is known to be, before the rest is asked for."""
    if stay := stay_of(draft, turn.business):
        return not (changes_nothing(turn, draft) or may_move(booked, stay, turn.business, turn.now))
    is_later = draft.day is not None and draft.day > booked.starts_at.astimezone(turn.business.zone).date()
    return is_later and not is_in_time(booked, turn.business, turn.now)


def changes_nothing(turn: Turn, draft: Draft) -> bool:
    booked, stay = booking_of(turn, draft), stay_of(draft, turn.business)
    if booked is None or stay is None:
        return False
    return stay.is_that_of(booked, turn.business) and Stay.of(booked).request in (None, stay.request)


def introduce(turn: Turn, draft: Draft) -> None:
    """Before asking what to change."""
    if booked := booking_of(turn, draft):
        turn.say("move_from", stay=turn.app.skill(Suites).describe.stay(booked))
        if not is_in_time(booked, turn.business, turn.now):
            turn.say("move_only_longer")


def say_it_was_dropped(turn: Turn, booked: Reservation) -> None:
    turn.say("move_dropped", stay=turn.app.skill(Suites).describe.stay(booked))
    turn.forget_question()
    turn.stop()
