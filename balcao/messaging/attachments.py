"""Keep what a customer attaches, for the staff. A provider holds a file only for some days, so each is fetched."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from balcao.background import repeat
from balcao.clock import Clock
from balcao.errors import ServiceError
from balcao.file_types import type_of
from balcao.messaging.provider import Provider
from balcao.messaging.said import storable
from balcao.services.downloads import TooLarge
from balcao.services.messages import Attached
from balcao.storage.customers import Attachment
from balcao.storage.database import Database
from balcao.storage.messaging import InboxMessage, Thread

logger = logging.getLogger(__name__)

BYTES_A_DAY = 100 * 2**20  # from one customer
_MOST_IN_A_MESSAGE, _LONGEST_NAME = 15, 200
_WAITS = [timedelta(seconds=seconds) for seconds in (2, 5, 15, 60, 300, 1800, 7200, 43200)]
_FOR_A_DOWNLOAD = timedelta(minutes=1)
_AT_ONCE, _TICK_SECONDS = 3, 1.0


def keep_attachments(session: Session, message: InboxMessage, attached: Sequence[Attached]) -> None:
    for each in attached[:_MOST_IN_A_MESSAGE]:
        attachment = Attachment(
            conversation=message.conversation,
            message=message.key,
            kind=each.kind,
            name=storable(each.name[:_LONGEST_NAME]),
            details=each.details,
            source=each.source,
            state="fetching" if each.source else "kept",
            due_at=message.received_at if each.source else None,
            created_at=message.received_at,
        )
        session.add(attachment)


@dataclass(frozen=True)
class Fetcher:
    database: Database
    clock: Clock
    provider: Provider

    async def run_forever(self) -> None:
        await repeat("attachments", self.run_once, _TICK_SECONDS)

    async def run_once(self) -> None:
        while due := await asyncio.to_thread(self._take):
            await asyncio.gather(*map(self._fetch, due))

    def _take(self) -> list[Attachment]:
        """Each is put off first, so that another worker leaves it alone, and a crash only delays it."""
        now = self.clock.now()
        ours = select(Thread).filter_by(conversation=Attachment.conversation, channel=self.provider.name).exists()
        due = select(Attachment).where(Attachment.__table__.c.due_at <= now, ours).order_by("due_at").limit(_AT_ONCE)
        with self.database.reading() as session:
            if session.scalar(due) is None:
                return []
        with self.database.recording() as session:
            taken: list[Attachment] = session.scalars(due).all()
            for each in taken:
                each.attempts, each.due_at = each.attempts + 1, now + _FOR_A_DOWNLOAD
            return taken

    async def _fetch(self, attachment: Attachment) -> None:
        await asyncio.to_thread(self._store, attachment, await self._outcome(attachment))

    async def _outcome(self, attachment: Attachment) -> dict[str, Any]:
        over = {"source": None, "due_at": None}
        if await asyncio.to_thread(self._bytes_today, attachment.conversation) >= BYTES_A_DAY:
            return {**over, "state": "over_quota"}
        try:
            content = (await self.provider.download(attachment.source or "")).content
        except TooLarge:
            return {**over, "state": "too_large"}
        except ServiceError as error:
            logger.warning("An attachment could not be fetched: %s", error)
            if attachment.attempts > len(_WAITS):
                return {**over, "state": "lost"}
            return {"due_at": self.clock.now() + _WAITS[attachment.attempts - 1]}
        return {**over, "state": "kept", "content": content, "size": len(content), "mime_type": type_of(content)}

    def _bytes_today(self, conversation: str) -> int:
        sizes = select(func.sum(Attachment.size)).where(Attachment.conversation == conversation)
        with self.database.reading() as session:
            return session.scalar(sizes.where(Attachment.created_at > self.clock.now() - timedelta(days=1))) or 0

    def _store(self, attachment: Attachment, outcome: dict[str, Any]) -> None:
        """It may have been erased meanwhile, and SQLite may have given its number to another."""
        same = update(Attachment.__table__).filter_by(id=attachment.id, message=attachment.message, state="fetching")
        with self.database.recording() as session:
            session.execute(same.values(outcome))
