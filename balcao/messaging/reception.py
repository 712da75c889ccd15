"""Store webhooks in the order that they came, on a thread that does nothing else.

One that is not stored in time is refused, so that its sender tries again. It also keeps its place, and is stored when
the database is back, because Chatwoot gives up after 6 s. Its retry takes no new place, or retries that came faster
than they are stored would keep the queue late for good.
"""

from __future__ import annotations

import asyncio
import itertools
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future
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


class Reception:
    def __init__(self) -> None:
        self._work: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        self._waiting: deque[tuple[float, int]] = deque()  # when each came, and its size
        self._bytes = 0
        self._refused: dict[Hashable, asyncio.Future[Any]] = {}  # until their retry comes
        # A pool's thread would keep a stopping process alive.
        threading.Thread(target=self._store_forever, name="reception", daemon=True).start()

    async def store(self, work: Callable[[], Result], size: int, key: Hashable = None) -> Result:
        """Behind one that is already late, it does not wait at all. `key` is the same in a webhook's retries."""
        stored: asyncio.Future[Result] = self._refused.pop(key) if key in self._refused else self._queue(work, size)
        if not stored.done():
            await asyncio.wait([stored], timeout=max(0, self._waiting[0][0] + SECONDS_TO_STORE - time.monotonic()))
        if stored.done():
            return stored.result()
        if key is not None:
            self._refused[key] = stored
            if len(self._refused) > _MOST_REFUSED:
                del self._refused[next(iter(self._refused))]
        raise NotStoredYet

    def _queue(self, work: Callable[[], Result], size: int) -> asyncio.Future[Result]:
        if self._bytes + (size := max(size, _LEAST_BYTES)) > MOST_BYTES:
            raise NotStoredYet
        outcome: Future[Result] = Future()
        stored = asyncio.wrap_future(outcome)
        stored.add_done_callback(self._leave)
        self._waiting.append((time.monotonic(), size))
        self._bytes += size
        self._work.put((work, outcome))
        return stored

    def _leave(self, stored: asyncio.Future[Any]) -> None:
        self._bytes -= self._waiting.popleft()[1]
        stored.exception()  # or asyncio would log it, with what the customer wrote

    def _store_forever(self) -> None:
        while True:
            work, outcome = self._work.get()
            try:
                outcome.set_result(_insisting(work))
            except Exception as error:
                outcome.set_exception(error)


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
