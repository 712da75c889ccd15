"""Tell the staff inside Chatwoot: a private note, and for a handoff or a question its routing and status."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.messaging.chatwoot.ownership import OPEN, PENDING, RESOLVED, Ownership
from balcao.messaging.provider import backoff, courtesy
from balcao.services.chatwoot.client import SERVICE, ChatwootClient
from balcao.services.chatwoot.text import inert
from balcao.services.messages import NotSent
from balcao.skills.handoff.queue import card_of
from balcao.storage.messaging import StaffNotice, Thread
from balcao.storage.team_questions import open_questions
from balcao.wiring import App

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Notices:
    """Each finished step is recorded, so a retry does not repeat it. One that fails holds up only what needs it."""

    app: App
    client: ChatwootClient

    async def pass_on(self, conversation: str) -> float | None:
        columns = StaffNotice.__table__.c
        waiting = select(StaffNotice).filter_by(conversation=conversation).where(columns.due_at.is_not(None))
        with self.app.database.reading() as session:
            notice = session.scalar(waiting.order_by(columns.due_at, columns.id))
        if notice is None:
            return None
        if (wait := (notice.due_at - self.app.clock.now()).total_seconds()) > 0:
            return float(wait)
        steps = {
            "handoff": (self._note, self._open, self._team, self._priority, self._labels),
            "question": (self._note, self._open, self._team, self._priority, self._labels),
            "loop": (self._note, self._open),
            "question_closed": (self._note, self._hand_back),
            "reminder": (self._note, self._priority),
            "taken": (self._open,),
            "settled": (self._note, self._hand_back),
        }.get(notice.kind, (self._note,))
        failed = [step for step in steps if not await self._once(notice, step)]
        with self.app.database.writing() as session:
            notice = session.get(StaffNotice, notice.id)
            notice.attempts += 1
            notice.due_at = self.app.clock.now() + backoff(notice.attempts) if failed else None
        return 0

    async def _once(self, notice: StaffNotice, step: Callable[[StaffNotice, Thread], Awaitable[None]]) -> bool:
        name, thread = step.__name__.strip("_"), self.app.threads.get(notice.conversation)
        assert thread is not None
        if name not in notice.steps_done:
            try:
                await step(notice, thread)
            except NotSent as error:
                logger.warning("Notice %s, %s: %s", notice.id, name, error)
                if error.remedy not in ("simplify", "give_up"):
                    return False
            with self.app.database.writing() as session:
                session.get(StaffNotice, notice.id).steps_done = notice.steps_done = [*notice.steps_done, name]
        return True

    async def _note(self, notice: StaffNotice, thread: Thread) -> None:
        lines = [notice.note["summary"]]
        if notice.kind == "question" and not thread.is_staffed:
            lines.append(self.app.say("staff_question_in_chatwoot"))
        await self.client.send(thread.address, inert("\n".join(lines)), private=True)

    async def _team(self, notice: StaffNotice, thread: Thread) -> None:
        """While the bot owns a conversation, a team picks no agent. A new one would drop a person who has it."""
        if "open" not in notice.steps_done:
            raise NotSent(SERVICE, "ainda não abriu a conversa", "retry")
        team = self.app.business().channels.chatwoot_team(notice.note["team"])
        with self._changing(thread) as (session, thread):
            is_free = self._waits_for_the_staff(session, thread) and not self.app.handoffs.is_attended(
                session, thread.conversation
            )
            if is_wanted := team and is_free and not self._is_routed(session, notice):
                Ownership(self.app).expect_an_assignee(thread)
        if team and is_wanted:
            await self.client.assign_team(thread.address, team)
        if thread.is_opened_by_bot and thread.auto_assigns_until:
            await courtesy(self._learn_the_assignee(thread))

    async def _priority(self, notice: StaffNotice, thread: Thread) -> None:
        """The card's own, which an emergency may have raised while this notice was being tried."""
        with self.app.database.reading() as session:
            if self._is_routed(session, notice):
                return
            card = card_of(session, thread.conversation)
        await self.client.set_priority(thread.address, card.priority if card else notice.note["priority"])

    async def _labels(self, notice: StaffNotice, thread: Thread) -> None:
        own = [*self.app.business().channels.chatwoot_labels, self.app.say(f"label_{notice.note['reason']}")]
        await self.client.add_labels(thread.address, [*thread.labels, *own])

    def _is_routed(self, session: Session, notice: StaffNotice) -> bool:
        """A question leaves alone the team and the priority of a handoff that is still waiting."""
        return notice.kind == "question" and self.app.handoffs.has_a_card(session, notice.conversation)

    async def _open(self, notice: StaffNotice, thread: Thread) -> None:
        ownership = Ownership(self.app)
        with self._changing(thread) as (session, thread):
            needs_a_look = notice.kind == "loop" or self._waits_for_the_staff(session, thread)
            if is_wanted := needs_a_look and thread.status in (PENDING, RESOLVED):
                ownership.about_to_open(session, thread)
        if is_wanted:
            await self.client.set_status(thread.address, OPEN)
        with self._changing(thread) as (session, thread):
            if is_wanted:
                ownership.moved_by_the_bot(thread, OPEN)
            if notice.kind == "handoff":
                ownership.left_to_the_staff(session, thread)

    async def _learn_the_assignee(self, thread: Thread) -> None:
        """From then on another name is a person's doing. An older server does not say, and time has to tell."""
        assignee = (await self.client.state_of(thread.address)).assignee
        with self._changing(thread) as (_, stored):
            stored.assignee, stored.auto_assigns_until = assignee, None

    async def _hand_back(self, notice: StaffNotice, thread: Thread) -> None:
        with self.app.database.reading() as session:
            is_wanted = not self._waits_for_the_staff(session, thread)
        if is_wanted and thread.status not in (PENDING, RESOLVED):
            await self.client.set_status(thread.address, PENDING)
            with self._changing(thread) as (_, stored):
                Ownership(self.app).moved_by_the_bot(stored, PENDING)

    def _waits_for_the_staff(self, session: Session, thread: Thread) -> bool:
        conversation = thread.conversation
        return self.app.handoffs.has_a_card(session, conversation) or bool(open_questions(session, conversation))

    @contextmanager
    def _changing(self, thread: Thread) -> Iterator[tuple[Session, Thread]]:
        with self.app.database.writing() as session:
            yield session, session.get(Thread, thread.conversation)
