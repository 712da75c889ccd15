"""Stay under a service's limit of calls, with every worker that uses the same account."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import partial

from balcao.clock import Clock, SystemClock
from balcao.errors import Postponed as Postponed
from balcao.services.sharing import Account, Tally
from balcao.services.sharing.tally import Moments, new_name

LONGEST_WAIT = timedelta(seconds=8)


class Pace:
    """At most `calls` in any `window`. A leaky bucket would let twice as many into the first one."""

    def __init__(
        self,
        service: str,
        calls: int,
        window: timedelta,
        clock: Clock,
        longest_wait: timedelta = LONGEST_WAIT,
        account: Account | None = None,
        name: str = "calls",
    ) -> None:
        self._service, self._calls, self._longest_wait = service, calls, longest_wait
        self._window = window + timedelta(seconds=0.5)  # the service counts a call a little after we do
        self._starts = Tally(account or Account(None, service), name, self._window, clock)

    async def room(self) -> int:
        """Background work asks first, and leaves some for customers."""
        return await self._starts.change(lambda starts, _now: max(0, self._calls - len(starts)))

    def count(self, starts: Iterable[datetime]) -> None:
        """Calls that a lone worker made before its restart. The service still counts them."""
        self._starts.last_seen.update({new_name(): start.timestamp() for start in starts})

    async def wait_for_turn(self) -> str:
        """Gives the turn's name."""
        turn = new_name()
        wait = await self._starts.change(partial(self._book, turn))
        if wait > self._longest_wait:
            raise Postponed(self._service, "o limite de chamadas foi atingido", wait)
        await asyncio.sleep(wait.total_seconds())
        return turn

    async def give_back(self, turn: str) -> None:
        await self._starts.change(lambda starts, _now: starts.pop(turn, None))

    def _book(self, turn: str, starts: Moments, now: float) -> timedelta:
        is_full = len(starts) >= self._calls
        start = sorted(starts.values())[-self._calls] + self._window.total_seconds() if is_full else now
        if (wait := timedelta(seconds=start - now)) <= self._longest_wait:
            starts[turn] = start
        return wait


class Bucket:
    """A leaky bucket that holds `calls` and empties in `seconds` of real time. A caller who gives up uses no room."""

    def __init__(self, account: Account, name: str, calls: int, seconds: float) -> None:
        self._seconds, self._seconds_a_call = seconds, seconds / calls
        self._level = Tally(account, name, timedelta(seconds=2 * seconds), SystemClock())
        self._queue = asyncio.Lock()
        self._waiting = self._granted = 0

    async def wait_for_turn(self) -> None:
        """The first in the queue asks for all who wait, or a slow database would set the pace."""
        self._waiting += 1
        try:
            async with self._queue:
                while not self._granted:
                    self._granted, wait = await self._level.change(self._pour)
                    if not self._granted:
                        await asyncio.sleep(wait)
                self._granted -= 1
        finally:
            self._waiting -= 1
            self._granted = min(self._granted, self._waiting)

    def _pour(self, level: Moments, now: float) -> tuple[int, float]:
        """How many calls fit, and the seconds until one does."""
        empty_at = max(level.get("empty_at", now), now)
        room = self._seconds - (empty_at - now)
        calls = max(0, min(self._waiting, int(room / self._seconds_a_call)))
        level["empty_at"] = empty_at + calls * self._seconds_a_call
        return calls, self._seconds_a_call - room
