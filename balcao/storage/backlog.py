"""What waits, for an operator's alerts. The queues are read through their indexes, so finished rows cost nothing."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timezone

from sqlalchemy import func, select

from balcao.storage.bookings import Reservation
from balcao.storage.database import Database
from balcao.storage.handoffs import Handoff
from balcao.storage.messaging import InboxMessage, OutboxMessage, StaffNotice, Thread
from balcao.storage.team_questions import TeamQuestion

_EVER = [datetime(year, 1, 1, tzinfo=timezone.utc) for year in (1970, 9000)]  # SQLite would scan for IS NOT NULL


@dataclass(frozen=True)
class Backlog:
    waiting: dict[str, int]
    oldest_seconds: dict[str, float]
    in_review: int


def backlog(database: Database, now: datetime) -> Backlog:
    """The outbox is the connectors': on REST, a message waits for as long as the client does not ask."""
    handoffs, inbox, outbox, notices, threads, questions = (
        each.__table__.c for each in (Handoff, InboxMessage, OutboxMessage, StaffNotice, Thread, TeamQuestion)
    )
    has_a_thread = select(threads.conversation).where(threads.conversation == outbox.conversation).exists()
    queues = {
        "handoffs": (handoffs.opened_at, handoffs.returned_at.is_(None)),
        "inbox": (inbox.received_at, inbox.done_at.is_(None)),
        "outbox": (outbox.created_at, outbox.delivered_at.is_(None) & has_a_thread),
        "staff_notices": (notices.created_at, notices.due_at.between(*_EVER)),
        "team_questions": (questions.asked_at, questions.closed_at.is_(None)),
    }
    waiting, oldest_seconds = {}, {}
    with database.reading() as session:
        for name, (since, is_waiting) in queues.items():
            waiting[name], oldest = session.execute(select(func.count(), func.min(since)).where(is_waiting)).one()
            oldest_seconds[name] = max(0.0, (now - (oldest or now)).total_seconds())
        in_review = session.scalar(select(func.count()).where(Reservation.status == "review"))
    return Backlog(waiting, oldest_seconds, in_review)
