"""The people behind the numbers: what each has received, and what stops the next message."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from aiohttp import web
from pydantic import BaseModel, StrictBool, StrictInt

from balcao.sandbox.control import read_order
from balcao.sandbox.whatsapp import errors
from balcao.sandbox.whatsapp.errors import graph_error

PAIR_BURST = 45
PAIR_INTERVAL = timedelta(seconds=6)


class Change(BaseModel, extra="forbid"):
    window_open: StrictBool = True
    errors: list[StrictInt] = []


@dataclass
class User:
    window_open: bool = True
    errors: list[int] = field(default_factory=list)
    messages: list[dict[str, Any]] = field(default_factory=list)
    quota_repaid_at: datetime | None = None

    def receive(self, message: dict[str, Any], now: datetime) -> None:
        if self.errors:
            raise graph_error(self.errors.pop(0), "Planted by a test")
        if not self.window_open and message["type"] != "template":
            raise graph_error(errors.WINDOW_CLOSED, "More than 24 hours have passed since the user last wrote")
        repaid_at = max(self.quota_repaid_at or now, now) + PAIR_INTERVAL
        if repaid_at - now > PAIR_BURST * PAIR_INTERVAL:
            raise graph_error(errors.PAIR_RATE, "Too many messages to this user")
        self.quota_repaid_at = repaid_at
        self.messages.append(message)


class Users(defaultdict[str, User]):
    def __init__(self) -> None:
        super().__init__(User)

    async def show(self, request: web.Request) -> web.Response:
        return web.json_response({"messages": self[request.match_info["id"]].messages})

    async def change(self, request: web.Request) -> web.Response:
        change = await read_order(request, Change)
        vars(self[request.match_info["id"]]).update(change.dict(exclude_unset=True))
        return await self.show(request)
