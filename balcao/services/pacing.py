"""Stay under a limit of calls in any window of time. A leaky bucket would let twice as many into the first one."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Iterable
from datetime import datetime, timedelta

from balcao.clock import Clock
from balcao.errors import ServiceUnavailable

LONGEST_WAIT = timedelta(seconds=8)


class Postponed(ServiceUnavailable):
    """The call had no effect, and is not worth repeating before `wait` has passed."""

    def __init__(self, service: str, problem: str, wait: timedelta) -> None:
        super().__init__(service, problem)
        self.wait = wait


class Pace:
    def __init__(
        self, service: str, calls: int, window: timedelta, clock: Clock, patience: timedelta = LONGEST_WAIT
    ) -> None:
        self._service, self._calls, self._clock, self._patience = service, calls, clock, patience
        self._window = window + timedelta(seconds=0.5)  # the service counts a call a little after we do
        self._starts: deque[datetime] = deque(maxlen=calls)

    @property
    def room(self) -> int:
        now = self._clock.now()
        return self._calls - sum(abs(now - start) < self._window for start in self._starts)

    def count(self, starts: Iterable[datetime]) -> None:
        """Calls made before a restart, oldest first. The service still counts them."""
        self._starts.extend(starts)

    async def wait_for_turn(self) -> None:
        now = self._clock.now()
        start = now if self.room else max(now, self._starts[0] + self._window)
        if start - now > self._patience:
            raise Postponed(self._service, "o limite de chamadas foi atingido", start - now)
        self._starts.append(start)
        await asyncio.sleep((start - now).total_seconds())
