"""Purge the conversations in which nothing has happened for the owner's retention period."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta, timezone

from sqlalchemy import delete, select

from balcao.clock import age_of
from balcao.skills.privacy import holdings, rows, wiping
from balcao.skills.privacy.erasing import Eraser
from balcao.storage.memory import Visit
from balcao.storage.privacy import LONGEST_DELAY, Erasure, Tombstone

_BATCH = 20


@dataclass(frozen=True)
class Retention:
    eraser: Eraser

    def take_stock(self) -> None:
        """Date the conversations that have no visit: an earlier release's, and those that only staff answered."""
        database, now = self.eraser.database, self.eraser.clock.now()
        with database.reading() as session:
            known = {*session.scalars(select(Visit.conversation)), *session.scalars(select(Erasure.conversation))}
            undated = (rows.conversations(session) | self.eraser.trackers.conversations()) - known
        for conversation in undated:
            with database.recording(conversation) as session:
                is_known = session.get(Visit, conversation) or session.get(Erasure, conversation)
                tracked_at = self._tracked_at(conversation)
                if not is_known and (tracked_at or rows.rows_of(session, conversation)):
                    session.add(Visit(conversation=conversation, heard_at=tracked_at or now))
        with database.writing() as session:
            senders = Tombstone.__table__
            session.execute(delete(senders).where(senders.c.written_before < now - LONGEST_DELAY))
            for skill in self.eraser.skills:
                skill.purge_expired(session)

    def purge(self, days: int) -> None:
        """A batch of them."""
        cutoff = self.eraser.clock.now() - timedelta(days=days)
        with self.eraser.database.reading() as session:
            oldest = select(Visit.conversation).where(Visit.heard_at < cutoff).order_by(Visit.heard_at)
            old = session.scalars(oldest.limit(_BATCH)).all()
        if sum(self._purge(conversation, cutoff) for conversation in old):
            self.eraser.scrub(rebuilding=False)

    def _purge(self, conversation: str, cutoff: datetime) -> bool:
        with self.eraser.database.recording(conversation) as session:
            visit, latest = session.get(Visit, conversation), rows.latest_moment(session, conversation)
            if visit is None or latest is None:
                return False
            if latest >= cutoff or holdings.live_records(session, self.eraser.skills, conversation):
                visit.heard_at = max(latest, cutoff + timedelta(days=1))
                return False
            wiping.wipe(session, self.eraser.skills, conversation, live=(), is_in_a_turn=False)
            self.eraser.trackers.erase(conversation)
            return True

    def _tracked_at(self, conversation: str) -> datetime | None:
        clock, timestamp = self.eraser.clock, self.eraser.trackers.last_timestamp(conversation)
        return clock.now() - age_of(datetime.fromtimestamp(timestamp, timezone.utc), clock) if timestamp else None
