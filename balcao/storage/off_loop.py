"""Use the database from a task, without stopping its event loop."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


async def to_thread_uncancelled(
    work: Callable[Arguments, Result], *arguments: Arguments.args, **named: Arguments.kwargs
) -> Result:
    """For a write under a claim. Cancelled, `asyncio.to_thread` would let the claim go while its thread wrote on."""
    running = asyncio.get_running_loop().run_in_executor(None, copy_context().run, partial(work, *arguments, **named))
    try:
        return await asyncio.shield(running)
    finally:
        while not running.done():
            with suppress(asyncio.CancelledError):
                await asyncio.wait([running])
        running.exception()  # or asyncio would log it as never seen
