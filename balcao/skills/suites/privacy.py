"""An erasure keeps the record of each payment, and the customer's address while a stay or a Pix needs it."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from balcao.skills.privacy.personal_data import PersonalData
from balcao.skills.suites.describing import Describer
from balcao.skills.suites.slots import SLOT_OF
from balcao.storage.bookings import BankReply, Charge, Refund, Reservation
from balcao.storage.privacy import NOBODY

REVIEW_LASTS = timedelta(days=30)  # after the stay, for a payment that the staff may have to return


class SuiteData(PersonalData):
    def contacts(self, session: Session) -> Iterator[tuple[str, dict[str, Any]]]:
        entered = select(Reservation.conversation, Reservation.guest_phone)
        for conversation, phone in session.execute(entered.where(Reservation.__table__.c.guest_phone.is_not(None))):
            yield conversation, {"email": "", "phone": phone}

    def names(self, session: Session, conversation: str, slots: Mapping[str, Any]) -> list[str | None]:
        return [slots.get(SLOT_OF["guest_name"]), *(each.guest_name for each in _own(session, conversation))]

    def charges(self, session: Session, conversation: str) -> list[str]:
        charged = (each for each in reversed(_own(session, conversation)) if each.charge or each.confirmed_at)
        return [self.say("privacy_reservation", id=each.id, stay=self._stay(each)) for each in charged]

    def kept(self, session: Session, conversation: str) -> Iterator[str]:
        reservations = _own(session, conversation)
        yield from (self._why_kept(each) for each in reservations if _needs_the_customer(each, self.clock.now()))
        if any(map(_is_paid, reservations)):
            yield self.say("privacy_kept_payments")

    def live(self, session: Session, conversation: str) -> list[str]:
        return [each.id for each in _own(session, conversation) if _needs_the_customer(each, self.clock.now())]

    def before_wipe(self, session: Session, conversation: str, live: Collection[str]) -> None:
        reservations = _own(session, conversation)
        _blank_bank_replies(session, [each.id for each in reservations])
        _disown(session, [each.id for each in reservations if _was_sold(each) and each.id not in live])

    def spared_rows(self, live: Collection[str]) -> dict[str, Any]:
        return {
            "reservations": Reservation.__table__.c.id.in_(live),
            "charges": Charge.__table__.c.reservation_id.in_(live),
            "refunds": Refund.__table__.c.reservation_id.in_(live),
            "bank_replies": BankReply.__table__.c.reservation_id.in_(live),
        }

    def release(self, session: Session, ids: Collection[str]) -> None:
        _blank_bank_replies(session, ids)
        _disown(session, ids)

    def _why_kept(self, reservation: Reservation) -> str:
        if reservation.is_closed or (reservation.status == "confirmed" and reservation.ends_at <= self.clock.now()):
            return self.say("privacy_kept_refund", id=reservation.id)
        if reservation.status == "review":
            until = (reservation.ends_at + REVIEW_LASTS).astimezone(self.business().zone)
            return self.say("privacy_kept_review", id=reservation.id, date=f"{until:%d/%m/%Y}")
        response = {"confirmed": "stay", "held": "pix"}.get(reservation.status, "lapsed")
        return self.say(f"privacy_kept_{response}", id=reservation.id, stay=self._stay(reservation))

    def _stay(self, reservation: Reservation) -> str:
        return Describer(self.business, self.clock, self.say).stay(reservation)


def _was_sold(reservation: Reservation) -> bool:
    """The report still counts it, with no customer."""
    return reservation.was_paid or reservation.confirmed_at is not None


def _is_paid(reservation: Reservation) -> bool:
    """By its own Pix, or by that of the booking whose place it took."""
    return reservation.was_paid or bool(reservation.confirmed_at and reservation.credit)


def _needs_the_customer(reservation: Reservation, now: datetime) -> bool:
    """A stay that is not over, a refund under way, a payment in review, or a Pix that may still turn out paid."""
    if any(refund.status in Refund.OPEN for refund in reservation.refunds):
        return True
    if reservation.status == "review":
        return now < reservation.ends_at + REVIEW_LASTS
    if reservation.confirmed_at or reservation.was_paid:
        return reservation.status == "confirmed" and now < reservation.ends_at
    return reservation.charge is not None and reservation.charge.check_at is not None


def _own(session: Session, conversation: str) -> list[Reservation]:
    return list(session.scalars(select(Reservation).filter_by(conversation=conversation).order_by("quoted_at")))


def _blank_bank_replies(session: Session, reservations: Collection[str]) -> None:
    """A reply names the payer."""
    replies = BankReply.__table__
    session.execute(update(replies).where(replies.c.reservation_id.in_(reservations)).values(body=""))


def _disown(session: Session, reservations: Collection[str]) -> None:
    table, charges = Reservation.__table__, Charge.__table__
    nobodys = {"conversation": NOBODY, "guest_name": None, "guest_phone": None, "request": None}
    session.execute(update(table).where(table.c.id.in_(reservations)).values(nobodys))
    session.execute(update(charges).where(charges.c.reservation_id.in_(reservations)).values(code=None))
