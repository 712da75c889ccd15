"""Write what is remembered on the customer's Chatwoot contact, if the owner gave a user's token."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import select, update

from balcao.clock import Clock
from balcao.errors import ServiceError, ServiceUnavailable
from balcao.services.chatwoot.contacts import ContactsClient, contact_alias
from balcao.skills.memory.recalled import Recalled
from balcao.storage.database import Database
from balcao.storage.memory import Visit
from balcao.storage.messaging import Alias
from balcao.storage.off_loop import to_thread_uncancelled

logger = logging.getLogger(__name__)

_RETRY_AFTER = timedelta(minutes=5)
_BATCH = 20


@dataclass(frozen=True)
class Sharer:
    database: Database
    clock: Clock
    client: Callable[[], ContactsClient | None]
    recall: Callable[[str], Recalled]

    async def run_once(self) -> None:
        for visit in await asyncio.to_thread(self._due):
            again_at = None
            try:
                await self._share(visit.conversation)
            except ServiceError as error:
                logger.warning("A contact's attributes were not written: %s", error)
                again_at = self.clock.now() + _RETRY_AFTER if isinstance(error, ServiceUnavailable) else None
            await to_thread_uncancelled(self._put_off, visit, again_at)

    def _due(self) -> list[Visit]:
        due = select(Visit).where(Visit.__table__.c.share_at <= self.clock.now()).order_by("share_at").limit(_BATCH)
        with self.database.reading() as session:
            return list(session.scalars(due))

    def _put_off(self, visit: Visit, again_at: datetime | None) -> None:
        unchanged = update(Visit.__table__).filter_by(conversation=visit.conversation, share_at=visit.share_at)
        with self.database.recording() as session:
            session.execute(unchanged.values(share_at=again_at))

    async def _share(self, conversation: str) -> None:
        if (client := self.client()) is None:
            return
        prefix = contact_alias(client.account_id, "")
        aliases = await asyncio.to_thread(self.database.find, Alias, conversation=conversation)
        for contact in (alias.name.removeprefix(prefix) for alias in aliases if alias.name.startswith(prefix)):
            recalled = await asyncio.to_thread(self.recall, conversation)
            await client.set_attributes(int(contact), recalled.attributes())
