"""Resolve the conversations that the bot has finished. Chatwoot's own timer and its survey pass over Pending ones."""

from __future__ import annotations

import asyncio
import logging
from dataclasses import dataclass
from datetime import timedelta
from itertools import islice
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.background import repeat
from balcao.messaging.chatwoot.ownership import PENDING, RESOLVED, Ownership
from balcao.messaging.chatwoot.sending import CHANNEL
from balcao.services.chatwoot.client import ChatwootClient
from balcao.services.messages import NotSent
from balcao.storage.desk import LoggedTurn
from balcao.storage.handoffs import Handoff
from balcao.storage.messaging import InboxMessage, OutboxMessage, StaffNotice, Thread
from balcao.storage.off_loop import to_thread_uncancelled
from balcao.storage.team_questions import TeamQuestion
from balcao.understanding.intents import CLOSING
from balcao.wiring import App

logger = logging.getLogger(__name__)

AFTER_A_GOODBYE = timedelta(minutes=2)
_TICK_SECONDS, _BATCH = 2.0, 10


@dataclass(frozen=True)
class Resolver:
    app: App
    client: ChatwootClient

    async def run_forever(self) -> None:
        await self.app.claims.lead("resolving", lambda: repeat("resolving", self.run_once, _TICK_SECONDS))

    async def run_once(self) -> None:
        """A failure of Chatwoot's ends the round, and the next tries again."""
        for thread in await asyncio.to_thread(self._finished):
            if (status := await self._status_of(thread)) == PENDING:
                await self._resolve(thread)
            else:
                await to_thread_uncancelled(self._observe, thread, status)

    async def _status_of(self, thread: Thread) -> str:
        """A person may have it, if an event was missed. An older server does not say."""
        try:
            return (await self.client.state_of(thread.address)).status
        except NotSent as error:
            if error.remedy != "give_up":
                raise
            return PENDING

    async def _resolve(self, thread: Thread) -> None:
        if not await to_thread_uncancelled(self._begin, thread):
            return
        try:
            await self.client.set_status(thread.address, RESOLVED)
        except NotSent as error:
            if error.remedy not in ("give_up", "simplify"):
                await to_thread_uncancelled(self._undo, thread)
                raise
            logger.warning("A conversation could not be resolved: %s", error)

    def _finished(self) -> list[Thread]:
        if not self._patience:
            return []
        with self.app.database.reading() as session:
            idle = session.scalars(self._idle().where(self._may_be_over()).order_by(Thread.heard_at))
            return list(islice((each for each in idle if self._is_over(session, each)), _BATCH))

    def _begin(self, thread: Thread) -> bool:
        with self.app.threads.writing(thread.conversation) as session:
            if stored := session.scalar(self._idle().filter_by(conversation=thread.conversation)):
                Ownership(self.app).about_to_resolve(stored)
        return stored is not None

    def _undo(self, thread: Thread) -> None:
        with self.app.threads.writing(thread.conversation) as session:
            if (stored := session.get(Thread, thread.conversation)) and stored.status == RESOLVED:
                stored.status = PENDING

    def _observe(self, thread: Thread, status: str) -> None:
        with self.app.threads.writing(thread.conversation) as session:
            if (stored := session.get(Thread, thread.conversation)) and stored.status_at == thread.status_at:
                Ownership(self.app).observe(session, stored, status, self.app.clock.now(), is_a_change=True)

    def _idle(self) -> Any:
        """Those in which nothing waits for the bot, the staff or a delivery."""
        since, own = self.app.clock.now() - min(AFTER_A_GOODBYE, self._patience), {"conversation": Thread.conversation}
        waiting = (
            select(InboxMessage.id).filter_by(done_at=None, **own),
            select(OutboxMessage.id).filter_by(delivered_at=None, **own),
            select(Handoff.id).filter_by(returned_at=None, **own),
            select(TeamQuestion.id).filter_by(closed_at=None, **own),
            select(StaffNotice.id).filter_by(**own).where(StaffNotice.__table__.c.due_at.is_not(None)),
        )
        pending = select(Thread).filter_by(channel=CHANNEL, status=PENDING).where(Thread.__table__.c.heard_at < since)
        return pending.where(*(~rows.exists() for rows in waiting))

    def _may_be_over(self) -> Any:
        """Or every conversation of the last hour would be read on each round."""
        since, own = self.app.clock.now() - self._patience, {"conversation": Thread.conversation}
        said = select(OutboxMessage.id).filter_by(**own).where(OutboxMessage.created_at > since)
        turns = select(LoggedTurn.intent).filter_by(**own).order_by(LoggedTurn.__table__.c.heard_at.desc())
        return ~said.exists() | turns.limit(1).scalar_subquery().in_(list(CLOSING))

    def _is_over(self, session: Session, thread: Thread) -> bool:
        """After a long silence on both sides, or soon after thanks that leave no question and no Pix standing."""
        since = self.app.clock.now() - self._patience
        said = select(OutboxMessage).filter_by(conversation=thread.conversation).where(OutboxMessage.created_at > since)
        lately = session.scalars(said.order_by("id")).all()
        if not lately:
            return max(filter(None, (thread.heard_at, thread.status_at))) < since
        turns = select(LoggedTurn.intent).filter_by(conversation=thread.conversation)
        is_a_goodbye = session.scalar(turns.order_by(LoggedTurn.__table__.c.heard_at.desc()).limit(1)) in CLOSING
        of_money = [each for each in lately if each.kind == "pix" or each.is_news_of_money]
        is_unpaid = bool(of_money) and of_money[-1].kind == "pix"
        return is_a_goodbye and lately[-1].kind == "reply" and not (lately[-1].menu or is_unpaid)

    @property
    def _patience(self) -> timedelta:
        return timedelta(minutes=self.app.business().channels.resolve_minutes)
