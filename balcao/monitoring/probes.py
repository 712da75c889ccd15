"""Ask something that may hang, without holding up the event loop or piling up threads."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

SECONDS_TO_ANSWER = 1.5
Answer = TypeVar("Answer")


class Probe(Generic[Answer]):
    """While one question is out, later callers wait for the same answer."""

    def __init__(self, ask: Callable[[], Answer], seconds: float = SECONDS_TO_ANSWER) -> None:
        self._ask, self._seconds = ask, seconds
        self._pending: asyncio.Future[Answer | None] | None = None

    async def answer(self) -> Answer | None:
        """None if it failed or is late."""
        if self._pending is None or self._pending.done():
            result: Future[Answer | None] = Future()
            self._pending = asyncio.wrap_future(result)
            threading.Thread(target=self._run, args=(result,), name="probe", daemon=True).start()
        pending = self._pending
        await asyncio.wait([pending], timeout=self._seconds)
        return pending.result() if pending.done() else None

    def _run(self, result: Future[Answer | None]) -> None:
        """In a daemon thread, as a pool's would keep a stopping process alive."""
        try:
            result.set_result(self._ask())
        except Exception:
            result.set_result(None)
