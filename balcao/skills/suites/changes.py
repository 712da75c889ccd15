"""What a customer may do to a confirmed booking under the owner's policy, and what it costs or gives back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import Decimal
from typing import NamedTuple

from sqlalchemy import select

from balcao.brazil.money import percent_of
from balcao.business import Business
from balcao.business.changes import ChangePolicy
from balcao.clock import Clock
from balcao.errors import BalcaoError
from balcao.skills.handoff.queue import HandoffQueue
from balcao.skills.suites.describing import Describer
from balcao.skills.suites.refunds import Refunds
from balcao.skills.suites.stay import Stay
from balcao.storage.bookings import NOTHING, Refund, Reservation
from balcao.storage.database import Database
from balcao.storage.outbox import Outbox
from balcao.wording import Wording

_REFUND_IS_NEWS_FOR = timedelta(days=30)


class TermsChanged(BalcaoError):
    """The booking or the policy is no longer what the customer was shown."""


class Terms(NamedTuple):
    """The money of a quote, under the names that a reservation stores it by."""

    amount_due: Decimal
    credit: Decimal = NOTHING
    refund_due: Decimal = NOTHING
    paid_by_hand: Decimal = NOTHING

    @classmethod
    def of(cls, quote: Reservation) -> Terms:
        return cls(quote.amount_due, quote.credit, quote.refund_due, quote.paid_by_hand)


def deadline_of(booked: Reservation | Stay, policy: ChangePolicy) -> datetime:
    return booked.starts_at - timedelta(hours=policy.until_hours)


def is_in_time(booked: Reservation, business: Business, now: datetime) -> bool:
    policy = business.booking.changes
    return policy is not None and now <= deadline_of(booked, policy)


def may_move(booked: Reservation, stay: Stay, business: Business, now: datetime) -> bool:
    """Past the deadline a booking may still grow, since the owner loses nothing by it."""
    if booked.status != "confirmed" or business.booking.changes is None or booked.ends_at <= now:
        return False
    is_the_same_room = business.suite_with_id(booked.suite_id) is business.suite_with_id(stay.suite_id)
    covers_it = stay.starts_at <= booked.starts_at and stay.ends_at >= booked.ends_at and stay.total >= booked.total
    return is_in_time(booked, business, now) or (is_the_same_room and covers_it)


def refund_on_cancelling(booked: Reservation, business: Business) -> Decimal:
    policy = business.booking.changes
    return percent_of(booked.refundable, policy.refund_percent) if policy else NOTHING


def terms_of(total: Decimal, business: Business, replaced: Reservation | None = None) -> Terms:
    """A move pays or gets back the difference between deposits, but never gets more than a cancellation would."""
    deposit = percent_of(total, business.booking.deposit_percent)
    if replaced is None:
        return Terms(deposit)
    credit = replaced.refundable
    back = min(credit - deposit, replaced.total - total, refund_on_cancelling(replaced, business))
    return Terms(
        max(deposit - credit - replaced.paid_by_hand, NOTHING), credit, max(back, NOTHING), replaced.paid_by_hand
    )


@dataclass(frozen=True)
class Changes:
    database: Database
    outbox: Outbox
    handoffs: HandoffQueue
    refunds: Refunds
    describe: Describer
    business: Callable[[], Business]
    clock: Clock
    say: Wording

    def cancel(self, conversation: str, reservation_id: str, refund_shown: Decimal) -> Reservation:
        """Free the unit and store the refund, in one step. Repeating it does nothing."""
        with self.database.recording(conversation) as session:
            business, now = self.business(), self.clock.now()
            booked: Reservation | None = session.get(Reservation, reservation_id)
            if booked is None or booked.conversation != conversation:
                raise TermsChanged
            if booked.status == "called_off":
                return booked
            is_moving = session.scalar(select(Reservation.id).filter_by(replaces=booked.id, status="held"))
            is_allowed = booked.status == "confirmed" and is_in_time(booked, business, now) and not is_moving
            if not is_allowed or refund_on_cancelling(booked, business) != refund_shown:
                raise TermsChanged
            booked.call_off(now)
            self.refunds.owe(session, booked, refund_shown, "cancellation")
            self.outbox.drop_news(session, booked)
            self.handoffs.notify(session, conversation, "booking", {"summary": self.describe.for_staff(booked)})
            return booked

    def last_cancelled(self, conversation: str) -> Reservation | None:
        """Of those whose stay would not be over yet."""
        columns = Reservation.__table__.c
        own = select(Reservation).filter_by(conversation=conversation).where(columns.ends_at > self.clock.now())
        cancelled = own.where(columns.status.in_(("called_off", "voided"))).order_by(columns.quoted_at.desc())
        with self.database.reading() as session:
            last: Reservation | None = session.scalar(cancelled.limit(1))
            return last

    def lately_refunded(self, conversation: str) -> list[Reservation]:
        refunds = Refund.__table__.c
        lately = refunds.closed_at.is_(None) | (refunds.closed_at > self.clock.now() - _REFUND_IS_NEWS_FOR)
        own = select(Reservation).filter_by(conversation=conversation).order_by("quoted_at")
        with self.database.reading() as session:
            return list(
                session.scalars(own.where(Reservation.__table__.c.id.in_(select(refunds.reservation_id).where(lately))))
            )

    def note_late_arrival(self, reservation_id: str, words: str) -> None:
        """The booking keeps its hours. The staff get the customer's own words."""
        with self.database.writing() as session:
            booked = session.get(Reservation, reservation_id)
            booked.said_late_at = self.clock.now()
            summary = self.say("staff_late", words=words, **self.describe.values(booked))
            self.handoffs.notify(session, booked.conversation, "booking", {"summary": summary})
