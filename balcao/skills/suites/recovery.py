"""After a restore, the bank knows of sales that the database does not. Nothing is sold until they are back."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from balcao.background import repeat
from balcao.business import Business
from balcao.clock import Clock
from balcao.errors import ConfigurationError
from balcao.services import inter
from balcao.skills.suites.charge_notes import RESERVATION, stay_in
from balcao.skills.suites.ledger import Ledger
from balcao.skills.suites.stay import Stay
from balcao.storage.bookings import UNKNOWN_SUITE, Charge, Reservation, Restore
from balcao.storage.database import Database
from balcao.storage.off_loop import to_thread_uncancelled
from balcao.storage.privacy import UNIDENTIFIED
from balcao.wording import Wording

_TICK_SECONDS = 5
_BETWEEN_CLOCKS = timedelta(days=1)
_REFUNDABLE_FOR = timedelta(days=90)
_OUR_ID = re.compile(r"[2-9A-HJKMNP-Z]{8}")
_COLUMNS = Reservation.__table__.c
_UNPLACED = select(_COLUMNS.id).where(_COLUMNS.suite_id == UNKNOWN_SUITE, _COLUMNS.status.in_(("held", "review")))
_ANY_UNKNOWN = select(select(Restore.__table__).exists() | _UNPLACED.exists())


def has_unknown_sales(session: Session) -> bool:
    """The bank has not been asked yet, or it has a sale whose suite only the staff can find out."""
    return bool(session.scalar(_ANY_UNKNOWN))


@dataclass(frozen=True)
class Recovery:
    database: Database
    bank: Callable[[], inter.InterClient]
    ledger: Ledger
    business: Callable[[], Business]
    clock: Clock
    say: Wording

    def is_unfinished(self) -> bool:
        with self.database.reading() as session:
            return has_unknown_sales(session)

    async def run_forever(self) -> None:
        await repeat("recovery", self.run_once, _TICK_SECONDS)

    async def run_once(self) -> None:
        made_at = await asyncio.to_thread(self._backup_made_at)
        if made_at is None or not self.business().skills.suites:
            return
        first, last = sorted((made_at, self.clock.now()))
        if self._has_a_bank():
            await self._recover_sales(first - _BETWEEN_CLOCKS, last + _BETWEEN_CLOCKS)
            await self._recover_refunds(first - _BETWEEN_CLOCKS - _REFUNDABLE_FOR, last + _BETWEEN_CLOCKS)
        await to_thread_uncancelled(self._finish)

    def _backup_made_at(self) -> datetime | None:
        return min((restore.backup_made_at for restore in self.database.find(Restore)), default=None)

    def _finish(self) -> None:
        with self.database.writing() as session:
            session.execute(delete(Restore.__table__))

    def _has_a_bank(self) -> bool:
        try:
            self.bank()
        except ConfigurationError:
            if self.business().booking.deposit_percent:
                raise
            return False
        return True

    async def _recover_sales(self, since: datetime, until: datetime) -> None:
        """Each charge that was paid or can still be comes back as a hold. The poller's read then puts it in review."""
        for charge in await self.bank().list_charges(since, until):
            may_have_money = charge.is_paid or (charge.is_active and charge.expires_at > self.clock.now())
            reservation_id = self._reservation_of(charge)
            if (
                may_have_money
                and reservation_id
                and not await asyncio.to_thread(self.database.find, Charge, txid=charge.txid)
            ):
                whole = charge if charge.notes else await self.bank().get_charge(charge.txid) or charge
                await to_thread_uncancelled(self._bring_back, reservation_id, whole)

    async def _recover_refunds(self, since: datetime, until: datetime) -> None:
        for payment in await self.bank().list_payments(since, until):
            if payment.refunds:
                await to_thread_uncancelled(self._reconcile, payment)

    def _reconcile(self, payment: inter.Payment) -> None:
        with self.database.writing() as session:
            for refund in self.ledger.refunds.reconcile(session, payment):
                self.ledger.found_refunded(session, refund.reservation)

    def _bring_back(self, reservation_id: str, at_bank: inter.Charge) -> None:
        with self.database.writing() as session:
            reservation = session.get(Reservation, reservation_id)  # its quote, if that is older than the backup
            if reservation is None:
                reservation = Reservation(
                    id=reservation_id,
                    conversation=f"{UNIDENTIFIED}{reservation_id}",
                    amount_due=at_bank.amount,
                    quoted_at=at_bank.created_at,
                    **self._stay_of(at_bank).columns(),
                )
                session.add(reservation)
            elif reservation.charge:
                return
            charge = Charge(txid=at_bank.txid, status="open", expires_at=at_bank.expires_at, check_at=self.clock.now())
            charge.code = at_bank.verified_code()
            reservation.hold_again(charge)

    def _reservation_of(self, at_bank: inter.Charge) -> str | None:
        """None for another system's charge. A list may leave the notes out, and the description has the id too."""
        for candidate in _OUR_ID.findall(f"{at_bank.notes.get(RESERVATION, '')} {at_bank.description}"):
            described = self.say("pix_description", id=candidate, business="")
            if candidate == at_bank.notes.get(RESERVATION) or at_bank.description.startswith(described):
                return str(candidate)
        return None

    def _stay_of(self, at_bank: inter.Charge) -> Stay:
        stay = stay_in(at_bank.notes)
        if stay and (suite := self.business().suite_with_id(stay.suite_id)):
            return replace(stay, suite=suite.name)
        unknown = self.say("unknown_suite")
        return Stay(UNKNOWN_SUITE, unknown, None, at_bank.created_at, at_bank.created_at, at_bank.amount)
