"""Money that is owed back: stored first, approved, and settled by the bank's word or the staff's."""

from __future__ import annotations

import uuid
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import Decimal

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.brazil.money import format_reais
from balcao.business import Business
from balcao.clock import Clock
from balcao.errors import BalcaoError, ServiceUnavailable
from balcao.services import inter
from balcao.skills.handoff.queue import HandoffQueue
from balcao.storage.bookings import Charge, Refund, RefundReason, Reservation
from balcao.storage.database import Database
from balcao.storage.locks import keep_to
from balcao.storage.outbox import Outbox
from balcao.wording import Wording

SOONEST_LOOK, LATEST_LOOK = timedelta(seconds=3), timedelta(minutes=10)
DELAY_WORTH_TELLING = timedelta(minutes=30)
_COLUMNS = Refund.__table__.c


@dataclass(frozen=True)
class Refunds:
    database: Database
    outbox: Outbox
    handoffs: HandoffQueue
    business: Callable[[], Business]
    clock: Clock
    say: Wording

    @property
    def are_automatic(self) -> bool:
        policy = self.business().booking.changes
        return policy is not None and policy.refund == "auto"

    def owe(self, session: Session, reservation: Reservation, amount: Decimal, reason: RefundReason) -> None:
        """One refund for each Pix that it takes, the newest first, and none above what is left of its Pix."""
        for charge in _paid_charges(session, reservation):
            taken = sum(each.amount for each in _of_charge(session, charge.txid) if each.status != "declined")
            if (part := min(amount, (charge.amount_paid or Decimal(0)) - taken)) > 0:
                amount -= part
                refund = self._add(reservation, charge.txid, part, reason)
                if self.are_automatic:
                    refund.approve(self.clock.now())
                else:
                    self._tell_staff(session, refund)
        if amount > 0:
            raise BalcaoError("A devolução passaria do que foi recebido.")

    # The staff

    def listed(self, closed_since: datetime | None = None) -> list[Refund]:
        """Those that are not settled, oldest first, and those settled since then."""
        wanted = _COLUMNS.status.in_(Refund.OPEN)
        wanted = wanted | (_COLUMNS.closed_at >= closed_since) if closed_since else wanted
        with self.database.reading() as session:
            return list(session.scalars(select(Refund).where(wanted).order_by(Refund.owed_at, Refund.id)))

    def approve(self, refund_id: str) -> Refund:
        with self.database.writing() as session:
            refund = _for_the_staff(session, refund_id)
            refund.approve(self.clock.now())
            return refund

    def made_by_hand(self, refund_id: str) -> None:
        with self.database.writing() as session:
            refund = _for_the_staff(session, refund_id)
            refund.close("by_hand", self.clock.now())
            self._tell_customer(session, refund)

    def decline(self, refund_id: str) -> None:
        with self.database.writing() as session:
            refund = _for_the_staff(session, refund_id)
            refund.close("declined", self.clock.now())
            self._tell_customer(session, refund)

    def for_staff(self, refund: Refund) -> str:
        response = "staff_refund_slow" if refund.is_with_the_bank else f"staff_refund_{refund.status}"
        return self.say(response, why=self.reason_of(refund), problem=refund.problem, **_values(refund))

    def reason_of(self, refund: Refund) -> str:
        return self.say(f"staff_refund_for_{refund.reason}")

    # The bank

    def clear_to_send(self, refund_id: str, payment: inter.Payment) -> Refund | None:
        """None if what the bank shows of the Pix settles the refund, or stops it."""
        with self.database.recording() as session:
            refund = _load(session, refund_id)
            if not refund.is_with_the_bank:
                return None
            refund.end_to_end_id = payment.end_to_end_id
            found = self.reconcile(session, payment)
            if at_bank := next((each for each in payment.refunds if each.id == refund.bank_id), None):
                self._follow(session, refund, at_bank)
            elif found:
                amount = format_reais(sum((each.amount for each in found), Decimal(0)))
                self._fail(session, refund, self.say("staff_refund_found", amount=amount))
            elif refund.amount > payment.refundable:
                self._fail(session, refund, self.say("staff_refund_too_much", left=format_reais(payment.refundable)))
            else:
                return refund
            return None

    def reconcile(self, session: Session, payment: inter.Payment) -> list[Refund]:
        """Record the bank's refunds of a Pix that have no record here, and return them.

        They were made in the bank's app, or lost in a restore. One for the very amount that is owed is that refund.
        """
        charge, found = session.get(Charge, payment.txid), []
        if charge is None:
            return []
        ours, there = _of_charge(session, charge.txid), {each.id for each in payment.refunds if not each.has_failed}
        for at_bank in payment.refunds:
            if at_bank.has_failed or any(each.bank_id == at_bank.id for each in ours):
                continue
            unsent = (each for each in ours if each.bank_id not in there and each.status != "declined")
            refund = next((each for each in unsent if each.amount == at_bank.amount), None)
            if refund is None:
                refund = self._add(_holder_of(session, charge), charge.txid, at_bank.amount, "found")
                found.append(refund)
            refund.bank_id, refund.end_to_end_id = at_bank.id, payment.end_to_end_id
            if refund.needs_the_staff:
                refund.approve(self.clock.now())
        return found

    def bank_said(self, refund_id: str, at_bank: inter.Refund) -> None:
        with self.database.recording() as session:
            refund = _load(session, refund_id)
            if refund.is_with_the_bank and refund.bank_id == at_bank.id:
                self._follow(session, refund, at_bank)

    def bank_refused(self, refund_id: str, problem: str) -> None:
        """Only for a refund that the bank is known not to have."""
        with self.database.recording() as session:
            refund = _load(session, refund_id)
            if refund.status == "approved":
                self._fail(session, refund, problem)

    def bank_failed(self, refund_id: str, error: BalcaoError) -> None:
        """Once the money may have gone, the refund stays with the bank until it answers."""
        with self.database.recording() as session:
            refund = _load(session, refund_id)
            if refund.is_with_the_bank and refund.end_to_end_id is None and not isinstance(error, ServiceUnavailable):
                self._fail(session, refund, str(error))
            elif refund.is_with_the_bank:
                self._look_again(session, refund)

    def _follow(self, session: Session, refund: Refund, at_bank: inter.Refund) -> None:
        if at_bank.is_returned:
            refund.close("returned", self.clock.now())
            self._tell_customer(session, refund)
        elif at_bank.has_failed and refund.reason == "found":
            refund.close("declined", self.clock.now())
        elif at_bank.has_failed:
            refund.bank_id = uuid.uuid4().hex  # the bank takes an id once
            self._fail(session, refund, at_bank.why or self.say("staff_refund_not_made"))
        else:
            refund.status = "processing"
            self._look_again(session, refund)

    def _look_again(self, session: Session, refund: Refund) -> None:
        now = self.clock.now()
        waited = now - (refund.approved_at or now)
        refund.check_at = now + min(max(waited / 4, SOONEST_LOOK), LATEST_LOOK)
        if waited >= DELAY_WORTH_TELLING and refund.warned_at is None:
            refund.warned_at = now
            self._tell_staff(session, refund)

    def _fail(self, session: Session, refund: Refund, problem: str) -> None:
        refund.status, refund.problem, refund.check_at = "failed", problem, None
        self._tell_staff(session, refund)
        self._tell_customer(session, refund)

    def _add(self, reservation: Reservation, txid: str, amount: Decimal, reason: RefundReason) -> Refund:
        name, now = uuid.uuid4().hex, self.clock.now()
        refund = Refund(id=name, bank_id=name, txid=txid, amount=amount, reason=reason, status="awaiting", owed_at=now)
        reservation.refunds.append(refund)
        return refund

    def _tell_staff(self, session: Session, refund: Refund) -> None:
        self.handoffs.notify(session, refund.reservation.conversation, "refund", {"summary": self.for_staff(refund)})

    def _tell_customer(self, session: Session, refund: Refund) -> None:
        if refund.reason != "found":
            text = self.say(f"refund_{refund.status}", **_values(refund))
            self.outbox.announce_refund(session, refund, text)


