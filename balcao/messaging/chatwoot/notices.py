"""Tell the staff inside Chatwoot: a private note, and for a handoff the team, priority, labels and status."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from sqlalchemy import select

from balcao.messaging.chatwoot.ownership import PENDING, RESOLVED, Ownership
from balcao.messaging.provider import backoff, courtesy
from balcao.services.chatwoot.client import SERVICE, ChatwootClient
from balcao.services.chatwoot.text import inert
from balcao.services.messages import NotSent
from balcao.storage.messaging import StaffNotice, Thread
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
        await self.client.send(thread.address, inert(notice.note["summary"]), private=True)

    async def _route(self, notice: StaffNotice, thread: Thread) -> None:
        """Tried until the conversation is opened. A new team would drop the person who already has it."""
        if "open" in notice.steps_done:
            return
        settings, note, went = self.app.business().channels, notice.note, []
        if (team := settings.chatwoot_team(note["team"])) and not thread.is_staffed:
            went.append(await courtesy(self.client.assign_team(thread.address, team)))
        went.append(await courtesy(self.client.set_priority(thread.address, note["priority"])))
        labels = [*thread.labels, *settings.chatwoot_labels, self.app.say(f"label_{note['reason']}")]
        went.append(await courtesy(self.client.add_labels(thread.address, labels)))
        if not all(went):
            raise NotSent(SERVICE, "não aceitou o time, a prioridade ou as etiquetas", "retry")

    async def _open(self, notice: StaffNotice, thread: Thread) -> None:
        with self.app.database.reading() as session:
            is_wanted = self.app.handoffs.is_open(session, thread.conversation)
        if is_wanted and thread.status in (PENDING, RESOLVED):
            await self.client.set_status(thread.address, "open")
            if notice.kind == "handoff":
                with self.app.database.writing() as session:
                    Ownership(self.app).opened_by_the_bot(session, session.get(Thread, thread.conversation))

    async def _hand_back(self, notice: StaffNotice, thread: Thread) -> None:
        with self.app.database.reading() as session:
            is_wanted = not self.app.handoffs.is_open(session, thread.conversation)
        if is_wanted and thread.status not in (PENDING, RESOLVED):
            await self.client.set_status(thread.address, PENDING)
            with self.app.database.writing() as session:
                stored = session.get(Thread, thread.conversation)
                Ownership(self.app).observe(session, stored, PENDING, self.app.clock.now())
