"""The conversation's draft and reservation, and telling the customer where they stand."""

from __future__ import annotations

from datetime import timedelta

from actions.core.guard import fall_silent, hand_off, offer_person
from actions.core.turn import Turn
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.slots import ACCEPTANCE, RESERVATION, slots_of
from balcao.storage.bookings import Reservation

FORM = "suite_form"


def stored_reservation(turn: Turn) -> Reservation | None:
    return turn.app.skill(Suites).reservations.get(turn.conversation, turn.slots.get(RESERVATION))


def is_stopped_by_the_bank(turn: Turn) -> bool:
    """Settle each Pix that ran out or is being withdrawn, so that from here on "held" means that it can be paid.

    True if the customer was told instead that the bank has not answered, or that a forgotten one was paid.
    """
    suites = turn.app.skill(Suites)
    for waiting in suites.reservations.awaiting_the_bank(turn.conversation):
        reservation = turn.wait_for(suites.payments.check_for_a_customer(waiting))
        if reservation.status == "held":
            turn.write(suites.describe.unanswered(reservation))
        elif reservation.was_paid and (reservation.id != turn.slots.get(RESERVATION) or _was_withdrawn(waiting)):
            tell_paid(turn, reservation)
        else:
            continue
        leave_the_form(turn)
        return True
    return False


def _was_withdrawn(reservation: Reservation) -> bool:
    return reservation.charge is not None and reservation.charge.status == "removing"


def never_got_its_pix(turn: Turn, reservation: Reservation) -> bool:
    """The customer said yes to it lately, and the bank failed. They may well want it still."""
    charge = reservation.charge
    is_recent = turn.now - reservation.quoted_at < timedelta(days=1)
    return reservation.status == "cancelled" and charge is not None and charge.code is None and is_recent


def leave_the_form(turn: Turn) -> None:
    if turn.form == FORM and not turn.is_over:
        turn.forget_question()
        turn.stop()


def take_up_the_kept_pix(turn: Turn) -> None:
    """The slot that named it was erased, but "já paguei" is still about it."""
    if not (turn.form or turn.slots.get(RESERVATION)) and (erasure := turn.app.privacy.under_way(turn.conversation)):
        turn.slots[RESERVATION] = next(reversed(erasure.reservations), None)


def start_afresh(turn: Turn, draft: Draft | None = None) -> None:
    turn.slots.update(slots_of(draft or Draft()), **{RESERVATION: None, ACCEPTANCE: None})


def withdraw(turn: Turn, reservation: Reservation) -> bool:
    """Whether the bank removed the charge. If it turns out to have been paid, a person takes over."""
    reservation = turn.wait_for(turn.app.skill(Suites).payments.withdraw(reservation))
    if reservation.is_sold or reservation.was_paid:
        turn.unsay()
        tell_paid(turn, reservation)
        if reservation.is_sold and not turn.is_over:
            hand_off_paid_booking(turn)
        return False
    if reservation.status == "held":
        turn.write(turn.app.skill(Suites).describe.unanswered(reservation))
        return False
    turn.app.outbox.take(turn.conversation, key_prefix=f"{reservation.id}:")
    turn.slots[RESERVATION] = None
    turn.say("old_pix_withdrawn")
    return True


def hand_off_paid_booking(turn: Turn) -> None:
    hand_off(turn, "needs_person", "booking_change", notice="handoff_paid_booking")


def tell_the_limit(turn: Turn) -> None:
    start_afresh(turn)
    offer_person(turn, turn.text("too_many_unpaid", count=turn.business.booking.max_unpaid), "needs_person")
    turn.stop()


def tell_paid(turn: Turn, reservation: Reservation) -> None:
    """This takes the place of the announcement in the outbox, if that has not gone out yet."""
    waiting = turn.app.outbox.take(turn.conversation, key_prefix=f"{reservation.id}:")
    describe = turn.app.skill(Suites).describe
    if waiting and (note := waiting[-1].custom):
        turn.write(waiting[-1].text)
        fall_silent(turn, note)
    elif reservation.status == "confirmed":
        turn.write(describe.confirmation(reservation))
        if reservation.was_paid:
            turn.replies[-1]["pix"] = {"reference": reservation.id}
    elif reservation.status == "turned_away":
        turn.write(describe.turned_away(reservation))
    else:
        hand_off(turn, "needs_person", "payment", notice="handoff_payment_in_review")


def drop_expiry_notice(turn: Turn, reservation: Reservation) -> None:
    turn.app.outbox.take(turn.conversation, key_prefix=f"{reservation.id}:expired")


def tell_expired(turn: Turn, reservation: Reservation) -> None:
    drop_expiry_notice(turn, reservation)
    suites = turn.app.skill(Suites)
    if booked := suites.reservations.get(turn.conversation, reservation.replaces):
        turn.say("move_expired")
        turn.say("booking_stands", stay=suites.describe.stay(booked))
    else:
        turn.say("pix_had_expired", stay=suites.describe.stay(reservation))


def invite_to_pay(turn: Turn, reservation: Reservation, response: str) -> None:
    """A connector drops it if the Pix has ended by the time that it can be sent."""
    assert reservation.held_until is not None
    describe = turn.app.skill(Suites).describe
    turn.say(response, until=describe.hour(reservation.held_until), **describe.values(reservation))
    turn.replies[-1]["invites_to_pay"] = reservation.id


def send_code(turn: Turn, reservation: Reservation, response: str) -> None:
    charge = reservation.charge
    assert charge is not None
    assert charge.code is not None, "an open charge always has a verified code"
    invite_to_pay(turn, reservation, response)
    pix = {"code": charge.code, "reference": reservation.id, "centavos": int(reservation.amount_due.scaleb(2))}
    turn.send_alone(
        text=charge.code if turn.business.pix.code_style == "plain" else f"```\n{charge.code}\n```", pix=pix
    )
