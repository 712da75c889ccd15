"""Whose order it is. The e-mail alone proves nothing, and neither does the number, which is sequential."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Literal

from sqlalchemy import delete, func, select

from balcao.brazil import phones
from balcao.clock import Clock
from balcao.services.nuvemshop import NuvemshopClient, Order
from balcao.skills.store.tables import OrderMiss
from balcao.storage.database import Database
from balcao.storage.off_loop import to_thread_uncancelled

MISSES_BY_ONE_ASKER = 3
MISSES_ON_ONE_EMAIL = 20
REMEMBERED_FOR = timedelta(hours=24)


@dataclass(frozen=True)
class Lookup:
    """Only `orders` that are the customer's own. No other outcome depends on whether the e-mail has any."""

    outcome: Literal["found", "needs_number", "missed", "blocked"]
    orders: list[Order] = field(default_factory=list)


@dataclass(frozen=True)
class Orders:
    client: Callable[[], NuvemshopClient]
    database: Database
    clock: Clock

    async def look_up(self, conversation: str, phone: str | None, email: str, number: int | None) -> Lookup:
        orders = await self.client().orders_of(email) if phone or number else []
        own = [order for order in orders if phone and phones.canonical(order.contact_phone) == phone]
        if found := [order for order in own if number in (None, order.number)]:
            return Lookup("found", found)
        return await to_thread_uncancelled(self._by_number, phone or conversation, email, number, orders)

    def _by_number(self, asker: str, email: str, number: int | None, orders: list[Order]) -> Lookup:
        """One transaction, so that guesses sent side by side are all counted."""
        now, columns = self.clock.now(), OrderMiss.__table__.c
        asker, email = map(self.client().digest, (asker, email))
        with self.database.recording() as session:
            session.execute(delete(OrderMiss.__table__).where(columns.missed_at <= now - REMEMBERED_FOR))
            by_asker = session.scalar(select(func.count()).where(columns.asker == asker))
            on_email = session.scalar(select(func.count()).where(columns.email == email))
            left = min(MISSES_BY_ONE_ASKER - by_asker, MISSES_ON_ONE_EMAIL - on_email)
            if left <= 0:
                return Lookup("blocked")
            if number is None:
                return Lookup("needs_number")
            if found := [order for order in orders if order.number == number]:
                return Lookup("found", found)
            session.add(OrderMiss(asker=asker, email=email, missed_at=now))
            return Lookup("missed" if left > 1 else "blocked")
