"""Pass a request on to Rasa as it came, and its reply back."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property

import aiohttp
from sanic import response
from sanic.request import Request
from sanic.response import HTTPResponse
from yarl import URL

from balcao.ports import LOOPBACK

_OF_ONE_CONNECTION = frozenset({"connection", "keep-alive", "transfer-encoding", "content-length", "expect", "upgrade"})


class Forwarder:
    def __init__(self, port: int) -> None:
        self._port = port

    @cached_property
    def _connections(self) -> aiohttp.ClientSession:
        """Without a limit, or turns that wait for one service would hold up the others."""
        connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=3)  # Rasa keeps them for 5 seconds
        return aiohttp.ClientSession(connector=connector, auto_decompress=False, cookie_jar=aiohttp.DummyCookieJar())

    async def forward(self, request: Request) -> HTTPResponse:
        target = {"path": request.path, "query_string": request.query_string}
        try:
            async with self._connections.request(
                request.method,
                URL.build(scheme="http", host=LOOPBACK, port=self._port, encoded=True, **target),
                headers=_end_to_end(request.headers),
                data=request.body or None,
                allow_redirects=False,
            ) as reply:
                return response.raw(await reply.read(), reply.status, _end_to_end(reply.headers))
        except aiohttp.ClientError:
            return response.json({"error": "the bot did not answer; send it again"}, status=503)

    async def close(self) -> None:
        await self._connections.close()


def _end_to_end(headers: Mapping[str, str]) -> list[tuple[str, str]]:
    return [(name, value) for name, value in headers.items() if name.lower() not in _OF_ONE_CONNECTION]
