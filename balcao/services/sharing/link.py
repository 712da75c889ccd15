"""The connection to Redis. Once a command fails, nobody waits for Redis until a watcher finds it back."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Protocol

from redis.asyncio import Redis
from redis.exceptions import RedisError

from balcao.background import repeat
from balcao.services.sharing.deadlines import Deadlines

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 0.5
BEAT_SECONDS = 1.0
_PROBE = ("SET", "balcao:probe", "", "EX", 5)  # a full or read-only Redis answers PING, and is of no use


class Away(Exception):
    """There is no Redis, or it does not answer."""


class Counts(Protocol):
    def swap(self, name: str, seen: str, moments: str) -> tuple[str, str | None]:
        """Store them if `seen` is still the version. Gives the version that stands, and its moments if another's."""


class Shared:
    """With no `url` no token is shared, and with no `counts` no limit. Limits never depend on Redis."""

    def __init__(
        self, url: str | None = None, counts: Counts | None = None, beat_seconds: float = BEAT_SECONDS
    ) -> None:
        self.counts, self.deadlines = counts, Deadlines()
        limits: dict[str, Any] = {"socket_timeout": TIMEOUT_SECONDS, "socket_connect_timeout": TIMEOUT_SECONDS}
        self._redis: Any = Redis.from_url(url, **limits) if url else None
        self._is_away, self._beat_seconds = False, beat_seconds
        self._on_beat: list[Callable[[], Awaitable[object]]] = []
        self._watcher: asyncio.Task[None] | None = None

    @property
    def is_set(self) -> bool:
        return self._redis is not None

    async def ping(self) -> bool:
        """Whether Redis takes a write right now. True if none is set."""
        if self.is_set:
            try:
                await self._execute(*_PROBE)
            except Away:
                return False
            if self._is_away:
                logger.warning("Redis is back, and tokens are shared again")
            self._is_away = False
        return True

    async def run(self, *command: object) -> Any:
        if self._is_away or not self.is_set:
            raise Away
        return await self._execute(*command)

    def on_beat(self, catch_up: Callable[[], Awaitable[object]]) -> None:
        """To give a Redis that restarted what it lost."""
        if self.is_set:
            self._on_beat.append(catch_up)

    async def beat(self) -> None:
        if await self.ping():
            with suppress(Away):
                for catch_up in self._on_beat:
                    await catch_up()

    async def aclose(self) -> None:
        if self._watcher:
            self._watcher.cancel()
            await asyncio.wait([self._watcher])
        if self.is_set:
            await self._redis.close()

    async def _execute(self, *command: object) -> Any:
        if self._watcher is None or self._watcher.done():
            self._watcher = asyncio.create_task(self._watch())
        try:
            return await self._redis.execute_command(*command)
        except (RedisError, OSError, asyncio.TimeoutError) as error:
            if not self._is_away:
                logger.warning("Redis is away (%s): this worker keeps its own tokens", type(error).__name__)
            self._is_away = True
            raise Away from None

    async def _watch(self) -> None:
        await asyncio.sleep(self._beat_seconds)
        await repeat("redis", self.beat, self._beat_seconds)
