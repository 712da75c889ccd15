"""The Pix of an accepted quote: send it, send it again, and say where the payment stands."""

from __future__ import annotations

from decimal import Decimal

from actions.answering import AnswersFirst
from actions.core.guard import ExplainedFailure, GuardedAction, offer_person
from actions.core.turn import Turn
from actions.suites import after_sale, state
from balcao.dialogue.question import RESUME
from balcao.errors import ServiceUnavailable
from balcao.skills.suites.reservations import QuoteLapsed, QuoteMismatch, TooManyUnpaid
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.slots import ACCEPTANCE, draft_in
from balcao.skills.suites.stay import stay_of
from balcao.storage.bookings import Reservation
from balcao.understanding.acts import Ask


class SendPix(GuardedAction):
    action_name = "action_send_pix"

    def handle(self, turn: Turn) -> None:
        accepted, turn.slots[ACCEPTANCE] = turn.slots[ACCEPTANCE], None
        if state.is_stopped_by_the_bank(turn):
            return
        before = state.stored_reservation(turn)
        stay = stay_of(draft_in(turn.slots), turn.business)
        if not accepted or before is None or before.id != accepted["reservation"]:
            raise QuoteMismatch("não há um resumo aceito para esta reserva")
        if before.status not in ("quoted", "expired", "cancelled"):
            _resend(turn, before, "pix_same_booking")
            return
        if turn.is_a_dry_run:
            turn.say(
                "dry_run_pix" if before.amount_due else "dry_run_booking",
                **turn.app.skill(Suites).describe.values(before),
            )
            state.start_afresh(turn)
            return
        turn.wait_for(turn.app.skill(Suites).feed_import.refresh(before.suite_id))
        if turn.is_being_taken_back():
            turn.start_form(state.FORM, RESUME)
            return
        try:
            if stay is None:  # the owner has closed its dates since the summary
                raise QuoteLapsed
            held = turn.app.skill(Suites).reservations.hold(
                turn.conversation, before.id, stay, Decimal(accepted["amount"])
            )
        except QuoteLapsed:
            turn.say("quote_checked_again")
            turn.start_form(state.FORM, RESUME)
            return
        except TooManyUnpaid:
            state.tell_the_limit(turn)
            return
        if held.status == "confirmed":
            state.tell_paid(turn, held)
        else:
            opened = _open_the_charge(turn, held, is_retry=False)
            state.send_code(turn, opened, "pix_for_a_move" if held.replaces else "pix")


def _open_the_charge(turn: Turn, held: Reservation, *, is_retry: bool) -> Reservation:
    suites = turn.app.skill(Suites)
    try:
        return turn.wait_for(suites.payments.open(held, is_retry=is_retry))
    except ServiceUnavailable as error:
        if not (promise := suites.bank_return.promise(held)):
            raise
        raise ExplainedFailure(f"{error}; {promise}", notice="bank_is_away") from error


class ResendPix(AnswersFirst):
    action_name = "action_resend_pix"

    def handle(self, turn: Turn) -> None:
        state.take_up_the_kept_pix(turn)
        if state.is_stopped_by_the_bank(turn):
            return
        reservation = state.stored_reservation(turn)
        if not (turn.business.booking.deposit_percent or (reservation and (reservation.charge or reservation.credit))):
            turn.say("rule_on_arrival")
        elif reservation and reservation.status not in ("quoted", "cancelled"):
            _resend(turn, reservation, "pix_again")
        elif turn.form:
            turn.say("no_pix_yet")
        elif reservation and state.never_got_its_pix(turn, reservation):
            turn.start_form(state.FORM, RESUME)
        else:
            turn.offer("form", turn.text("no_pix_offer_booking"), form=state.FORM, opening=RESUME.dict())


def _resend(turn: Turn, reservation: Reservation, response: str) -> None:
    """The bank is asked first, or a Pix that is paid would be called unpaid."""
    if reservation.charge and reservation.charge.status == "creating":
        reservation = _open_the_charge(turn, reservation, is_retry=True)
    elif reservation.status == "held":
        reservation = turn.wait_for(turn.app.skill(Suites).payments.check_for_a_customer(reservation))
    if reservation.awaits_the_bank(turn.now):
        turn.write(turn.app.skill(Suites).describe.unanswered(reservation))
    elif reservation.status == "held":
        state.send_code(turn, reservation, "pix_again_unanswered" if reservation.is_unanswered else response)
    else:
        _tell_outcome(turn, reservation)


class CheckPayment(AnswersFirst):
    action_name = "action_check_payment"

    def handle(self, turn: Turn) -> None:
        state.take_up_the_kept_pix(turn)
        before = state.stored_reservation(turn)
        if state.is_stopped_by_the_bank(turn):
            return
        reservation = state.stored_reservation(turn)
        if reservation is None or reservation.charge is None:
            if reservation and reservation.status == "confirmed":
                _tell_outcome(turn, reservation)
            elif turn.form and reservation and not _asks_of_the_booking(turn):
                turn.say("no_pix_yet")
            elif booked := after_sale.bookings(turn)[:1] if _asks_of_the_booking(turn) else []:
                turn.write(turn.app.skill(Suites).describe.detail(booked[0], "booking"))
            elif not (_asks_of_the_booking(turn) and after_sale.tell_it_was_cancelled(turn)):
                offer_person(turn, turn.text("no_payment_here"), "needs_person", "payment")
            return
        was_just_asked = before is not None and before.awaits_the_bank(turn.now)
        if reservation.charge.status != "paid" and not was_just_asked:
            reservation = turn.wait_for(turn.app.skill(Suites).payments.check_for_a_customer(reservation))
        if reservation.is_unanswered:
            turn.write(turn.app.skill(Suites).describe.unanswered(reservation))
        elif reservation.status == "held":
            state.invite_to_pay(turn, reservation, "not_paid_yet")
        elif reservation.status in ("expired", "cancelled"):
            state.drop_expiry_notice(turn, reservation)
            offer_person(turn, turn.text("not_paid_and_expired"), "needs_person", "payment")
        else:
            _tell_outcome(turn, reservation)


def _asks_of_the_booking(turn: Turn) -> bool:
    """ "Tá confirmada?" is no word of a payment."""
    return any(ask.detail == "booking" for ask in turn.message.all(Ask))


def _tell_outcome(turn: Turn, reservation: Reservation) -> None:
    if reservation.is_sold or reservation.was_paid:
        state.tell_paid(turn, reservation)
        state.leave_the_form(turn)
    else:
        state.tell_expired(turn, reservation)
        if not turn.form:
            turn.start_form(state.FORM, RESUME)
