"""A limit on the wait for a service. A call is counted in our database, whose stall is not the service's failure."""

from __future__ import annotations

import asyncio
import math
import time
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from typing import TypeVar

Result = TypeVar("Result")

SECONDS_OF_A_STALL = 1.0


class Deadlines:
    def __init__(self) -> None:
        self._waits: list[float] = []  # for the database, by when they began
        self._last_stall_ended = -math.inf

    @contextmanager
    def waiting_for_the_database(self) -> Iterator[None]:
        self._waits.append(began := time.monotonic())
        try:
            yield
        finally:
            self._waits.remove(began)
            if time.monotonic() - began >= SECONDS_OF_A_STALL:
                self._last_stall_ended = time.monotonic()

    async def within(self, seconds: float, work: Awaitable[Result]) -> Result:
        """Like `asyncio.wait_for`, but a period in which the database stalled does not count."""
        running = asyncio.ensure_future(work)
        try:
            while True:
                began = time.monotonic()
                await asyncio.wait([running], timeout=seconds)
                if running.done() or not self._has_stalled_since(began):
                    break
        except asyncio.CancelledError:
            running.cancel()
            await asyncio.gather(running, return_exceptions=True)
            raise
        return await asyncio.wait_for(running, 0)

    def _has_stalled_since(self, moment: float) -> bool:
        is_stalled = any(time.monotonic() - began >= SECONDS_OF_A_STALL for began in self._waits)
        return is_stalled or self._last_stall_ended >= moment
