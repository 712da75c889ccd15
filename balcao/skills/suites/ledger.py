"""What the bank's word on a charge does to its reservation. Only this module confirms a booking."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import bindparam, update
from sqlalchemy.orm import Session

from balcao.brazil.money import format_reais
from balcao.business import Business, Topic
from balcao.clock import Clock
from balcao.services import inter
from balcao.skills.handoff.queue import HandoffQueue
from balcao.skills.handoff.summary import Case
from balcao.skills.suites.availability import Availability
from balcao.skills.suites.bank_return import BankReturn
from balcao.skills.suites.describing import Describer
from balcao.skills.suites.refunds import Refunds
from balcao.storage.bookings import NOTHING, UNKNOWN_SUITE, Charge, Reservation
from balcao.storage.database import Database
from balcao.storage.locks import keep_to
from balcao.storage.outbox import Outbox
from balcao.wording import Wording

POLL_EVERY = timedelta(seconds=10)
RETRY_AFTER = timedelta(seconds=15)
LAST_LOOK = timedelta(minutes=10)  # for a payment that the bank is slow to show
SILENCE_WORTH_TELLING = timedelta(seconds=30)  # past a Pix's deadline
IN_TIME = timedelta(minutes=2)  # past it too, for a payment begun in the last second
_POLL_AGAIN = (
    update(Charge.__table__)
    .filter_by(txid=bindparam("polled"), status="open", expires_at=bindparam("deadline"), unanswered_at=None)
    .values(check_at=bindparam("next_poll"))
)


@dataclass(frozen=True)
class Ledger:
    """Each change is stored together with the message that announces it, so each is announced once.

    A hold whose code may have reached the customer is freed only by the bank's own word.
    """

    database: Database
    outbox: Outbox
    handoffs: HandoffQueue
    refunds: Refunds
    bank_return: BankReturn
    describe: Describer
    business: Callable[[], Business]
    clock: Clock
    say: Wording

    def opened(self, reservation_id: str, at_bank: inter.Charge, verified_code: str) -> Reservation:
        with self.database.recording() as session:
            reservation, charge = _load(session, reservation_id)
            if charge.status == "creating":
                charge.status, charge.code = "open", verified_code
                charge.expires_at = reservation.held_until = at_bank.expires_at
                charge.check_at = self.clock.now() + POLL_EVERY
            return reservation

    def give_up(self, reservation_id: str, unless_open: bool = False) -> Reservation:
        """Store the intent to remove a charge. The hold stays until the bank has answered."""
        with self.database.recording() as session:
            reservation, charge = _load(session, reservation_id)
            if charge.status == "creating" or (charge.status == "open" and not unless_open):
                charge.status, charge.check_at = "removing", self.clock.now() + RETRY_AFTER
            return reservation

    def bank_said(self, reservation_id: str, at_bank: inter.Charge | None, asked_at: datetime) -> Reservation:
        """None is a charge that the bank does not know. An answer asked for before the deadline cannot end it."""
        with self.database.recording() as session:
            reservation, charge = _load(session, reservation_id)
            if charge.status == "paid":
                return reservation
            now, is_gone = self.clock.now(), at_bank.is_removed if at_bank else charge.status != "creating"
            if at_bank and at_bank.payments:
                self._receive(session, reservation, charge, at_bank)
            elif is_gone or asked_at >= charge.expires_at:
                self._free(session, reservation, charge)
                if charge.code is None and charge.status != "closed":
                    self.bank_return.keep_the_promise(session, reservation)
                last_look = charge.expires_at + LAST_LOOK
                charge.status, charge.check_at = "closed", last_look if now < last_look and not is_gone else None
            elif charge.status != "closed":
                charge.check_at = min(now + POLL_EVERY, charge.expires_at)
                if charge.status == "removing":
                    self._free_if_never_sent(session, reservation, charge)
                    return reservation
            if charge.unanswered_at:
                charge.unanswered_at = None
                outcome = self.say("staff_bank_answered", reservation=self.describe.for_staff(reservation))
                self.handoffs.notify(session, reservation.conversation, "payment", {"summary": outcome})
            return reservation

    def polled(self, charge: Charge, at_bank: inter.Charge | None, asked_at: datetime) -> None:
        """Nearly every poll finds an open charge still unpaid. That only sets the next, in one statement."""
        if at_bank and not (at_bank.payments or at_bank.is_removed) and asked_at < charge.expires_at:
            next_poll = min(self.clock.now() + POLL_EVERY, charge.expires_at)
            values = {"polled": charge.txid, "deadline": charge.expires_at, "next_poll": next_poll}
            with self.database.engines.brief.begin() as connection:
                if connection.execute(_POLL_AGAIN, values).rowcount:
                    return
        self.bank_said(charge.reservation_id, at_bank, asked_at)

    def bank_failed(self, reservation_id: str) -> Reservation:
        """The charge is asked about until the bank answers."""
        with self.database.recording() as session:
            reservation, charge = _load(session, reservation_id)
            now = self.clock.now()
            if charge.status != "paid":
                charge.check_at = now + RETRY_AFTER
            if charge.status == "removing" or now >= charge.expires_at:
                self._free_if_never_sent(session, reservation, charge)
            is_overdue = charge.status == "open" and now >= charge.expires_at + SILENCE_WORTH_TELLING
            if is_overdue and (charge.unanswered_at is None or charge.unanswered_at < charge.expires_at):
                self._note_the_silence(session, reservation, charge)
                if not self.handoffs.is_open(session, reservation.conversation):
                    self.outbox.announce(session, reservation, "unanswered", self.describe.unanswered(reservation))
            return reservation

    def left_unanswered(self, reservation_id: str) -> Reservation:
        """For a customer who is waiting, and is told in the reply."""
        with self.database.recording() as session:
            reservation, charge = _load(session, reservation_id)
            if reservation.status == "held":
                self._note_the_silence(session, reservation, charge)
                self.outbox.take_in(session, reservation.conversation, key_prefix=f"{reservation.id}:unanswered")
            return reservation

    def confirm(self, session: Session, reservation: Reservation) -> None:
        """A move frees the old booking in this same step, and whatever was paid above the summary is owed back."""
        is_new = reservation.confirmed_at is None  # or a restore had put it in review
        excess = (reservation.amount_paid or NOTHING) - reservation.amount_due - reservation.refunded
        if is_new and (replaced := _replaced_by(session, reservation)):
            reservation.take_the_place_of(replaced)
            if replaced.status == "moved":
                self.outbox.drop_news(session, replaced)
                summary = self.say("staff_move", old=self.describe.stay(replaced), **self.describe.values(reservation))
                self.handoffs.notify(session, reservation.conversation, "booking", {"summary": summary})
        reservation.confirm(self.clock.now())
        if is_new:
            self.refunds.owe(session, reservation, reservation.refund_due, "move")
            self.refunds.owe(session, reservation, excess, "excess")

    def found_refunded(self, session: Session, reservation: Reservation) -> None:
        """It was cancelled or moved after the backup, and only a person can find out which."""
        if reservation.status == "confirmed" and reservation.ends_at > self.clock.now():
            reservation.put_in_review("refunded_since", is_restored=True)
            case = Case("needs_person", "payment", done=[self.describe.for_staff(reservation)])
            case.failed.append(self.say("staff_refunded_since", refund=format_reais(reservation.refunded)))
            self.handoffs.open(session, reservation.conversation, case)

    def _note_the_silence(self, session: Session, reservation: Reservation, charge: Charge) -> None:
        if charge.unanswered_at is None:
            summary = self.say("staff_bank_silent", reservation=self.describe.for_staff(reservation))
            self.handoffs.notify(session, reservation.conversation, "payment", {"summary": summary})
        charge.unanswered_at = self.clock.now()

    def _free_if_never_sent(self, session: Session, reservation: Reservation, charge: Charge) -> None:
        """Nobody can pay a code that they were never given."""
        if charge.code is None and not reservation.is_restored:
            self._free(session, reservation, charge)

    def _free(self, session: Session, reservation: Reservation, charge: Charge) -> None:
        if reservation.status != "held":
            return
        if charge.status == "open":
            reservation.expire()
        else:
            reservation.withdraw()
        stay, was_promised = self.describe.stay(reservation), charge.unanswered_at is not None
        if charge.status != "open":
            if was_promised and charge.code:
                lines = [
                    self.say("move_withdrawn" if reservation.replaces else "pix_withdrawn_at_last", stay=stay),
                    *self._what_stands(session, reservation),
                ]
                self.outbox.announce(session, reservation, "withdrawn", "\n".join(lines))
        elif was_promised or not self.handoffs.is_open(session, reservation.conversation):
            news = "pix_expired_unsent" if self.outbox.never_sent_its_code(session, reservation) else "pix_expired"
            news = "move_expired" if reservation.replaces else news
            lines = [self.say(news, stay=stay), *self._what_stands(session, reservation)]
            self.outbox.announce(session, reservation, "expired", "\n".join(lines))

    def _what_stands(self, session: Session, unpaid: Reservation) -> list[str]:
        booked = _replaced_by(session, unpaid)
        return [self.say("booking_stands", stay=self.describe.stay(booked))] if booked and booked.is_sold else []

    def _receive(self, session: Session, reservation: Reservation, charge: Charge, at_bank: inter.Charge) -> None:
        now, was_given_up = self.clock.now(), charge.status == "removing" and charge.unanswered_at is not None
        charge.status, charge.check_at = "paid", None
        charge.amount_paid = at_bank.amount_paid
        charge.paid_at = max(payment.paid_at for payment in at_bank.payments)
        if problem := self._obstacle(session, reservation, charge):
            self._leave_unconfirmed(session, reservation, problem)
            return
        self.confirm(session, reservation)
        if reservation.ends_at <= now:
            self._call_a_person(session, reservation, "after_the_stay", "payment")
        elif was_given_up:
            self._call_a_person(session, reservation, "before_withdrawal", "booking_change")
        else:
            self.outbox.announce(session, reservation, "paid", self.describe.confirmation(reservation))

    def _leave_unconfirmed(self, session: Session, reservation: Reservation, problem: str) -> None:
        if problem in ("freed_hold", "no_unit") and self.refunds.are_automatic:
            reservation.turn_away()
            self.refunds.owe(session, reservation, reservation.refundable, "unusable")
            lines = [self.describe.turned_away(reservation), *self._what_stands(session, reservation)]
            self.outbox.announce(session, reservation, "paid", "\n".join(lines))
        else:
            reservation.put_in_review(problem)
            self._call_a_person(session, reservation, problem, "payment")

    def _obstacle(self, session: Session, reservation: Reservation, charge: Charge) -> str | None:
        """Paid in time, a booking stands however late that is learned, as long as there is a unit for it."""
        if reservation.is_restored:
            return "unknown_stay" if reservation.suite_id == UNKNOWN_SUITE else "restored"
        excess = (charge.amount_paid or NOTHING) - reservation.amount_due
        if excess < 0 or (excess > 0 and not self.refunds.are_automatic):
            return "wrong_amount"
        if reservation.status == "cancelled" or (charge.paid_at and charge.paid_at > charge.expires_at + IN_TIME):
            return "freed_hold"
        replaced = _replaced_by(session, reservation)
        if replaced and (replaced.status, replaced.refundable) != ("confirmed", reservation.credit):
            return "booking_changed"
        return None if Availability(session, self.business(), self.clock.now()).can_honour(reservation) else "no_unit"

    def _call_a_person(self, session: Session, reservation: Reservation, problem: str, topic: Topic) -> None:
        values = self.describe.values(reservation)
        case = Case("needs_person", topic, collected=[self.describe.stay(reservation)])
        case.done.append(self.describe.for_staff(reservation))
        case.failed.append(self.say(f"staff_{problem}", **values))
        text = f"{self.say(f'paid_{problem}', **values)} {self.handoffs.when_answered()}"
        note = self.handoffs.open(session, reservation.conversation, case)
        self.outbox.announce(session, reservation, "paid", text, note)


def _replaced_by(session: Session, reservation: Reservation) -> Reservation | None:
    return session.get(Reservation, reservation.replaces) if reservation.replaces else None


def _load(session: Session, reservation_id: str) -> tuple[Reservation, Charge]:
    reservation = session.get(Reservation, reservation_id)
    keep_to(session, reservation.conversation)
    return reservation, reservation.charge
