"""Pass the notices of conversations outside Chatwoot to the owner's webhook."""

from __future__ import annotations

import asyncio
import logging
from datetime import datetime

from sqlalchemy import bindparam, select

from balcao.background import repeat
from balcao.errors import ServiceError
from balcao.messaging.provider import backoff
from balcao.services.staff_webhook import StaffSettings, StaffWebhook
from balcao.storage.messaging import StaffNotice, Thread
from balcao.storage.off_loop import to_thread_uncancelled
from balcao.wiring import App

logger = logging.getLogger(__name__)

_BATCH = 20
_TICK_SECONDS = 0.5
_NOTICES = StaffNotice.__table__
_ON_CHATWOOT = select(Thread).filter_by(conversation=_NOTICES.c.conversation, channel="chatwoot").exists()
_DUE = select(_NOTICES).where(_NOTICES.c.due_at <= bindparam("now"), ~_ON_CHATWOOT).order_by("due_at").limit(_BATCH)


class StaffNotifier:
    """With no webhook set, notices are only listed by `balcao handoffs`."""

    def __init__(self, app: App, settings: StaffSettings | None) -> None:
        self._app, self._webhook = app, StaffWebhook(settings) if settings else None

    async def run_forever(self) -> None:
        await repeat("staff", self.run_once, _TICK_SECONDS)

    async def run_once(self) -> None:
        await asyncio.gather(*(self._post(notice, phone) for notice, phone in await asyncio.to_thread(self._due)))

    def _due(self) -> list[tuple[StaffNotice, str | None]]:
        """Each with its customer's phone."""
        notices = [StaffNotice(**row) for row in self._app.database.rows(_DUE, now=self._app.clock.now())]
        return [(notice, self._app.threads.phone_of(notice.conversation)) for notice in notices]

    async def _post(self, notice: StaffNotice, phone: str | None) -> None:
        about, due_at = {"conversation": notice.conversation, "phone": phone}, None
        try:
            if self._webhook:
                await self._webhook.post({"id": notice.id, "event": notice.kind, **about, **notice.note})
        except ServiceError as error:
            logger.warning("Notice %s will be tried again: %s", notice.id, error)
            due_at = self._app.clock.now() + backoff(notice.attempts + 1)
        await to_thread_uncancelled(self._record, notice, due_at)

    def _record(self, notice: StaffNotice, due_at: datetime | None) -> None:
        with self._app.database.recording(notice.conversation) as session:
            stored = session.get(StaffNotice, notice.id)
            stored.attempts, stored.due_at = notice.attempts + 1, due_at
