"""Which conversations are with a person. This lives in the database, beyond anything a customer types."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, get_args

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.brazil.dates import format_day
from balcao.business import Business, Priority
from balcao.clock import Clock
from balcao.monitoring.metrics import HANDOFFS
from balcao.skills.handoff.summary import Case
from balcao.storage.database import Database
from balcao.storage.messaging import NoticeKind, StaffNotice
from balcao.storage.tables import Handoff, HeldMessage
from balcao.wording import Wording


@dataclass(frozen=True)
class HandoffQueue:
    database: Database
    business: Callable[[], Business]
    clock: Clock
    say: Wording

    def open(self, session: Session, conversation: str, case: Case) -> dict[str, Any]:
        """Hand a conversation off, or add to its open handoff. Returns what a channel passes on."""
        team, priority = self.business().handoff.route(case.reason, case.topic)
        note = {"reason": case.reason, "summary": case.summary(self.say), "team": team, "priority": priority}
        handoff = _open_handoff(session, conversation)
        if handoff and note["summary"] in handoff.summary:  # the same turn, played again after a crash
            return {"handoff": note}
        self.notify(session, conversation, "handoff", note)
        if handoff:
            handoff.summary += "\n\n" + note["summary"]
            handoff.priority = max(handoff.priority, priority, key=_urgency)
        else:
            session.add(Handoff(conversation=conversation, opened_at=self.clock.now(), **note))
            HANDOFFS.labels(case.reason).inc()
        return {"handoff": note}

    def taken(self, session: Session, conversation: str, summary: str | None = None) -> None:
        """A person took the conversation unasked, so there is nobody to tell."""
        if not self.is_open(session, conversation):
            team, priority = self.business().handoff.route("needs_person")
            note = {"reason": "needs_person", "summary": summary or self.say("staff_took_over"), "team": team}
            session.add(Handoff(conversation=conversation, opened_at=self.clock.now(), priority=priority, **note))

    def attend(self, session: Session, conversation: str) -> None:
        """A person is there, so even the replies of a turn under way stay unsent."""
        if handoff := _open_handoff(session, conversation):
            handoff.attended_at = handoff.attended_at or self.clock.now()

    def is_attended(self, session: Session, conversation: str) -> bool:
        handoff = _open_handoff(session, conversation)
        return handoff is not None and handoff.attended_at is not None

    def notify(self, session: Session, conversation: str, kind: NoticeKind, note: dict[str, Any]) -> None:
        """Chatwoot or the owner's webhook is called after the commit, until it answers."""
        now = self.clock.now()
        session.add(StaffNotice(conversation=conversation, kind=kind, note=note, created_at=now, due_at=now))

    def is_open(self, session: Session, conversation: str) -> bool:
        return _open_handoff(session, conversation) is not None

    def hold(self, conversation: str, text: str) -> bool:
        """If a person has the conversation, keep the message for them and say so."""
        if not self.database.find(Handoff, conversation=conversation, returned_at=None):
            return False
        with self.database.writing() as session:
            return self.hold_in(session, conversation, text)

    def hold_in(self, session: Session, conversation: str, text: str) -> bool:
        if handoff := _open_handoff(session, conversation):
            session.add(HeldMessage(handoff_id=handoff.id, text=text, received_at=self.clock.now()))
        return handoff is not None

    def hand_back(self, conversation: str) -> bool:
        with self.database.writing() as session:
            return self.hand_back_in(session, conversation)

    def hand_back_in(self, session: Session, conversation: str) -> bool:
        if handoff := _open_handoff(session, conversation):
            handoff.returned_at = self.clock.now()
        return handoff is not None

    def waiting(self) -> list[tuple[Handoff, list[str]]]:
        """The open handoffs, most urgent first, each with what the customer has written since."""
        with self.database.reading() as session:
            handoffs = session.scalars(select(Handoff).filter_by(returned_at=None).order_by("id")).all()
            held = select(HeldMessage.text).order_by(HeldMessage.id)
            return [
                (handoff, session.scalars(held.filter_by(handoff_id=handoff.id)).all())
                for handoff in sorted(handoffs, key=lambda handoff: -_urgency(handoff.priority))
            ]

    def undelivered(self, since: datetime) -> list[StaffNotice]:
        """What customers were not told, and why, and the erasures that staff must pass on."""
        kinds = StaffNotice.__table__.c.kind.in_(("undelivered", "erasure"))
        notices = select(StaffNotice).where(kinds, StaffNotice.created_at >= since)
        with self.database.reading() as session:
            return list(session.scalars(notices.order_by("id")))

    def when_answered(self) -> str:
        """Tells the customer when to expect a person."""
        now = self.clock.now().astimezone(self.business().zone)
        opening = self.business().handoff.next_opening(now)
        if opening is None:
            return self.say("handoff_soon")
        near = {0: "today", 1: "tomorrow"}.get((opening.date() - now.date()).days)
        day = self.say(near) if near else format_day(opening.date(), now.date())
        return self.say("handoff_after_hours", day=day, time=f"{opening:%H:%M}")


def _open_handoff(session: Session, conversation: str) -> Handoff | None:
    handoff: Handoff | None = session.scalar(select(Handoff).filter_by(conversation=conversation, returned_at=None))
    return handoff


def _urgency(priority: str) -> int:
    return get_args(Priority).index(priority)
