"""A business's status page: up unless a fault says otherwise."""

from __future__ import annotations

from aiohttp import web


def stand_in() -> list[web.RouteDef]:
    return [web.get("", _status), web.get("/", _status)]


async def _status(_request: web.Request) -> web.Response:
    return web.json_response({"status": "ok"})
