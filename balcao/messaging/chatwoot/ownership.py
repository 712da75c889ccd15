"""Whether the bot or a person has a Chatwoot conversation.

Agents look only at open conversations, so the bot opens one to show them a question or a handoff. That is nobody's
touch: the bot may go on answering in it until a person writes, is assigned or changes its status.

Opening it may make Chatwoot assign an agent, which is no touch either, so the assignee is read just after the team is
set. Servers from before June 2026 refuse that read, and there any assignment in the first 15 s is put down to Chatwoot.
Those from before April 2026 announce none. A later automatic assignment, or a conversation that Chatwoot opens because
its webhook failed, is taken for a person.
"""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.messaging.courier import waiting_in
from balcao.messaging.outcomes import Outcomes
from balcao.storage.messaging import MessageKind, StaffNotice, Thread
from balcao.wiring import App

PENDING, OPEN, RESOLVED = "pending", "open", "resolved"
_FOR_EVENTS_IN_FLIGHT = timedelta(seconds=15)  # Chatwoot queues its webhooks, and retries one for 6 s


@dataclass(frozen=True)
class Ownership:
    app: App

    def observe(self, session: Session, thread: Thread, status: str, at: datetime, is_a_change: bool = False) -> None:
        """Every event names the status. A `pending` hands back only if it is a change, or follows another status."""
        if (thread.status_at and at < thread.status_at) or (not is_a_change and self._predates_a_move(thread, status)):
            return
        before, thread.status, thread.status_at = thread.status, status, at
        was_shown = before not in (None, PENDING, RESOLVED)
        if status == PENDING and (is_a_change or before not in (None, PENDING)):
            was_seen = thread.is_staffed or (was_shown and not self._has_news_for_the_staff(session, thread))
            self._release(session, thread, was_seen)
        elif status == RESOLVED and before != RESOLVED and not self._was_just_resolved(thread):
            self._silence(session, thread, "announcement", "answer")
            self._release(session, thread, was_seen=True)
        elif status not in (PENDING, RESOLVED) and not (status == OPEN and thread.is_opened_by_bot):
            self._take(session, thread)

    def observe_assignee(self, session: Session, thread: Thread, assignee: str | None, is_a_change: bool) -> None:
        """Opening a conversation, or giving it a team, may make Chatwoot pick an agent, who has not come for that.

        Older servers announce no assignment, so in what the bot opened, a new name on any event is one.
        """
        is_new, thread.assignee = assignee not in (None, thread.assignee), assignee or thread.assignee
        is_automatic = thread.auto_assigns_until is not None and self.app.clock.now() < thread.auto_assigns_until
        if not is_automatic and (is_new if thread.is_opened_by_bot else is_a_change):
            self.person_stepped_in(session, thread)

    def person_stepped_in(self, session: Session, thread: Thread) -> None:
        """Chatwoot may leave such a conversation `pending`, where no agent looks, so the bot opens it."""
        if thread.status == PENDING and not thread.is_staffed:
            self.app.handoffs.notify(session, thread.conversation, "taken", {})
        if thread.status not in (None, RESOLVED):
            self._take(session, thread)

    def is_for_the_bot(self, thread: Thread, status: str) -> bool:
        """Whether a customer's message that came with this status may be answered."""
        return status == PENDING or (status == OPEN and (thread.is_opened_by_bot or self._was_just_moved(thread)))

    # The bot's own calls

    def expect_an_assignee(self, thread: Thread) -> None:
        thread.auto_assigns_until = self.app.clock.now() + _FOR_EVENTS_IN_FLIGHT

    def about_to_open(self, session: Session, thread: Thread) -> None:
        """Stored before the call, since its event can come before its reply."""
        thread.is_opened_by_bot = not self.app.handoffs.is_attended(session, thread.conversation)
        self.expect_an_assignee(thread)

    def moved_by_the_bot(self, thread: Thread, status: str) -> None:
        """Unless a person got there while the call was under way."""
        if thread.is_opened_by_bot if status == OPEN else not thread.is_staffed:
            thread.status, thread.is_opened_by_bot = status, status == OPEN
            thread.status_at = thread.moved_by_bot_at = self.app.clock.now()

    def about_to_resolve(self, thread: Thread) -> None:
        """Stored before the call: from then on, the customer's next message may come in a new conversation."""
        thread.status, thread.status_at, thread.moved_by_bot_at = RESOLVED, None, self.app.clock.now()

    def left_to_the_staff(self, session: Session, thread: Thread) -> None:
        """A handoff has been shown to them. Nobody has touched it for that."""
        if thread.status == OPEN and self.app.handoffs.is_open(session, thread.conversation):
            thread.is_staffed = True
            self._silence(session, thread, "waiting", "answer")

    def _predates_a_move(self, thread: Thread, status: str) -> bool:
        """A customer who goes on typing crosses the bot's call, and their message names the status from before it."""
        return {status, thread.status} == {PENDING, OPEN} and self._was_just_moved(thread)

    def _was_just_moved(self, thread: Thread) -> bool:
        moved_at = None if thread.is_staffed else thread.moved_by_bot_at
        return moved_at is not None and self.app.clock.now() - moved_at < _FOR_EVENTS_IN_FLIGHT

    def _was_just_resolved(self, thread: Thread) -> bool:
        """By the bot, whose event can come after the customer's next message and must not silence the reply."""
        return self._was_just_moved(thread) and not thread.is_opened_by_bot

    def _take(self, session: Session, thread: Thread) -> None:
        thread.is_staffed, thread.is_opened_by_bot, thread.moved_by_bot_at = True, False, None
        self.app.handoffs.taken(session, thread.conversation)
        self._silence(session, thread)

    def _release(self, session: Session, thread: Thread, was_seen: bool) -> None:
        """A handoff or a question that Chatwoot has not heard of yet cannot be what is handed back."""
        thread.is_staffed = False
        if was_seen:
            thread.is_opened_by_bot, thread.moved_by_bot_at, thread.auto_assigns_until = False, None, None
            self.app.handoffs.hand_back_in(session, thread.conversation)
            if not self._has_news_for_the_staff(session, thread):
                self.app.team_questions.close_card(session, thread.conversation, "dismissed")

    def _has_news_for_the_staff(self, session: Session, thread: Thread) -> bool:
        columns = StaffNotice.__table__.c
        untold = select(columns.steps_done).where(
            columns.conversation == thread.conversation, columns.due_at.is_not(None)
        )
        under_way = session.scalars(untold.where(columns.kind.in_(("handoff", "question"))))
        return any("open" not in steps_done for steps_done in under_way)

    def _silence(self, session: Session, thread: Thread, *keeping: MessageKind) -> None:
        for message in waiting_in(session, thread.conversation):
            if message.kind not in ("safety", *keeping):
                Outcomes(self.app).withhold(session, message)
