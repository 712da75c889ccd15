"""OAuth tokens, their scopes, and the limits per minute."""

from __future__ import annotations

import uuid
from collections import defaultdict
from datetime import datetime, timedelta

from aiohttp import web
from aiohttp.typedefs import Handler

from balcao.sandbox.inter.bank import CLIENT_ID, CLIENT_SECRET, Bank
from balcao.sandbox.inter.problems import problem
from balcao.sandbox.traffic import FAULT_MODES

GRANTED_SCOPES = {"cob.write", "cob.read", "pix.read", "pix.write", "webhook.write", "webhook.read"}
TOKEN_SECONDS = 3600
TOKENS_A_MINUTE = 5


class Access:
    def __init__(self, bank: Bank) -> None:
        self._bank = bank
        self._calls: dict[str, list[datetime]] = defaultdict(list)

    async def issue_token(self, request: web.Request) -> web.Response:
        self._count("token", TOKENS_A_MINUTE)
        form = await request.post()
        scopes = str(form.get("scope", "")).split()
        if form.get("grant_type") != "client_credentials" or not scopes:
            raise problem(web.HTTPBadRequest, "RequisicaoInvalida", "Informe grant_type e scope em um formulário.")
        if (form.get("client_id"), form.get("client_secret")) != (CLIENT_ID, CLIENT_SECRET):
            raise web.HTTPUnauthorized(text="")
        withheld = {"pix.write"} if "no_refund_scope" in request[FAULT_MODES] else set()
        if not (GRANTED_SCOPES - withheld).issuperset(scopes):
            raise problem(web.HTTPUnauthorized, "AcessoNegado", "A integração não tem um dos escopos pedidos.")
        token = str(uuid.uuid4())
        self._bank.tokens[token] = {"scopes": scopes, "issued": self._bank.timestamp()}
        self._bank.save()
        grant = {"token_type": "Bearer", "expires_in": TOKEN_SECONDS, "scope": " ".join(scopes)}
        return web.json_response({"access_token": token, **grant})

    def guard(self, handler: Handler, scope: str, per_minute: int) -> Handler:
        async def guarded(request: web.Request) -> web.StreamResponse:
            scheme, _, value = request.headers.get("Authorization", "").partition(" ")
            token = self._bank.tokens.get(value) if scheme == "Bearer" else None
            if token is None or self._bank.has_passed(token["issued"], TOKEN_SECONDS):
                raise web.HTTPUnauthorized(text="")
            if scope not in token["scopes"]:
                raise problem(web.HTTPForbidden, "AcessoNegado", f"O token não tem o escopo {scope}.")
            self._count(f"{request.method} {scope}", per_minute)
            return await handler(request)

        return guarded

    def _count(self, endpoint: str, per_minute: int) -> None:
        now = self._bank.clock.now()
        recent = [then for then in self._calls[endpoint] if abs(now - then) < timedelta(minutes=1)]
        if len(recent) >= per_minute:
            raise web.HTTPTooManyRequests(text="")
        self._calls[endpoint] = [*recent, now]
