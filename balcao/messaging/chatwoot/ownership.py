"""Whether the bot or a person has a Chatwoot conversation."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy.orm import Session

from balcao.messaging.courier import waiting_in
from balcao.messaging.outcomes import Outcomes
from balcao.storage.messaging import Thread
from balcao.wiring import App

PENDING, RESOLVED = "pending", "resolved"


@dataclass(frozen=True)
class Ownership:
    app: App

    def observe(self, session: Session, thread: Thread, status: str, at: datetime, is_a_change: bool = False) -> None:
        """Every event names the status. A `pending` hands back only if it is a change, or follows another status."""
        if thread.status_at and at < thread.status_at:
            return
        before, thread.status, thread.status_at = thread.status, status, at
        if status == PENDING and (is_a_change or before not in (None, PENDING)):
            self._release(session, thread, was_staffed=thread.is_staffed)
        elif status == RESOLVED and before != RESOLVED:
            self._silence(session, thread, keeping_announcements=True)
            self._release(session, thread, was_staffed=True)
        elif status not in (PENDING, RESOLVED):
            self._take(session, thread)

    def person_stepped_in(self, session: Session, thread: Thread) -> None:
        """Chatwoot leaves such a conversation `pending`, where no agent looks, so the bot opens it."""
        if thread.status == PENDING and not thread.is_staffed:
            self._take(session, thread)
            self.app.handoffs.notify(session, thread.conversation, "taken", {})

    def opened_by_the_bot(self, session: Session, thread: Thread) -> None:
        if self.app.handoffs.is_open(session, thread.conversation):
            self.observe(session, thread, "open", self.app.clock.now())

    def _take(self, session: Session, thread: Thread) -> None:
        thread.is_staffed = True
        self.app.handoffs.taken(session, thread.conversation)
        self._silence(session, thread, keeping_announcements=False)

    def _release(self, session: Session, thread: Thread, was_staffed: bool) -> None:
        """A handoff that Chatwoot has not heard of yet cannot be what is handed back."""
        thread.is_staffed = False
        if was_staffed:
            self.app.handoffs.hand_back_in(session, thread.conversation)

    def _silence(self, session: Session, thread: Thread, keeping_announcements: bool) -> None:
        for message in waiting_in(session, thread.conversation):
            if message.kind != "safety" and not (keeping_announcements and message.kind == "announcement"):
                Outcomes(self.app).withhold(session, message)
