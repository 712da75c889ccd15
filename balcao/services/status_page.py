"""The business's own status URL, looked at when a customer reports an emergency."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass
from typing import Literal

import httpx

from balcao.monitoring.calls import TimedClient

TIMEOUT_SECONDS = 4


@dataclass(frozen=True)
class StatusCheck:
    """Only how the URL answered. That it answers does not mean that all is well."""

    outcome: Literal["answered", "error", "unreachable"]
    code: int | None = None


async def check_status(url: str) -> StatusCheck:
    try:
        code = await asyncio.wait_for(_status_code(url), TIMEOUT_SECONDS)
    except (httpx.HTTPError, asyncio.TimeoutError):
        return StatusCheck("unreachable")
    return StatusCheck("answered" if httpx.codes.is_success(code) else "error", code)


async def _status_code(url: str) -> int:
    client = TimedClient("status_page", timeout=TIMEOUT_SECONDS, follow_redirects=True)
    async with client, client.stream("GET", url) as response:
        return response.status_code
