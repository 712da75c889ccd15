"""Tell the staff inside Chatwoot: a private note, and for a handoff or a question its routing and status."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.messaging.chatwoot.ownership import OPEN, PENDING, RESOLVED, Ownership
from balcao.messaging.provider import backoff, courtesy
from balcao.services.chatwoot.client import SERVICE, ChatwootClient
from balcao.services.chatwoot.text import inert
from balcao.services.messages import NotSent
from balcao.skills.handoff.queue import card_of
from balcao.storage.messaging import StaffNotice, Thread
from balcao.storage.off_loop import to_thread_uncancelled
from balcao.storage.team_questions import open_questions
from balcao.wiring import App

logger = logging.getLogger(__name__)

Result = TypeVar("Result")


@dataclass(frozen=True)
class Notices:
    """Each finished step is recorded, so a retry does not repeat it. One that fails holds up only what needs it."""

    app: App
    client: ChatwootClient

    async def pass_on(self, conversation: str) -> float | None:
        notice = await asyncio.to_thread(self._next, conversation)
        if notice is None or notice.due_at is None:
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
        await to_thread_uncancelled(self._record_a_try, notice, has_failed=bool(failed))
        return 0

    def _next(self, conversation: str) -> StaffNotice | None:
        columns = StaffNotice.__table__.c
        waiting = select(StaffNotice).filter_by(conversation=conversation).where(columns.due_at.is_not(None))
        with self.app.database.reading() as session:
            notice: StaffNotice | None = session.scalar(waiting.order_by(columns.due_at, columns.id))
        return notice

    def _record_a_try(self, notice: StaffNotice, has_failed: bool) -> None:
        with self.app.threads.writing(notice.conversation) as session:
            stored = session.get(StaffNotice, notice.id)
            stored.attempts += 1
            stored.due_at = self.app.clock.now() + backoff(stored.attempts) if has_failed else None

    async def _once(self, notice: StaffNotice, step: Callable[[StaffNotice, Thread], Awaitable[None]]) -> bool:
        if (name := step.__name__.strip("_")) not in notice.steps_done:
            thread = await asyncio.to_thread(self.app.threads.get, notice.conversation)
            assert thread is not None
            try:
                await step(notice, thread)
            except NotSent as error:
                logger.warning("Notice %s, %s: %s", notice.id, name, error)
                if error.remedy not in ("simplify", "give_up"):
                    return False
            await to_thread_uncancelled(self._record_a_step, notice, name)
        return True

    def _record_a_step(self, notice: StaffNotice, name: str) -> None:
        with self.app.threads.writing(notice.conversation) as session:
            session.get(StaffNotice, notice.id).steps_done = notice.steps_done = [*notice.steps_done, name]

    async def _note(self, notice: StaffNotice, thread: Thread) -> None:
        lines = [notice.note["summary"]]
        if notice.kind == "question" and not thread.is_staffed:
            lines.append(self.app.say("staff_question_in_chatwoot"))
        await self.client.send(thread.address, inert("\n".join(lines)), private=True)

    async def _team(self, notice: StaffNotice, thread: Thread) -> None:
        """While the bot owns a conversation, a team picks no agent. A new one would drop a person who has it."""
        if "open" not in notice.steps_done:
            raise NotSent(SERVICE, "ainda não abriu a conversa", "retry")

        def prepare(session: Session, stored: Thread) -> tuple[int | None, bool]:
            team = self.app.business().channels.chatwoot_team(notice.note["team"])
            is_attended = self.app.handoffs.is_attended(session, stored.conversation)
            is_free = self._waits_for_the_staff(session, stored) and not is_attended
            if is_wanted := team and is_free and not self._is_routed(session, notice):
                Ownership(self.app).expect_an_assignee(stored)
            return team if is_wanted else None, stored.is_opened_by_bot and stored.auto_assigns_until is not None

        team, may_be_assigned = await self._change(thread, prepare)
        if team:
            await self.client.assign_team(thread.address, team)
        if may_be_assigned:
            await courtesy(self._learn_the_assignee(thread))

    async def _priority(self, notice: StaffNotice, thread: Thread) -> None:
        """The card's own, which an emergency may have raised while this notice was being tried."""

        def wanted(session: Session) -> str | None:
            if self._is_routed(session, notice):
                return None
            card = card_of(session, thread.conversation)
            return str(card.priority if card else notice.note["priority"])

        if priority := await self._read(wanted):
            await self.client.set_priority(thread.address, priority)

    async def _labels(self, notice: StaffNotice, thread: Thread) -> None:
        own = [*self.app.business().channels.chatwoot_labels, self.app.say(f"label_{notice.note['reason']}")]
        await self.client.add_labels(thread.address, [*thread.labels, *own])

    def _is_routed(self, session: Session, notice: StaffNotice) -> bool:
        """A question leaves alone the team and the priority of a handoff that is still waiting."""
        return notice.kind == "question" and self.app.handoffs.has_a_card(session, notice.conversation)

    async def _open(self, notice: StaffNotice, thread: Thread) -> None:
        ownership = Ownership(self.app)

        def before(session: Session, stored: Thread) -> bool:
            needs_a_look = notice.kind == "loop" or self._waits_for_the_staff(session, stored)
            if is_wanted := needs_a_look and stored.status in (PENDING, RESOLVED):
                ownership.about_to_open(session, stored)
            return is_wanted

        def after(session: Session, stored: Thread) -> None:
            if is_wanted:
                ownership.moved_by_the_bot(stored, OPEN)
            if notice.kind == "handoff":
                ownership.left_to_the_staff(session, stored)

        if is_wanted := await self._change(thread, before):
            await self.client.set_status(thread.address, OPEN)
        await self._change(thread, after)

    async def _learn_the_assignee(self, thread: Thread) -> None:
        """From then on another name is a person's doing. An older server does not say, and time has to tell."""
        assignee = (await self.client.state_of(thread.address)).assignee

        def learn(_: Session, stored: Thread) -> None:
            stored.assignee, stored.auto_assigns_until = assignee, None

        await self._change(thread, learn)

    async def _hand_back(self, notice: StaffNotice, thread: Thread) -> None:
        is_wanted = not await self._read(lambda session: self._waits_for_the_staff(session, thread))
        if is_wanted and thread.status not in (PENDING, RESOLVED):
            await self.client.set_status(thread.address, PENDING)
            await self._change(thread, lambda _, stored: Ownership(self.app).moved_by_the_bot(stored, PENDING))

    def _waits_for_the_staff(self, session: Session, thread: Thread) -> bool:
        conversation = thread.conversation
        return self.app.handoffs.has_a_card(session, conversation) or bool(open_questions(session, conversation))

    async def _read(self, look: Callable[[Session], Result]) -> Result:
        def read() -> Result:
            with self.app.database.reading() as session:
                return look(session)

        return await asyncio.to_thread(read)

    async def _change(self, thread: Thread, change: Callable[[Session, Thread], Result]) -> Result:
        """In one transaction, on the thread as it is stored by then."""

        def write() -> Result:
            with self.app.threads.writing(thread.conversation) as session:
                return change(session, session.get(Thread, thread.conversation))

        return await to_thread_uncancelled(write)
