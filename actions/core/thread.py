"""An action is plain code in a thread, where it may use the database. Only its calls to services go to the loop."""

from __future__ import annotations

import asyncio
import concurrent.futures
import threading
from collections.abc import Callable, Coroutine
from contextvars import copy_context
from typing import Any, TypeVar

Result = TypeVar("Result")

_THREADS = concurrent.futures.ThreadPoolExecutor(1000, "action")  # so many may wait for a service, and stall no other
_AT_WORK = threading.Semaphore(4)  # more would only fight for the interpreter, and each open a connection


class ActionThread:
    """A thread cannot be cancelled, so it ends at the call that it is waiting for, or at its next."""

    def __init__(self) -> None:
        self._loop, self._is_cancelled = asyncio.get_running_loop(), False
        self._call: concurrent.futures.Future[Any] | None = None

    async def run(self, work: Callable[[], Result]) -> Result:
        def in_its_turn() -> Result:
            with _AT_WORK:
                if self._is_cancelled:
                    raise asyncio.CancelledError
                return work()

        try:
            return await self._loop.run_in_executor(_THREADS, copy_context().run, in_its_turn)
        except asyncio.CancelledError:
            self._is_cancelled = True
            if self._call:
                self._call.cancel()
            raise

    def wait_for(self, call: Coroutine[Any, Any, Result]) -> Result:
        """What `await` is to a coroutine. Never inside a transaction."""
        if self._is_cancelled:
            call.close()
            raise asyncio.CancelledError
        self._call = running = asyncio.run_coroutine_threadsafe(call, self._loop)
        if self._is_cancelled:  # just now
            running.cancel()
        _AT_WORK.release()
        try:
            return running.result()
        except concurrent.futures.CancelledError:
            raise asyncio.CancelledError from None  # which the guard does not take for a failure
        finally:
            _AT_WORK.acquire()
