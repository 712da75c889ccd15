"""Ask the bank about the charges that are due. A callback only moves a charge to the front."""

from __future__ import annotations

import asyncio
import logging
from collections import deque
from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import or_, select, update

from balcao.clock import Clock
from balcao.errors import ServiceError
from balcao.skills.suites.payments import Payments
from balcao.storage.database import Database
from balcao.storage.tables import Charge, Reservation

logger = logging.getLogger(__name__)

# Inter allows 120 reads a minute. What these leave is for customers who say that they have paid.
ROUTINE_A_MINUTE = 60
HINTED_A_MINUTE = 90
_BATCH = 10
_TICK_SECONDS = 0.5
_LEASE = timedelta(seconds=30)


def hint(database: Database, txids: Collection[str], now: datetime) -> None:
    columns = Charge.__table__.c
    with database.writing() as session:
        session.execute(
            update(Charge.__table__).where(columns.txid.in_(txids), columns.status != "paid").values(hinted_at=now)
        )


class Poller:
    def __init__(self, database: Database, payments: Payments, clock: Clock) -> None:
        self._database, self._payments, self._clock = database, payments, clock
        self._recent_calls: deque[datetime] = deque()

    async def run_forever(self) -> None:
        while True:
            try:
                await self.run_once()
            except Exception:
                logger.exception("The payment poller failed, and will go on")
            await asyncio.sleep(_TICK_SECONDS)

    async def run_once(self) -> None:
        await asyncio.gather(*map(self._check, self._claim()))

    def _claim(self) -> list[Reservation]:
        now = self._clock.now()
        while self._recent_calls and now - self._recent_calls[0] >= timedelta(minutes=1):
            self._recent_calls.popleft()
        columns = Charge.__table__.c
        due = (
            select(Reservation)
            .join(Charge)
            .where(or_(columns.hinted_at.is_not(None), columns.check_at <= now))
            .order_by(columns.hinted_at.is_(None), columns.check_at)
            .limit(_BATCH)
        )
        claimed = []
        with self._database.writing() as session:
            for reservation in session.scalars(due).all():
                charge = reservation.charge
                if len(self._recent_calls) >= (HINTED_A_MINUTE if charge.hinted_at else ROUTINE_A_MINUTE):
                    break
                charge.hinted_at, charge.check_at = None, None if charge.status == "paid" else now + _LEASE
                self._recent_calls.append(now)
                claimed.append(reservation)
        return claimed

    async def _check(self, reservation: Reservation) -> None:
        try:
            await self._payments.check(reservation)
        except ServiceError as error:
            logger.warning("The charge of %s could not be checked: %s", reservation.id, error)
