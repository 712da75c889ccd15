"""Shorthands for tests of the Inter client, and a bank that says what the sandbox never would."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from decimal import Decimal
from typing import Any

from aiohttp import web

from balcao.services.inter import Charge, InterClient

NOW = datetime(2027, 3, 10, 15, tzinfo=timezone(timedelta(hours=-3)))
TXID = "a1b2c3d4e5f60718293a4b5c6d7e8f90"
LIFETIME = timedelta(minutes=15)

Connect = Callable[..., InterClient]


async def create(inter: InterClient, amount: str = "60.00", txid: str = TXID) -> Charge:
    return await inter.create_charge(txid, Decimal(amount), LIFETIME, "Suíte Stilo")


def charge_body(**changes: Any) -> str:
    calendar = {"criacao": "2027-03-10T18:00:00.000Z", "expiracao": 900}
    body = {"txid": TXID, "status": "ATIVA", "calendario": calendar, "valor": {"original": "60.00"}}
    return json.dumps({**body, **changes})


@dataclass
class ScriptedBank:
    """Gives `replies` in order to calls about charges, repeating the last."""

    url: str = ""
    grant: str = '{"access_token": "scripted-token", "expires_in": 3600}'
    replies: list[tuple[int, str]] = field(default_factory=list)
    calls: list[web.Request] = field(default_factory=list)
    grants: int = 0

    @property
    def methods(self) -> list[str]:
        return [call.method for call in self.calls]

    def app(self) -> web.Application:
        app = web.Application()
        app.router.add_post("/inter/oauth/v2/token", self._grant)
        app.router.add_route("*", "/inter/pix/v2/cob/{txid}", self._reply)
        return app

    async def _grant(self, _request: web.Request) -> web.Response:
        self.grants += 1
        return web.Response(text=self.grant)

    async def _reply(self, request: web.Request) -> web.Response:
        status, body = self.replies[min(len(self.calls), len(self.replies) - 1)]
        self.calls.append(request)
        return web.Response(status=status, text=body)
