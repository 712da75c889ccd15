"""Quotes, and the one call that an accepted quote gets."""

from __future__ import annotations

import uuid
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from sqlalchemy import select

from balcao.business import Business
from balcao.clock import Clock
from balcao.errors import ServiceError, ServiceRefused
from balcao.services.ifriend import IFriendClient, Order
from balcao.skills.experiences.draft import as_slot
from balcao.skills.experiences.tables import BookingStatus, ExperienceBooking
from balcao.storage.database import Database
from balcao.storage.off_loop import to_thread_uncancelled

_REUSE_WINDOW = timedelta(minutes=5)
_MAY_EXIST = ("sending", "created", "unknown")


def order_in(booking: ExperienceBooking) -> Order:
    return Order.parse_obj(booking.terms)


@dataclass(frozen=True)
class Bookings:
    database: Database
    client: Callable[[], IFriendClient]
    business: Callable[[], Business]
    clock: Clock

    def get(self, conversation: str, booking_id: str | None) -> ExperienceBooking | None:
        return self.database.first(ExperienceBooking, id=booking_id, conversation=conversation) if booking_id else None

    def sent(self, conversation: str) -> list[ExperienceBooking]:
        """Those that exist at iFriend, or may, and whose day has not passed."""
        today = self.clock.now().astimezone(self.business().zone).date()
        own = select(ExperienceBooking).filter_by(conversation=conversation).order_by("quoted_at")
        with self.database.reading() as session:
            return [each for each in session.scalars(own) if each.status in _MAY_EXIST and order_in(each).day >= today]

    def quote(self, conversation: str, order: Order, current_id: str | None = None) -> ExperienceBooking:
        """A stored quote. If these people were already sent for this departure, that booking instead."""
        if same := [each for each in self.sent(conversation) if _seats(order_in(each)) == _seats(order)]:
            return same[0]
        current = self.get(conversation, current_id)
        if current and self.still_holds(current, order) and self.clock.now() - current.quoted_at < _REUSE_WINDOW:
            return current
        quote = ExperienceBooking(
            id=uuid.uuid4().hex,
            conversation=conversation,
            status="quoted",
            terms=as_slot(order),
            total=order.total,
            quoted_at=self.clock.now(),
        )
        with self.database.recording() as session:
            session.add(quote)
        return quote

    def still_holds(self, quote: ExperienceBooking, order: Order) -> bool:
        lifetime = timedelta(minutes=self.business().booking.quote_minutes)
        return quote.status == "quoted" and self.clock.now() - quote.quoted_at <= lifetime and order_in(quote) == order

    async def send(self, quote: ExperienceBooking, customer_id: int | None) -> None:
        """Only whoever moves the row out of "quoted" calls iFriend, and nothing ever moves it back."""
        if not await to_thread_uncancelled(self.move, quote, "sending", only_from="quoted", sent_at=self.clock.now()):
            return
        order = order_in(quote)
        try:
            if customer_id is None:
                customer_id = await self.client().create_customer(order)
        except ServiceError:
            await to_thread_uncancelled(self.move, quote, "failed")
            raise
        try:
            created = await self.client().book(order, customer_id)
        except ServiceRefused:
            await to_thread_uncancelled(self.move, quote, "failed")
            raise
        await to_thread_uncancelled(self.move, quote, "created", number=created.id, total_at_ifriend=created.total)

    def move(
        self, booking: ExperienceBooking, status: BookingStatus, only_from: BookingStatus | None = None, **values: Any
    ) -> bool:
        with self.database.recording() as session:
            stored = session.get(ExperienceBooking, booking.id)
            if stored is None or only_from not in (None, stored.status):
                return False
            for name, value in {"status": status, **values}.items():
                setattr(stored, name, value)
            return True


def _seats(order: Order) -> tuple[object, ...]:
    return order.experience.id, order.day, order.time, {passenger.document for passenger in order.passengers}
