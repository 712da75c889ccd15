"""Quotes and holds. Each step is one transaction, so two customers cannot take the same unit."""

from __future__ import annotations

import secrets
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import Decimal

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.business import Business
from balcao.clock import Clock
from balcao.errors import BalcaoError
from balcao.skills.suites.alternatives import Alternatives
from balcao.skills.suites.availability import Availability
from balcao.skills.suites.changes import Terms, may_move, terms_of
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.ledger import Ledger
from balcao.skills.suites.recovery import has_unknown_sales
from balcao.skills.suites.stay import Stay
from balcao.storage.bookings import Charge, Reservation, ReservationStatus
from balcao.storage.database import Database

REUSE_WINDOW = timedelta(minutes=5)
FIRST_CHECK = timedelta(seconds=30)
_ID_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # nothing that is misread aloud: no 0, O, 1, I or L


class QuoteMismatch(BalcaoError):
    """What the customer accepted is not what is stored."""


class QuoteLapsed(BalcaoError):
    """The quote is too old, its unit was taken, or the bank has something to say first. It has to be made again."""


class TooManyUnpaid(BalcaoError):
    """The customer already holds as many bookings without paying as the owner allows."""


@dataclass(frozen=True)
class Reservations:
    database: Database
    ledger: Ledger
    business: Callable[[], Business]
    clock: Clock

    def get(self, conversation: str, reservation_id: str | None) -> Reservation | None:
        """Reservations are reached by id only, so that an older one is never picked up."""
        if not reservation_id:
            return None
        with self.database.reading() as session:
            reservation: Reservation | None = session.get(Reservation, reservation_id)
        is_theirs = reservation and reservation.conversation == conversation and not reservation.is_closed
        return reservation if is_theirs else None

    def paid(self, conversation: str) -> list[Reservation]:
        """The conversation's confirmed stays that are not over. For telling people, never for charging."""
        if not self._has_any(conversation, "confirmed"):
            return []
        confirmed = select(Reservation).filter_by(conversation=conversation, status="confirmed").order_by("quoted_at")
        with self.database.reading() as session:
            return list(session.scalars(confirmed.where(Reservation.ends_at > self.clock.now())))

    def may_book_unpaid(self, conversation: str) -> bool:
        with self.database.reading() as session:
            return _count_unpaid(session, conversation, self.clock.now()) < self.business().booking.max_unpaid

    def awaiting_the_bank(self, conversation: str) -> list[Reservation]:
        """While there is one, the conversation gets no other charge."""
        if not self._has_any(conversation, "held"):
            return []
        with self.database.reading() as session:
            return _awaiting_the_bank(session, conversation, self.clock.now())

    def alternatives(self, draft: Draft) -> list[Draft]:
        business, now = self.business(), self.clock.now()
        with self.database.reading() as session:
            return Alternatives(Availability(session, business, now), business, now).to(draft)

    def is_free(self, stay: Stay) -> bool:
        with self.database.reading() as session:
            return Availability(session, self.business(), self.clock.now()).fits(stay)

    def quote(self, conversation: str, stay: Stay, current_id: str | None = None) -> Reservation | None:
        """Store a quote, or reuse the current one if it is the same and recent. None means full."""
        business, now = self.business(), self.clock.now()
        terms = terms_of(stay.total, business, self.get(conversation, stay.replaces))
        current = self.get(conversation, current_id)
        if not self.is_free(stay):  # under no lock, as a quote takes no unit and `hold` looks again
            return None
        if (
            current
            and current.status == "quoted"
            and now - current.quoted_at < min(REUSE_WINDOW, self._lifetime)
            and (Stay.of(current), Terms.of(current)) == (stay, terms)
        ):
            return current
        quote = Reservation(
            id=new_code(), conversation=conversation, quoted_at=now, **terms._asdict(), **stay.columns()
        )
        with self.database.recording() as session:
            session.add(quote)
        return quote

    def hold(self, conversation: str, reservation_id: str, stay: Stay, amount_shown: Decimal) -> Reservation:
        """Take a unit for an accepted quote, and store the txid that the bank will be given.

        With nothing to pay now, it is confirmed at once.
        """
        with self.database.recording(conversation) as session:
            business, now = self.business(), self.clock.now()
            reservation: Reservation | None = session.get(Reservation, reservation_id)
            if reservation is None or reservation.conversation != conversation:
                raise QuoteMismatch("a cotação aceita não é desta conversa")
            if not stay.is_that_of(reservation, business):
                raise QuoteLapsed
            if reservation.amount_due != amount_shown:
                raise QuoteMismatch("o valor mostrado ao cliente difere do valor guardado")
            if reservation.status in ("held", "confirmed"):
                return reservation
            is_current = reservation.status == "quoted" and now - reservation.quoted_at <= self._lifetime
            if not is_current or not Availability(session, business, now).fits(stay):
                raise QuoteLapsed
            if _awaiting_the_bank(session, conversation, now) or has_unknown_sales(session):
                raise QuoteLapsed
            if reservation.replaces and not _may_replace(session, reservation, business, now):
                raise QuoteLapsed
            if reservation.amount_due:
                expires_at = now + timedelta(minutes=business.pix.expires_minutes)
                reservation.hold(
                    Charge(txid=uuid.uuid4().hex, status="creating", expires_at=expires_at, check_at=now + FIRST_CHECK)
                )
            elif reservation.replaces or _count_unpaid(session, conversation, now) < business.booking.max_unpaid:
                self.ledger.confirm(session, reservation)
            else:
                raise TooManyUnpaid
            return reservation

    def _has_any(self, conversation: str, status: ReservationStatus) -> bool:
        """Most conversations have none, and this look costs a fraction of a session's."""
        return bool(self.database.find(Reservation, conversation=conversation, status=status))

    @property
    def _lifetime(self) -> timedelta:
        return timedelta(minutes=self.business().booking.quote_minutes)


def new_code() -> str:
    return "".join(secrets.choice(_ID_ALPHABET) for _ in range(8))


def _may_replace(session: Session, move: Reservation, business: Business, now: datetime) -> bool:
    booked: Reservation | None = session.get(Reservation, move.replaces)
    if booked is None or booked.conversation != move.conversation:
        return False
    return may_move(booked, Stay.of(move), business, now) and terms_of(move.total, business, booked) == Terms.of(move)


def _count_unpaid(session: Session, conversation: str, now: datetime) -> int:
    confirmed = select(Reservation).filter_by(conversation=conversation, status="confirmed")
    return sum(not each.on_account for each in session.scalars(confirmed.where(Reservation.ends_at > now)))


def _awaiting_the_bank(session: Session, conversation: str, now: datetime) -> list[Reservation]:
    held = select(Reservation).filter_by(conversation=conversation, status="held")
    return [reservation for reservation in session.scalars(held) if reservation.awaits_the_bank(now)]
