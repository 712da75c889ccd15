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
from balcao.storage.messaging import StaffNotice, Thread
from balcao.storage.team_questions import open_questions
from balcao.wiring import App

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Notices:
    """Each finished step is recorded, so a retry does not repeat it. Only the note and the status are insisted on."""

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
            "handoff": (self._note, self._route, self._open),
            "question": (self._note, self._route, self._open),
            "question_closed": (self._note, self._hand_back),
            "reminder": (self._note, self._prioritise),
            "taken": (self._open,),
            "settled": (self._note, self._hand_back),
        }.get(notice.kind, (self._note,))
        failed = [step for step in steps if not await self._once(notice, step)]
        with self.app.database.writing() as session:
            notice = session.get(StaffNotice, notice.id)
            notice.attempts += 1
            notice.due_at = None if failed in ([], [self._route]) else self.app.clock.now() + backoff(notice.attempts)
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

    async def _route(self, notice: StaffNotice, thread: Thread) -> None:
        """Tried until the conversation is opened. A new team would drop the person who already has it.

        A question leaves alone the team and the priority of a handoff that is still waiting.
        """
        if "open" in notice.steps_done:
            return
        app, settings, note, went = self.app, self.app.business().channels, notice.note, []
        with app.database.reading() as session:
            is_attended = app.handoffs.is_attended(session, thread.conversation)
            is_routed = notice.kind == "question" and app.handoffs.has_a_card(session, thread.conversation)
        if (team := settings.chatwoot_team(note["team"])) and not (is_attended or is_routed):
            with self._changing(thread) as (_, stored):
                Ownership(app).expect_an_assignee(stored)
            went.append(await courtesy(self.client.assign_team(thread.address, team)))
        if not is_routed:
            went.append(await courtesy(self.client.set_priority(thread.address, note["priority"])))
        labels = [*thread.labels, *settings.chatwoot_labels, app.say(f"label_{note['reason']}")]
        went.append(await courtesy(self.client.add_labels(thread.address, labels)))
        if not all(went):
            raise NotSent(SERVICE, "não aceitou o time, a prioridade ou as etiquetas", "retry")

    async def _prioritise(self, notice: StaffNotice, thread: Thread) -> None:
        await courtesy(self.client.set_priority(thread.address, notice.note["priority"]))

    async def _open(self, notice: StaffNotice, thread: Thread) -> None:
        ownership = Ownership(self.app)
        with self._changing(thread) as (session, thread):
            if is_wanted := self._waits_for_the_staff(session, thread) and thread.status in (PENDING, RESOLVED):
                ownership.about_to_open(session, thread)
        if is_wanted:
            await self.client.set_status(thread.address, OPEN)
        with self._changing(thread) as (session, thread):
            if is_wanted:
                ownership.moved_by_the_bot(thread, OPEN)
            if notice.kind == "handoff":
                ownership.left_to_the_staff(session, thread)
        if thread.is_opened_by_bot and thread.auto_assigns_until:
            await courtesy(self._learn_the_assignee(thread))

    async def _learn_the_assignee(self, thread: Thread) -> None:
        """From then on another name is a person's doing. An older server does not say, and time has to tell."""
        assignee = await self.client.assignee_of(thread.address)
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
