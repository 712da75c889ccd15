"""Read the bot's database, once it has nothing left to do."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import select

from balcao.skills.forms.tables import Request
from balcao.skills.registration.tables import Sync
from balcao.storage.bookings import Charge, Refund, Reservation
from balcao.storage.database import Database
from balcao.storage.handoffs import Handoff as Card
from balcao.storage.messaging import LOOPED, InboxMessage, OutboxMessage, StaffNotice
from balcao.storage.privacy import Tombstone, sender_digest
from benchmarks.faults.record import Books, Handoff, Stay, Stored


def has_work(database: Database, paid: list[str]) -> bool:
    """`paid` are the txids that the bank has money for."""
    charges = Charge.__table__.c
    unfinished = (
        select(InboxMessage).filter_by(done_at=None),
        select(OutboxMessage).filter_by(delivered_at=None),
        select(StaffNotice).where(StaffNotice.__table__.c.due_at.is_not(None)),
        select(Sync).where(Sync.__table__.c.status.in_(("waiting", "retrying"))),
        select(Request).where(Request.__table__.c.due_at.is_not(None)),
        select(Charge).where(charges.txid.in_(paid), charges.status != "paid"),
        select(Refund).filter_by(closed_at=None),
    )
    with database.reading() as session:
        return any(session.scalar(rows.limit(1)) for rows in unfinished)


def _turns_replied_to(outbox: Sequence[OutboxMessage]) -> set[str]:
    """A Pix that ended before it could leave is answered by the news that went out in its place."""
    told_of = {each.reservation_id for each in outbox if each.went_out and each.is_news_of_money}
    answers = (
        each for each in outbox if each.went_out or (each.outcome == "replaced" and each.reservation_id in told_of)
    )
    return {each.key.partition("/")[0] for each in answers}


def read_books(database: Database, conversations: Sequence[str]) -> Books:
    with database.reading() as session:
        replied = _turns_replied_to(session.scalars(select(OutboxMessage)).all())
        lines = {name: session.get(Tombstone, sender_digest(name)) for name in conversations}
        return Books(
            erasures={name: line.written_before.timestamp() for name, line in lines.items() if line},
            stays=[_stay(row) for row in session.scalars(select(Reservation)).unique()],
            inbox=[
                Stored(
                    conversation=row.conversation,
                    id=row.key.rpartition("/")[2],
                    received_at=row.received_at.timestamp(),
                    done_at=_seconds(row.done_at),
                    was_replied_to=row.turn in replied,
                    is_looped=row.turn == LOOPED,
                )
                for row in session.scalars(select(InboxMessage).where(InboxMessage.kind != "event"))
            ],
            handoffs=[
                Handoff(
                    conversation=row.conversation,
                    since=row.opened_at.timestamp(),
                    until=_seconds(row.returned_at),
                    is_the_bots=row.summary.startswith("Motivo"),
                )
                for row in session.scalars(select(Card))
            ],
        )


def _stay(row: Reservation) -> Stay:
    return Stay(
        id=row.id,
        conversation=row.conversation,
        status=row.status,
        suite=row.suite,
        starts_at=row.starts_at.timestamp(),
        ends_at=row.ends_at.timestamp(),
        amount=row.amount_due,
        txid=row.charge.txid if row.charge else None,
        replaces=row.replaces,
    )


def _seconds(moment: datetime | None) -> float | None:
    return moment.timestamp() if moment else None
