"""Note when a customer writes, and learn from their conversation once it has gone quiet."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import bindparam, select

from balcao.business import Business
from balcao.clock import Clock
from balcao.skills.memory.learning import FromRecords, stated_in
from balcao.storage import prepared
from balcao.storage.database import Database
from balcao.storage.engines import upsert
from balcao.storage.memory import Fact, Visit
from balcao.storage.trackers import Trackers

_PRECISION = timedelta(minutes=1)  # so that most turns write nothing
_BATCH = 20
_UNLEARNED = select(Visit.__table__).filter_by(is_learned=False).order_by("heard_at")
_ENDED = _UNLEARNED.where(Visit.heard_at <= bindparam("since")).limit(_BATCH)


@dataclass(frozen=True)
class Visits:
    database: Database
    trackers: Trackers
    business: Callable[[], Business]
    clock: Clock
    sources: Sequence[FromRecords]

    def get(self, conversation: str) -> Visit | None:
        return self.database.first(Visit, conversation=conversation)

    def note(self, conversation: str, visit: Visit | None) -> None:
        """`visit` is what `get` gave."""
        if visit is None or visit.is_learned or abs(self.clock.now() - visit.heard_at) >= _PRECISION:
            news = {"heard_at": self.clock.now(), "is_learned": False}
            row = {"conversation": conversation, "last_event": 0, "share_at": None, **news}
            prepared.run(self.database.engines.brief, upsert(Visit.__table__, *news), row)

    def is_due(self, visit: Visit) -> bool:
        return self.business().memory.enabled and not visit.is_learned and visit.heard_at <= self._quiet_since

    def due(self) -> list[Visit]:
        ended = self.database.rows(_ENDED, since=self._quiet_since) if self.business().memory.enabled else []
        return [Visit(**row) for row in ended]

    def learn(self, visit: Visit) -> None:
        """The reading is done outside the write lock. It is dropped if the visit changed or was erased meanwhile."""
        conversation = visit.conversation
        last_event = self.trackers.last_event(conversation)
        events = self.trackers.events(conversation, ("user", "restart"), after=visit.last_event)
        with self.database.reading() as session:
            known = session.scalars(select(Fact).filter_by(conversation=conversation)).all()
            learned = [each for source in self.sources for each in source(session, conversation)]
        facts = [Fact(conversation=conversation, subject="", **each._asdict()) for each in learned]
        before = {fact.subject: fact.value for fact in known if fact.kind == "stated"}
        dates = {(fact.subject, fact.value): fact.known_at for fact in known}
        for subject, value in stated_in(events, self.business().memory.patterns, before).items():
            about = {"kind": "stated", "subject": subject, "value": value, "source": "message"}
            facts.append(Fact(conversation=conversation, known_at=dates.get((subject, value), visit.heard_at), **about))
        with self.database.recording() as session:
            stored = session.get(Visit, conversation)
            if stored is None or stored.is_learned or stored.heard_at != visit.heard_at:
                return
            stored.is_learned, stored.last_event = True, last_event
            stored.share_at = self.clock.now() if facts or known else None
            session.execute(Fact.__table__.delete().filter_by(conversation=conversation))
            session.add_all(facts)

    @property
    def _quiet_since(self) -> datetime:
        return self.clock.now() - timedelta(minutes=self.business().memory.idle_minutes)
