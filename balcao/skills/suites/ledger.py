"""What the bank's word on a charge does to its reservation. Only this module confirms a booking."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy.orm import Session

from balcao.brazil.money import format_reais
from balcao.business import Business
from balcao.clock import Clock
from balcao.services import inter
from balcao.skills.handoff.queue import HandoffQueue
from balcao.skills.handoff.summary import Case
from balcao.skills.suites.availability import HOLD_GRACE, Availability
from balcao.skills.suites.describing import Describer
from balcao.storage.database import Database
from balcao.storage.outbox import Outbox
from balcao.storage.tables import Charge, Reservation
from balcao.wording import Wording

POLL_EVERY = timedelta(seconds=10)
RETRY_AFTER = timedelta(seconds=15)
LAST_LOOK = timedelta(minutes=10)  # for a payment that the bank is slow to show


@dataclass(frozen=True)
class Ledger:
    """Each change is stored together with the message that announces it, so each is announced once."""

    database: Database
    outbox: Outbox
    handoffs: HandoffQueue
    describe: Describer
    business: Callable[[], Business]
    clock: Clock
    say: Wording

    def opened(self, reservation_id: str, at_bank: inter.Charge, verified_code: str) -> Reservation:
        with self.database.writing() as session:
            reservation, charge = _load(session, reservation_id)
            if charge.status == "creating":
                charge.status, charge.code = "open", verified_code
                charge.expires_at = reservation.held_until = at_bank.expires_at
                charge.check_at = self.clock.now() + POLL_EVERY
            return reservation

    def give_up(self, reservation_id: str, unless_open: bool = False) -> Reservation:
        """Store the intent to remove a charge. The hold stays until the bank has been asked."""
        with self.database.writing() as session:
            reservation, charge = _load(session, reservation_id)
            if charge.status == "creating" or (charge.status == "open" and not unless_open):
                charge.status, charge.check_at = "removing", self.clock.now() + RETRY_AFTER
            return reservation

    def bank_said(self, reservation_id: str, at_bank: inter.Charge | None) -> Reservation:
        """None is a charge that the bank does not know."""
        with self.database.writing() as session:
            reservation, charge = _load(session, reservation_id)
            if charge.status == "paid":
                return reservation
            if at_bank and (at_bank.is_paid or at_bank.payments):
                self._receive(session, reservation, charge, at_bank)
                return reservation
            now = self.clock.now()
            is_gone = at_bank.is_removed if at_bank else charge.status != "creating"
            if is_gone or now >= charge.expires_at:
                self._free(session, reservation, charge)
                charge.status = "closed"
                last_look = charge.expires_at + LAST_LOOK
                charge.check_at = last_look if now < last_look and not is_gone else None
            else:
                charge.check_at = min(now + POLL_EVERY, charge.expires_at)
                if charge.status == "removing":
                    self._free(session, reservation, charge)
            return reservation

    def bank_failed(self, reservation_id: str) -> Reservation:
        """A hold does not wait for a bank that is down. The charge is asked about until it answers."""
        with self.database.writing() as session:
            reservation, charge = _load(session, reservation_id)
            if charge.status != "paid":
                charge.check_at = self.clock.now() + RETRY_AFTER
                if charge.status == "removing" or self.clock.now() >= charge.expires_at + HOLD_GRACE:
                    self._free(session, reservation, charge)
            return reservation

    def _free(self, session: Session, reservation: Reservation, charge: Charge) -> None:
        if reservation.status != "held":
            return
        reservation.status = "expired" if charge.status == "open" else "cancelled"
        if reservation.status == "expired" and not self.handoffs.is_open(session, reservation.conversation):
            text = self.say("pix_expired", stay=self.describe.stay(reservation))
            self.outbox.add(session, f"{reservation.id}:expired", reservation.conversation, text)

    def _receive(self, session: Session, reservation: Reservation, charge: Charge, at_bank: inter.Charge) -> None:
        now = self.clock.now()
        charge.status, charge.check_at = "paid", None
        charge.amount_paid = at_bank.amount_paid
        charge.paid_at = max((payment.paid_at for payment in at_bank.payments), default=now)
        problem = None
        if at_bank.amount_paid != reservation.amount_due:
            problem = "wrong_amount"
        elif not self._still_has_its_unit(session, reservation, charge):
            problem = "freed_hold"
        if problem is None:
            reservation.status, reservation.confirmed_at = "confirmed", now
            text, custom = self.describe.confirmation(reservation), None
        else:
            reservation.status = "review"
            values = {"paid": format_reais(at_bank.amount_paid), **self.describe.amounts(reservation)}
            case = Case("needs_person", "payment", collected=[self.describe.stay(reservation)])
            case.done.append(self.describe.for_staff(reservation))
            case.failed.append(self.say(f"staff_{problem}", **values))
            text = f"{self.say(f'paid_{problem}', **values)} {self.handoffs.when_answered()}"
            custom = self.handoffs.open(session, reservation.conversation, case)
        confirms = None if problem else reservation.id
        self.outbox.add(session, f"{reservation.id}:paid", reservation.conversation, text, custom, confirms=confirms)

    def _still_has_its_unit(self, session: Session, reservation: Reservation, charge: Charge) -> bool:
        """Paid in time but heard of late, a booking stands if nobody has taken the unit meanwhile."""
        if reservation.status != "held" or (charge.paid_at and charge.paid_at > charge.expires_at + HOLD_GRACE):
            return False
        now = self.clock.now()
        return now < charge.expires_at + HOLD_GRACE or Availability(session, self.business(), now).has_room(
            reservation.suite, reservation.starts_at, reservation.ends_at, besides=reservation.id
        )


def _load(session: Session, reservation_id: str) -> tuple[Reservation, Charge]:
    reservation = session.get(Reservation, reservation_id)
    return reservation, reservation.charge
