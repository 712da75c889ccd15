"""Note the API calls that a piece of work makes, without anything that could identify a customer."""

from __future__ import annotations

import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import httpx

MOST_NOTED = 30
_FIXED_SEGMENT = re.compile(r"[A-Za-z_-]*|v[0-9]{1,2}")
_NOTE = "balcao_call"


@dataclass
class Call:
    service: str  # its base address
    method: str
    route: str
    status: int | None = None


_noted: ContextVar[list[Call] | None] = ContextVar("noted_calls", default=None)


@contextmanager
def noting_calls() -> Iterator[list[Call]]:
    calls: list[Call] = []
    token = _noted.set(calls)
    try:
        yield calls
    finally:
        _noted.reset(token)


def hooks_for(base_url: str) -> dict[str, list[Callable[[Any], Awaitable[None]]]]:
    """httpx's event hooks for one client. The query and every id in the path are left out."""
    base = httpx.URL(base_url)
    prefix = base.path.rstrip("/")

    async def before(request: httpx.Request) -> None:
        calls = _noted.get()
        if calls is not None and len(calls) < MOST_NOTED:
            segments = request.url.path.removeprefix(prefix).split("/")
            route = "/".join(segment if _FIXED_SEGMENT.fullmatch(segment) else "…" for segment in segments)
            calls.append(Call(f"{base.host}{prefix}", request.method, route))
            request.extensions[_NOTE] = calls[-1]

    async def after(response: httpx.Response) -> None:
        if call := response.request.extensions.get(_NOTE):
            call.status = response.status_code

    return {"request": [before], "response": [after]}
