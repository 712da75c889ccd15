"""What a bot may do to a conversation besides writing in it."""

from __future__ import annotations

from typing import Any, Literal

from aiohttp import web
from pydantic import BaseModel

from balcao.sandbox.chatwoot.conversations import ACCOUNT_ID, INBOX_ID, Conversations, Status, display_id
from balcao.sandbox.control import read_order, refusal

TEAMS = range(1, 6)
FIRST_AGENT = 100
LONGEST_ATTRIBUTE = 1500
LARGEST_ATTRIBUTE = 9_999_999_999


class Parameters(BaseModel):
    status: Status | None = None
    priority: Literal["low", "medium", "high", "urgent"] | None = None
    typing_status: Literal["on", "off"] | None = None
    team_id: int | None = None
    assignee_id: int | None = None
    labels: list[str] = []
    custom_attributes: dict[str, Any] = {}
    merge: bool = False


class Handling:
    def __init__(self, conversations: Conversations) -> None:
        self._of = conversations.of

    async def show(self, request: web.Request) -> web.Response:
        conversation = self._of(request)
        shown = ("status", "can_reply", "labels", "priority", "custom_attributes")
        assignee = conversation.assignee_id and {"id": conversation.assignee_id, "type": "user"}
        meta = {"channel": conversation.channel, "assignee": assignee, "team": _team(conversation.team_id)}
        identity = {"id": display_id(request), "account_id": ACCOUNT_ID, "inbox_id": INBOX_ID, "meta": meta}
        return web.json_response(identity | {name: getattr(conversation, name) for name in shown})

    async def toggle_status(self, request: web.Request) -> web.Response:
        conversation, wanted = self._of(request), (await _parameters(request)).status
        is_handoff = (conversation.status, wanted) == ("pending", "open")
        conversation.status = wanted or ("resolved" if conversation.status == "open" else "open")
        payload = {
            "success": None if is_handoff else True,
            "conversation_id": display_id(request),
            "current_status": conversation.status,
            "snoozed_until": None,
        }
        return web.json_response({"payload": payload})

    async def assign(self, request: web.Request) -> web.Response:
        """Naming an agent hides the team. A team picks its one agent, unless the bot still owns the conversation."""
        conversation, given = self._of(request), await _parameters(request)
        if "assignee_id" in given.__fields_set__ or "team_id" not in given.__fields_set__:
            return web.json_response(None)
        conversation.team_id = given.team_id if given.team_id in TEAMS else None
        is_released = conversation.team_id and conversation.status == "open"
        conversation.assignee_id = FIRST_AGENT + (conversation.team_id or 0) if is_released else None
        return web.json_response(_team(conversation.team_id))

    async def toggle_priority(self, request: web.Request) -> web.Response:
        self._of(request).priority = (await _parameters(request)).priority
        return web.Response()

    async def toggle_typing(self, request: web.Request) -> web.Response:
        await _parameters(request)
        return web.Response()

    async def labels(self, request: web.Request) -> web.Response:
        return web.json_response({"payload": self._of(request).labels})

    async def replace_labels(self, request: web.Request) -> web.Response:
        self._of(request).labels = list(dict.fromkeys((await _parameters(request)).labels))
        return await self.labels(request)

    async def set_attributes(self, request: web.Request) -> web.Response:
        conversation, given = self._of(request), await _parameters(request)
        if any(_is_too_big(value) for value in given.custom_attributes.values()):
            raise refusal(web.HTTPUnprocessableEntity, "custom_attributes: a value is too big")
        kept = conversation.custom_attributes if given.merge else {}
        conversation.custom_attributes = kept | given.custom_attributes
        return web.json_response({"custom_attributes": conversation.custom_attributes})


async def _parameters(request: web.Request) -> Parameters:
    return await read_order(request, Parameters, web.HTTPUnprocessableEntity)


def _team(team_id: int | None) -> dict[str, Any] | None:
    return {"id": team_id, "name": f"equipe {team_id}", "account_id": ACCOUNT_ID} if team_id else None


def _is_too_big(value: object) -> bool:
    if isinstance(value, str):
        return len(value) > LONGEST_ATTRIBUTE
    return isinstance(value, int) and value > LARGEST_ATTRIBUTE
