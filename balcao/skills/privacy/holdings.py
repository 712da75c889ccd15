"""What an erasure must work around: payments, work under way, and the copies at other services."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.skills.experiences.bookings import order_in
from balcao.skills.experiences.tables import ExperienceBooking
from balcao.skills.registration.tables import DocumentLease, Registration
from balcao.storage.messaging import Alias, InboxMessage
from balcao.storage.tables import Reservation

REVIEW_LASTS = timedelta(days=30)  # after the stay, for a payment that the staff may have to return
_A_TURN_AT_MOST = timedelta(minutes=1)
_SERVICES = {
    "hubspot": "HubSpot",
    "deal": "HubSpot",
    "egestor": "eGestor",
    "ifriend": "iFriend",
    "chatwoot": "Chatwoot",
}


@dataclass(frozen=True)
class Copy:
    """`record` is None if a write was tried at `sent_at` and its outcome is unknown."""

    system: str
    record: object | None
    sent_at: datetime | None = None

    @property
    def service(self) -> str:
        return _SERVICES[self.system]


def is_paid(reservation: Reservation) -> bool:
    return reservation.charge is not None and reservation.charge.status == "paid"


def needs_the_customer(reservation: Reservation, now: datetime) -> bool:
    """A stay that is paid and not over, a payment in review, or a Pix that the bank may still report as paid."""
    if reservation.status == "review":
        return now < reservation.ends_at + REVIEW_LASTS
    if is_paid(reservation):
        return reservation.status == "confirmed" and now < reservation.ends_at
    return reservation.charge is not None and reservation.charge.check_at is not None


def reservations_of(session: Session, conversation: str) -> list[Reservation]:
    return list(session.scalars(select(Reservation).filter_by(conversation=conversation).order_by("quoted_at")))


def registrations_of(session: Session, conversation: str) -> list[Registration]:
    return list(session.scalars(select(Registration).filter_by(conversation=conversation).order_by("accepted_at")))


def tours_of(session: Session, conversation: str) -> list[ExperienceBooking]:
    """Those that were sent to iFriend."""
    own = select(ExperienceBooking).filter_by(conversation=conversation).order_by("quoted_at")
    return [booking for booking in session.scalars(own) if booking.status != "quoted"]


def has_a_tour_to_come(session: Session, conversation: str, today: date) -> bool:
    return any(each.status == "created" and order_in(each).day >= today for each in tours_of(session, conversation))


def is_being_sent(session: Session, conversation: str, now: datetime) -> bool:
    """An outside write is under way, and its record could not be named to the staff yet."""
    leases = (session.get(DocumentLease, each.document) for each in registrations_of(session, conversation))
    sending = (each.sent_at for each in tours_of(session, conversation) if each.status == "sending")
    return any(lease and lease.until > now for lease in leases) or any(
        sent_at and now - sent_at < _A_TURN_AT_MOST for sent_at in sending
    )


def is_being_answered(session: Session, conversation: str, now: datetime) -> bool:
    waiting = select(InboxMessage.id).filter_by(conversation=conversation, done_at=None)
    return session.scalar(waiting.where(InboxMessage.received_at > now - _A_TURN_AT_MOST)) is not None


def chatwoot_aliases(session: Session, conversation: str) -> list[str]:
    """Those of the form chatwoot/ACCOUNT/CONVERSATION."""
    names = session.scalars(select(Alias.name).filter_by(conversation=conversation))
    return sorted(name for name in names if name.startswith("chatwoot/") and name.count("/") == 2)


def copies_of(session: Session, conversation: str) -> list[Copy]:
    copies = [
        Copy(sync.system, sync.record, None if sync.record else registration.accepted_at)
        for registration in registrations_of(session, conversation)
        for sync in registration.syncs.values()
        if sync.status != "conflict" and (sync.record or sync.creates)
    ]
    copies += [Copy("ifriend", each.number, each.sent_at) for each in tours_of(session, conversation)]
    copies += [Copy("chatwoot", name.rpartition("/")[2]) for name in chatwoot_aliases(session, conversation)]
    return list(dict.fromkeys(copies))
