"""Ask the bank about the charges that are due. A callback only moves a charge to the front, until it is read."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import bindparam, or_, select, update

from balcao.background import repeat
from balcao.clock import Clock
from balcao.errors import ServiceError
from balcao.skills.suites.ledger import RETRY_AFTER
from balcao.skills.suites.payments import Payments
from balcao.storage import prepared
from balcao.storage.bookings import Charge, Reservation
from balcao.storage.database import Database
from balcao.storage.off_loop import to_thread_uncancelled

logger = logging.getLogger(__name__)

# Of the minute's reads, what each kind of poll leaves for customers who say that they have paid.
LEFT_BY_ROUTINE = 30
LEFT_BY_HINTED = 15
_BATCH = 10
_TICK_SECONDS = 0.5
_SECONDS_A_FAILED_READ = 1.0  # a burst of them would use up the minute's reads, and leave none for the bank's return
_LEASE = timedelta(seconds=30)
_COLUMNS = Charge.__table__.c
_IS_DUE = or_(_COLUMNS.hinted_at <= bindparam("now"), _COLUMNS.check_at <= bindparam("now"))
_HINTED_FIRST = _COLUMNS.hinted_at.is_(None), _COLUMNS.check_at.nulls_first()
_DUE = select(_COLUMNS.txid, _COLUMNS.hinted_at).where(_IS_DUE).order_by(*_HINTED_FIRST).limit(_BATCH)
_IS_UNPAID = _COLUMNS.status != "paid"
_HINT = update(Charge.__table__).filter_by(txid=bindparam("named")).where(_IS_UNPAID).values(hinted_at=bindparam("at"))


def hint(database: Database, txids: Collection[str], due_at: datetime) -> None:
    """It waits for no sale: a claim that overwrites it goes on to ask the bank, and a lost one is made up for by polls.

    Each is a transaction by itself, so that none holds one charge while it waits for another. They are looked up
    first, or anyone could cause a write for each txid that they made up.
    """
    with database.reading() as session:
        unpaid = session.scalars(select(_COLUMNS.txid).where(_COLUMNS.txid.in_(txids), _IS_UNPAID)).all()
    for txid in unpaid:
        prepared.run(database.engines.unhurried, _HINT, {"named": txid, "at": due_at})


class Poller:
    def __init__(self, database: Database, payments: Payments, clock: Clock) -> None:
        self._database, self._payments, self._clock = database, payments, clock

    async def run_forever(self) -> None:
        async def ask_and_pause() -> None:
            await asyncio.sleep(await self.run_once())

        await repeat("payments", ask_and_pause, _TICK_SECONDS)

    async def run_once(self) -> float:
        """Gives the seconds to pause for, beyond the usual."""
        allowed: dict[str, bool] = {}  # whether a callback named it
        due = await asyncio.to_thread(self._due)
        room = await self._payments.bank().charge_reads.room() if due else 0
        for txid, hinted_at in due:
            if room - len(allowed) <= (LEFT_BY_HINTED if hinted_at else LEFT_BY_ROUTINE):
                break
            allowed[txid] = hinted_at is not None
        claimed = await to_thread_uncancelled(self._claim, [*allowed]) if allowed else {}
        started = time.monotonic()
        answers = await asyncio.gather(*map(self._check, claimed.values()))
        failed = [txid for txid, is_answered in zip(claimed, answers, strict=True) if not is_answered]
        if named := [txid for txid in failed if allowed[txid]]:
            await to_thread_uncancelled(hint, self._database, named, self._clock.now() + RETRY_AFTER)
        return max(0, len(failed) * _SECONDS_A_FAILED_READ - _TICK_SECONDS - (time.monotonic() - started))

    def _due(self) -> list[tuple[str, datetime | None]]:
        return [(row["txid"], row["hinted_at"]) for row in self._database.rows(_DUE, now=self._clock.now())]

    def _claim(self, txids: Collection[str]) -> dict[str, Reservation]:
        """Those that no other worker took meanwhile, by txid."""
        now = self._clock.now()
        still_due = select(Reservation).join(Charge).where(_COLUMNS.txid.in_(txids), _IS_DUE)
        with self._database.recording() as session:
            claimed = {each.charge.txid: each for each in session.scalars(still_due, {"now": now})}
            for charge in (reservation.charge for reservation in claimed.values()):
                charge.hinted_at, charge.check_at = None, None if charge.status == "paid" else now + _LEASE
        return claimed

    async def _check(self, reservation: Reservation) -> bool:
        """Whether the bank answered."""
        try:
            await self._payments.poll(reservation)
        except ServiceError as error:
            logger.warning("The charge of %s could not be checked: %s", reservation.id, error)
            return False
        return True
