"""The conversation's draft and reservation, and telling the customer where they stand."""

from __future__ import annotations

from actions.core.guard import fall_silent, hand_off
from actions.core.turn import Turn
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.slots import ACCEPTANCE, RESERVATION, slots_of
from balcao.storage.tables import Reservation

FORM = "suite_form"


def stored_reservation(turn: Turn) -> Reservation | None:
    return turn.app.suites.reservations.get(turn.conversation, turn.slots.get(RESERVATION))


async def current_reservation(turn: Turn) -> Reservation | None:
    """A hold past its time is first settled with the bank, so "held" means that the Pix can be paid."""
    reservation = stored_reservation(turn)
    if reservation and reservation.status == "held" and reservation.held_until and reservation.held_until <= turn.now:
        return await turn.app.suites.payments.check_for_a_customer(reservation)
    return reservation


def take_up_the_kept_pix(turn: Turn) -> None:
    """The slot that named it was erased, but "já paguei" is still about it."""
    if not (turn.form or turn.slots.get(RESERVATION)) and (erasure := turn.app.privacy.under_way(turn.conversation)):
        turn.slots[RESERVATION] = next(reversed(erasure.reservations), None)


def start_afresh(turn: Turn, draft: Draft | None = None) -> None:
    turn.slots.update(slots_of(draft or Draft()), **{RESERVATION: None, ACCEPTANCE: None})


async def withdraw(turn: Turn, reservation: Reservation) -> None:
    """Remove an unpaid charge. If it turns out to have been paid, a person takes over."""
    reservation = await turn.app.suites.payments.withdraw(reservation)
    if reservation.has_money:
        turn.unsay()
        tell_paid(turn, reservation)
        if not turn.is_over:
            hand_off_paid_booking(turn)
    else:
        turn.slots[RESERVATION] = None
        turn.say("old_pix_withdrawn")


def hand_off_paid_booking(turn: Turn) -> None:
    hand_off(turn, "needs_person", "booking_change", notice="handoff_paid_booking")


def tell_paid(turn: Turn, reservation: Reservation) -> None:
    """This takes the place of the announcement in the outbox, if that has not gone out yet."""
    waiting = turn.app.outbox.take(turn.conversation, key_prefix=f"{reservation.id}:")
    if reservation.status == "confirmed":
        turn.write(turn.app.suites.describe.confirmation(reservation))
        turn.replies[-1]["pix"] = {"reference": reservation.id}
    elif waiting and (note := waiting[-1].custom):
        turn.write(waiting[-1].text)
        fall_silent(turn, note)
    else:
        hand_off(turn, "needs_person", "payment", notice="handoff_payment_in_review")


def drop_expiry_notice(turn: Turn, reservation: Reservation) -> None:
    turn.app.outbox.take(turn.conversation, key_prefix=f"{reservation.id}:expired")


def tell_expired(turn: Turn, reservation: Reservation) -> None:
    drop_expiry_notice(turn, reservation)
    turn.say("pix_had_expired", stay=turn.app.suites.describe.stay(reservation))


def send_code(turn: Turn, reservation: Reservation, response: str) -> None:
    charge, describe = reservation.charge, turn.app.suites.describe
    assert charge is not None
    assert charge.code is not None, "an open charge always has a verified code"
    until = describe.hour(charge.expires_at)
    turn.say(response, stay=describe.stay(reservation), until=until, **describe.amounts(reservation))
    pix = {"code": charge.code, "reference": reservation.id, "centavos": int(reservation.amount_due.scaleb(2))}
    turn.send_alone(
        text=charge.code if turn.business.pix.code_style == "plain" else f"```\n{charge.code}\n```", pix=pix
    )
