"""What only a user's token may read of the account: its labels, its teams and its inboxes."""

from __future__ import annotations

from typing import Any

from aiohttp import web
from pydantic import BaseModel

from balcao.sandbox.chatwoot.conversations import INBOX_ID, WHATSAPP
from balcao.sandbox.chatwoot.handling import TEAMS
from balcao.sandbox.control import read_order
from balcao.sandbox.whatsapp.account import approved_templates

LABELS = (
    *("balcao", "pediu-atendente", "sem-resposta", "irritado", "urgente"),
    *("dados-invalidos", "falha-tecnica", "cadastrado", "depende-da-equipe"),
)


class State(BaseModel, extra="forbid"):
    labels: list[str] = list(LABELS)
    templates: list[dict[str, Any]] = approved_templates()


class Account:
    def __init__(self) -> None:
        self._state = State()

    async def labels(self, _request: web.Request) -> web.Response:
        return web.json_response(
            {"payload": [{"id": n, "title": title} for n, title in enumerate(self._state.labels, 1)]}
        )

    async def teams(self, _request: web.Request) -> web.Response:
        return web.json_response([{"id": team, "name": f"equipe {team}"} for team in TEAMS])

    async def inboxes(self, _request: web.Request) -> web.Response:
        inbox = {"id": INBOX_ID, "channel_type": WHATSAPP, "message_templates": self._state.templates}
        return web.json_response({"payload": [inbox]})

    async def change(self, request: web.Request) -> web.Response:
        self._state = self._state.copy(update=(await read_order(request, State)).dict(exclude_unset=True))
        return web.json_response(self._state.dict())
