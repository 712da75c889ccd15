"""What the shared path asks of Chatwoot and of WhatsApp."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Protocol

from balcao.errors import ServiceError
from balcao.services.downloads import File
from balcao.storage.messaging import OutboxMessage, Thread

WINDOW = timedelta(hours=24)
_SECONDS_FOR_A_COURTESY = 2


class Provider(Protocol):
    name: str
    may_transcribe: bool  # a voice note's text may follow it in a later event
    sends_only_titles: bool  # a tap looks like the button's title, typed

    def is_within_window(self, thread: Thread) -> bool: ...

    async def send(self, thread: Thread, message: OutboxMessage) -> str:
        """The provider's id for the message. Raises `NotSent`."""

    async def start_typing(self, thread: Thread, after_message: str) -> None: ...

    async def stop_typing(self, thread: Thread) -> None: ...

    async def download(self, media: str) -> File: ...

    async def tell_staff(self, conversation: str) -> float | None:
        """Pass on a notice that is due. Gives the seconds until there is more to do, or None."""


async def courtesy(call: Awaitable[None]) -> bool:
    """For a call that no reply should wait long for, or fail by. Tells whether it went through."""
    with suppress(ServiceError, asyncio.TimeoutError):
        await asyncio.wait_for(call, _SECONDS_FOR_A_COURTESY)
        return True
    return False


def was_heard_lately(thread: Thread, now: datetime) -> bool:
    return thread.heard_at is not None and now - thread.heard_at < WINDOW


def backoff(attempts: int) -> timedelta:
    """1, 2, 4 and 8 seconds, then 15 for a few minutes, then 60."""
    return timedelta(seconds=min(2 ** (attempts - 1), 15) if attempts < 20 else 60)
