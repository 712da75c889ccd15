"""An erasure is stored, then everything is wiped that can be, and last the address goes, once nothing needs it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.clock import Clock
from balcao.errors import BalcaoError
from balcao.skills.handoff.queue import HandoffQueue
from balcao.skills.privacy import holdings, wiping
from balcao.skills.privacy.personal_data import PersonalData
from balcao.skills.privacy.telling import Teller
from balcao.storage import erasure_log
from balcao.storage.database import Database
from balcao.storage.memory import Visit
from balcao.storage.messaging import InboxMessage, OutboxMessage, StaffNotice, Thread
from balcao.storage.privacy import NOBODY, Erasure
from balcao.storage.scrubbing import scrub
from balcao.storage.trackers import Trackers
from balcao.wording import Wording

_FOR_THE_TURN_TO_END = timedelta(seconds=30)
_FOR_DELIVERIES = timedelta(days=1)
_BETWEEN_LOOKS_AT_A_STAY = timedelta(minutes=5)


@dataclass(frozen=True)
class Eraser:
    database: Database
    trackers: Trackers
    handoffs: HandoffQueue
    tell: Teller
    clock: Clock
    say: Wording
    skills: Sequence[PersonalData]

    def ask(self, conversation: str, turn: str | None) -> tuple[list[str], str]:
        """Store the intent. Gives what will be kept, and the last reply. `turn` is None when the owner asks."""
        now = self.clock.now()
        with self.database.recording(conversation) as session:
            if any(skill.is_being_sent(session, conversation) for skill in self.skills):
                raise BalcaoError(self.say("privacy_busy"))
            if turn is None and holdings.is_being_answered(session, conversation, now):
                raise BalcaoError(self.say("privacy_is_writing"))
            kept = self.tell.kept(session, conversation)
            farewell = "\n".join([self.say("privacy_erased"), *kept])
            times = {"asked_at": now, "check_at": now + _FOR_THE_TURN_TO_END}
            session.merge(Erasure(conversation=conversation, turn=turn, farewell=farewell, is_wiped=False, **times))
        return kept, farewell

    def wipe(self, conversation: str) -> None:
        """The trackers go inside our transaction, so a failure there leaves the erasure to be tried again."""
        with self.database.recording(conversation) as session:
            erasure = session.get(Erasure, conversation)
            if erasure is None or erasure.is_wiped:
                return
            copies = holdings.copies_of(session, self.skills, conversation)
            note, is_to_do = {"summary": self.tell.notice(copies)}, bool(copies) or self.trackers.are_elsewhere
            erasure_log.record(self.trackers.data, erasure_log.marks_of(session, conversation))
            erasure.reservations = holdings.live_records(session, self.skills, conversation)
            wiping.draw_the_line(session, conversation, erasure.asked_at)
            wiping.wipe(session, self.skills, conversation, erasure.reservations, is_in_a_turn=erasure.turn is not None)
            erasure.is_wiped, erasure.check_at = True, self.clock.now()
            self.handoffs.notify(session, conversation if erasure.turn else NOBODY, "erasure", note, is_to_do)
            self.trackers.erase(conversation)
        self.scrub(rebuilding=False)

    def wipe_again(self, conversation: str) -> None:
        """For a turn that was under way when the owner erased its conversation, and which Rasa then saved whole."""
        with self.database.recording(conversation) as session:
            live = holdings.live_records(session, self.skills, conversation)
            wiping.wipe(session, self.skills, conversation, live, is_in_a_turn=True)
            self.trackers.erase(conversation)
        self.scrub(rebuilding=False)

    def finish(self, conversation: str) -> bool:
        """True when it has just come to rest, finished or waiting for a stay, so the files are worth rebuilding."""
        now = self.clock.now()
        with self.database.recording(conversation) as session:
            erasure = session.get(Erasure, conversation)
            if erasure is None or not erasure.is_wiped or _has_a_message_waiting(session, conversation):
                return False
            if now - erasure.asked_at < _FOR_DELIVERIES and _has_deliveries(session, conversation):
                return False
            live, is_back = holdings.live_records(session, self.skills, conversation), session.get(Visit, conversation)
            if set(live) & set(erasure.reservations) or (not is_back and self.handoffs.is_open(session, conversation)):
                erasure.check_at = now + _BETWEEN_LOOKS_AT_A_STAY
                return bool(now - erasure.asked_at < _BETWEEN_LOOKS_AT_A_STAY)
            wiping.release(session, self.skills, conversation, erasure.reservations)
            if not is_back:
                wiping.wipe(session, self.skills, conversation, live, is_in_a_turn=False)
                self.trackers.erase(conversation)
            session.delete(erasure)
        self.scrub(rebuilding=False)
        return True

    def scrub(self, rebuilding: bool) -> None:
        """PostgreSQL's files are its server's, and out of reach."""
        if not self.database.is_shared:
            for file in (self.database.file, self.trackers.file):
                scrub(file, rebuilding)


def _has_a_message_waiting(session: Session, conversation: str) -> bool:
    return session.scalar(select(InboxMessage.id).filter_by(conversation=conversation, done_at=None)) is not None


def _has_deliveries(session: Session, conversation: str) -> bool:
    """Nobody may ever collect a REST outbox, so only a connector's is waited for."""
    queries = [
        select(StaffNotice.id).filter_by(conversation=conversation).where(StaffNotice.__table__.c.due_at.is_not(None)),
    ]
    if session.get(Thread, conversation):
        queries.append(select(OutboxMessage.id).filter_by(conversation=conversation, delivered_at=None))
    return any(session.scalar(query) is not None for query in queries)
