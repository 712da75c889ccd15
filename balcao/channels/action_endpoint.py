"""Rasa's way to the action server: over connections that stay open, and with retries for a short outage."""

from __future__ import annotations

import asyncio
import time
from contextlib import suppress
from functools import cached_property
from typing import Any

import aiohttp
from rasa.utils.endpoints import ClientResponseError, EndpointConfig

SECONDS_OF_RETRIES = 10.0
_SECONDS_BETWEEN_TRIES = 0.25


class ActionsAway(BaseException):
    """Rasa would swallow an `Exception`, go on without the action, and save the turn as if it had been whole."""

    def __init__(self, is_stopping: bool) -> None:
        self.is_stopping = is_stopping


class ActionEndpoint(EndpointConfig):
    """An action is safe to repeat, and its guard fails with a 500 only when the database is away."""

    def __init__(self, stock: EndpointConfig, seconds_of_retries: float = SECONDS_OF_RETRIES) -> None:
        super().__init__(stock.url, headers=stock.headers, **stock.kwargs)
        self._retry_for, self.is_stopping = seconds_of_retries, False

    @cached_property
    def _connections(self) -> aiohttp.ClientSession:
        """Without a limit, or actions that wait for one service would hold up the others."""
        connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=3)  # the server keeps them for 5 seconds
        return aiohttp.ClientSession(connector=connector, headers=self.headers)

    async def request(self, method: str = "post", **arguments: Any) -> Any:
        give_up_at = None
        while True:
            with suppress(aiohttp.ClientConnectionError, aiohttp.ClientPayloadError):
                async with self._connections.request(method, self.url, **arguments) as response:
                    if response.ok:
                        return await response.json()
                    if response.status < 500:
                        raise ClientResponseError(response.status, response.reason, await response.read())
            give_up_at = give_up_at or time.monotonic() + self._retry_for
            if self.is_stopping or time.monotonic() >= give_up_at:
                raise ActionsAway(self.is_stopping)
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)

    async def close(self) -> None:
        await self._connections.close()
