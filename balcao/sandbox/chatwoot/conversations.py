"""The account's conversations. One that was never seen is pending, and can be answered."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from aiohttp import web
from pydantic import BaseModel, StrictBool

from balcao.sandbox.control import read_order

ACCOUNT_ID = 1
INBOX_ID = 1
WHATSAPP, GATEWAY = "Channel::Whatsapp", "Channel::Api"

Status = Literal["pending", "open", "resolved", "snoozed"]


class Change(BaseModel, extra="forbid"):
    status: Status = "pending"
    labels: list[str] = []
    can_reply: StrictBool = True
    old_server: StrictBool = False
    channel: str = WHATSAPP


@dataclass
class Conversation:
    status: Status = "pending"
    labels: list[str] = field(default_factory=list)
    can_reply: bool = True
    old_server: bool = False
    channel: str = WHATSAPP
    team_id: int | None = None
    assignee_id: int | None = None
    priority: str | None = None
    custom_attributes: dict[str, Any] = field(default_factory=dict)
    messages: list[dict[str, Any]] = field(default_factory=list)
    written_at: list[datetime] = field(default_factory=list)


class Conversations(defaultdict[int, Conversation]):
    def __init__(self) -> None:
        super().__init__(Conversation)

    def of(self, request: web.Request) -> Conversation:
        return self[display_id(request)]

    async def show(self, request: web.Request) -> web.Response:
        shown = ("status", "labels", "team_id", "assignee_id", "priority", "messages")
        return web.json_response({name: getattr(self.of(request), name) for name in shown})

    async def change(self, request: web.Request) -> web.Response:
        change = await read_order(request, Change)
        vars(self.of(request)).update(change.dict(exclude_unset=True))
        return await self.show(request)


def display_id(request: web.Request) -> int:
    return int(request.match_info["id"])
