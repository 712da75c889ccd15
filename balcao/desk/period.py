"""Whole days in the business's zone, and the Pix received in them."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import and_, select

from balcao.errors import BalcaoError
from balcao.storage.bookings import Charge, Reservation

MOST_DAYS = 366


@dataclass(frozen=True)
class Period:
    first: date
    last: date
    zone: ZoneInfo

    def __post_init__(self) -> None:
        if not 0 <= (self.last - self.first).days < MOST_DAYS:
            raise BalcaoError(f"Escolha um período de 1 a {MOST_DAYS} dias, com o início antes do fim.")

    @property
    def start(self) -> datetime:
        return datetime.combine(self.first, time(), self.zone)

    @property
    def end(self) -> datetime:
        return datetime.combine(self.last + timedelta(days=1), time(), self.zone)

    @property
    def days(self) -> list[date]:
        return [self.first + timedelta(days=number) for number in range((self.last - self.first).days + 1)]

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    def holds(self, column: Any) -> Any:
        return and_(column >= self.start, column < self.end)

    @property
    def payments(self) -> Any:
        """A query for the reservations whose Pix was paid, whatever became of them."""
        return select(Reservation).join(Charge).where(self.holds(Charge.paid_at)).order_by(Charge.paid_at)