def _values(refund: Refund) -> dict[str, str]:
    return {"id": refund.reservation.id, "refund": format_reais(refund.amount), "txid": refund.txid}


def _load(session: Session, refund_id: str) -> Refund:
    refund: Refund = session.get(Refund, refund_id)
    keep_to(session, refund.reservation.conversation)
    return refund


def _for_the_staff(session: Session, refund_id: str) -> Refund:
    refund: Refund | None = session.get(Refund, refund_id)
    if refund is None or not refund.needs_the_staff:
        raise BalcaoError("Essa devolução não espera mais pela equipe.")
    return refund


def _of_charge(session: Session, txid: str) -> Sequence[Refund]:
    return list(session.scalars(select(Refund).filter_by(txid=txid).order_by(Refund.owed_at, Refund.id)))


def _paid_charges(session: Session, reservation: Reservation | None) -> Iterator[Charge]:
    """Its own, then those of the reservations whose place it took."""
    while reservation:
        if reservation.charge and reservation.was_paid:
            yield reservation.charge
        took_over = reservation.replaces and reservation.confirmed_at
        reservation = session.get(Reservation, reservation.replaces) if took_over else None


def _holder_of(session: Session, charge: Charge) -> Reservation:
    """The reservation that the charge's money is on by now."""
    holder: Reservation = session.get(Reservation, charge.reservation_id)
    confirmed = select(Reservation).where(Reservation.__table__.c.confirmed_at.is_not(None))
    while later := session.scalar(confirmed.filter_by(replaces=holder.id)):
        holder = later
    return holder
