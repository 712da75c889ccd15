"""The account's contacts. One that was never seen has no attributes."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from aiohttp import web
from pydantic import BaseModel

from balcao.sandbox.control import read_order


class Change(BaseModel):
    custom_attributes: dict[str, Any] = {}


class Contacts:
    def __init__(self) -> None:
        self._attributes: defaultdict[int, dict[str, Any]] = defaultdict(dict)

    async def show(self, request: web.Request) -> web.Response:
        contact = int(request.match_info["id"])
        return web.json_response({"payload": {"id": contact, "custom_attributes": self._attributes[contact]}})

    async def update(self, request: web.Request) -> web.Response:
        """Unlike a conversation's, a contact's attributes are merged."""
        change = await read_order(request, Change, web.HTTPUnprocessableEntity)
        self._attributes[int(request.match_info["id"])] |= change.custom_attributes
        return await self.show(request)
