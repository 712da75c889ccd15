"""Ride out a short outage while a customer waits, which is better for everyone than a handoff.

Only what is safe to repeat comes here: a read, or a write that first reads whether the last try went through. A write
to iFriend could book twice, so it is never repeated, and nor is anything that a service refused.
"""

from __future__ import annotations

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from balcao.errors import Postponed, ServiceUnavailable

# In seconds since the first try, so a service that fails at once is given up on sooner than one that is silent.
AGAIN_AT = (0.5, 1.5, 3.0, 5.0)
LAST_START = 13.0

Result = TypeVar("Result")


class Retries:
    """The tries at one thing. Several things for which the same customer waits share their `until`."""

    def __init__(self, until: float | None = None) -> None:
        started = time.monotonic()
        self._moments = iter([started + seconds for seconds in AGAIN_AT])
        self.until = started + LAST_START if until is None else until

    async def allows_another(self, after_seconds: float = 0.0) -> bool:
        """Waits for the next try, if there is one."""
        now = time.monotonic()
        moment = max(next(self._moments, math.inf), now + after_seconds)
        if moment > self.until:
            return False
        await asyncio.sleep(moment - now)
        return True

    async def outlasts(self, error: BaseException) -> bool:
        """The same, if the error may pass."""
        asked_for = error.soonest.total_seconds() if isinstance(error, Postponed) else 0.0
        return isinstance(error, ServiceUnavailable) and await self.allows_another(asked_for)


async def with_retries(attempt: Callable[[], Awaitable[Result]]) -> Result:
    """For work that is safe to repeat."""
    retries = Retries()
    while True:
        try:
            return await attempt()
        except ServiceUnavailable as error:
            if not await retries.outlasts(error):
                raise
