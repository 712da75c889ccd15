"""The one reminder before an arrival."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import select

from balcao.background import repeat
from balcao.business import Business
from balcao.clock import Clock
from balcao.skills.suites.describing import Describer
from balcao.storage.bookings import Reservation
from balcao.storage.database import Database
from balcao.storage.outbox import Outbox
from balcao.storage.privacy import HAS_NO_CHANNEL

_TICK_SECONDS = 3
_BATCH = 50


@dataclass(frozen=True)
class Reminders:
    database: Database
    outbox: Outbox
    describe: Describer
    business: Callable[[], Business]
    clock: Clock

    async def run_forever(self) -> None:
        await repeat("arrivals", lambda: asyncio.to_thread(self.run_once), _TICK_SECONDS)

    def run_once(self) -> None:
        """One who booked when the reminder was already due has just had the confirmation, and gets none."""
        business, now = self.business(), self.clock.now()
        if not (business.skills.suites and business.booking.reminder_hours):
            return
        ahead = timedelta(hours=business.booking.reminder_hours)
        due = select(Reservation).filter_by(status="confirmed", reminded_at=None).limit(_BATCH)
        due = due.where(Reservation.starts_at > now, Reservation.starts_at <= now + ahead)
        with self.database.reading() as session:
            if not session.scalar(select(due.exists())):
                return
        with self.database.writing() as session:
            for reservation in session.scalars(due).all():
                reservation.reminded_at, conversation = now, reservation.conversation
                was_booked_ahead = reservation.confirmed_at < reservation.starts_at - ahead
                if was_booked_ahead and not conversation.startswith(HAS_NO_CHANNEL):
                    self.outbox.add(
                        session, f"{reservation.id}:reminder", conversation, self.describe.reminder(reservation)
                    )
