"""Whatever a business points its staff webhook at. The request log shows what it was told."""

from __future__ import annotations

from aiohttp import web


def stand_in() -> list[web.RouteDef]:
    return [web.post("/webhook", _accept)]


async def _accept(_request: web.Request) -> web.Response:
    return web.json_response({"ok": True})
