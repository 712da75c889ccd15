"""Turn the voice notes in the inbox into text."""

from __future__ import annotations

import asyncio
import logging
from dataclasses import dataclass

from balcao.errors import ServiceError, ServiceRefused
from balcao.messaging.provider import Provider
from balcao.messaging.said import storable
from balcao.services.transcription import Transcriber
from balcao.storage.database import Database
from balcao.storage.messaging import InboxMessage
from balcao.storage.off_loop import to_thread_uncancelled

logger = logging.getLogger(__name__)

_SECONDS_BETWEEN_TRIES = (1, 2, 4)
_SECONDS_IN_ALL = 45


@dataclass(frozen=True)
class Listener:
    database: Database
    provider: Provider
    transcriber: Transcriber

    async def listen(self, message: InboxMessage) -> None:
        """A note that cannot be heard is left without text, and the customer is asked to write."""
        text = ""
        try:
            text = await asyncio.wait_for(self._transcribe(message.media or ""), _SECONDS_IN_ALL)
        except (ServiceError, asyncio.TimeoutError) as error:
            logger.warning("A voice note could not be transcribed: %r", error)
        await to_thread_uncancelled(self._store, message, text)

    def _store(self, message: InboxMessage, text: str) -> None:
        with self.database.recording(message.conversation) as session:
            stored = session.get(InboxMessage, message.id)
            stored.text, stored.media = stored.text or storable(text), None

    async def _transcribe(self, media: str) -> str:
        for seconds in _SECONDS_BETWEEN_TRIES:
            try:
                return await self.transcriber.transcribe(await self.provider.download(media))
            except ServiceRefused:
                raise
            except ServiceError:
                await asyncio.sleep(seconds)
        return await self.transcriber.transcribe(await self.provider.download(media))
