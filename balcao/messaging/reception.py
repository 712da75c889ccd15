"""Store each customer's webhooks in the order that they came, on threads that do nothing else.

Customers are spread over lanes, so that one whose conversation is held does not stop all the rest.

One that is not stored in time is refused, so that its sender tries again. It also keeps its place, and is stored when
the database is back, because Chatwoot gives up after 6 s. Its retry takes no new place, or retries that came faster
than they are stored would keep the queue late for good.
"""

from __future__ import annotations

import asyncio
import itertools
import threading
import time
import zlib
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from sqlalchemy.exc import DBAPIError

from balcao.storage.engines import is_an_outage

SECONDS_TO_STORE = 3.0  # Chatwoot waits for 5, and never tries again after a time-out
MOST_BYTES = 32 * 2**20
_LEAST_BYTES = 4096  # what a webhook costs to keep, however short its body
_MOST_REFUSED = MOST_BYTES // _LEAST_BYTES
_TRIES, _SECONDS_BETWEEN_TRIES = 3, 0.25

Result = TypeVar("Result")


class NotStoredYet(Exception):
    """The database has not answered."""


class _Lane:
    def __init__(self) -> None:
        self._work: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        self._arrivals: deque[float] = deque()  # of those that are not stored yet
        # A pool's thread would keep a stopping process alive.
        threading.Thread(target=self._store_forever, name="reception", daemon=True).start()

    @property
    def seconds_left(self) -> float:
        """Until its oldest is late."""
        return max(0, self._arrivals[0] + SECONDS_TO_STORE - time.monotonic())

    def join(self, work: Callable[[], Result]) -> asyncio.Future[Result]:
        outcome: Future[Result] = Future()
        stored = asyncio.wrap_future(outcome)
        stored.add_done_callback(lambda _: self._arrivals.popleft())
        self._arrivals.append(time.monotonic())
        self._work.put((work, outcome))
        return stored

    def _store_forever(self) -> None:
        while True:
            work, outcome = self._work.get()
            try:
                outcome.set_result(_insisting(work))
            except Exception as error:
                outcome.set_exception(error)


class Reception:
    def __init__(self, lanes: int = 1) -> None:
        self._lanes = [_Lane() for _ in range(lanes)]
        self._bytes = 0
        self._refused: dict[Hashable, asyncio.Future[Any]] = {}  # until their retry comes

    async def store(self, work: Callable[[], Result], size: int, key: Hashable = None, customer: str = "") -> Result:
        """Behind one that is already late, it does not wait at all. `key` is the same in a webhook's retries."""
        lane = self._lanes[zlib.crc32(customer.encode(errors="replace")) % len(self._lanes)]
        is_a_retry = key in self._refused
        stored: asyncio.Future[Result] = self._refused.pop(key) if is_a_retry else self._queue(lane, work, size)
        if not stored.done():
            await asyncio.wait([stored], timeout=lane.seconds_left)
        if stored.done():
            return stored.result()
        if key is not None:
            self._refused[key] = stored
            if len(self._refused) > _MOST_REFUSED:
                del self._refused[next(iter(self._refused))]
        raise NotStoredYet

    def _queue(self, lane: _Lane, work: Callable[[], Result], size: int) -> asyncio.Future[Result]:
        if self._bytes + (size := max(size, _LEAST_BYTES)) > MOST_BYTES:
            raise NotStoredYet
        stored = lane.join(work)
        stored.add_done_callback(partial(self._leave, size))
        self._bytes += size
        return stored

    def _leave(self, size: int, stored: asyncio.Future[Any]) -> None:
        self._bytes -= size
        stored.exception()  # or asyncio would log it, with what the customer wrote


def _insisting(work: Callable[[], Result]) -> Result:
    """For as long as there is no connection. A statement that fails may be this webhook's fault, and gets few tries."""
    failed_statements = itertools.count(1)
    while True:
        try:
            return work()
        except DBAPIError as error:
            if not is_an_outage(error) or (error.statement and next(failed_statements) == _TRIES):
                raise
        time.sleep(_SECONDS_BETWEEN_TRIES)
