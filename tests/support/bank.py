"""Raw calls to the sandbox's Inter, for tests that look at the wire."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import httpx
from aiohttp import web

from balcao.sandbox.inter.bank import CLIENT_ID, CLIENT_SECRET, PIX_KEY
from balcao.services.inter.tokens import SCOPES
from tests.support.inter import TXID
from tests.support.sandbox import Sandbox, serving

COB = f"/inter/pix/v2/cob/{TXID}"
WEBHOOK = f"/inter/pix/v2/webhook/{PIX_KEY}"
TERMS = {"calendario": {"expiracao": 900}, "valor": {"original": "49.90"}, "chave": PIX_KEY}
REMOVAL = {"status": "REMOVIDA_PELO_USUARIO_RECEBEDOR"}


async def ask_token(sandbox: Sandbox, **changes: str) -> httpx.Response:
    form = {"client_id": CLIENT_ID, "client_secret": CLIENT_SECRET, "grant_type": "client_credentials"}
    return await sandbox.http.post("/inter/oauth/v2/token", data={**form, "scope": SCOPES, **changes})


async def sign_in(sandbox: Sandbox, scope: str = SCOPES) -> httpx.AsyncClient:
    token = (await ask_token(sandbox, scope=scope)).json()["access_token"]
    sandbox.http.headers["Authorization"] = f"Bearer {token}"
    return sandbox.http


@asynccontextmanager
async def callback_receiver() -> AsyncIterator[tuple[str, list[Any]]]:
    """A URL, and the bodies posted to it."""
    received: list[Any] = []

    async def receive(request: web.Request) -> web.Response:
        received.append(await request.json())
        return web.Response()

    app = web.Application()
    app.router.add_post("/pix", receive)
    async with serving(app) as url:
        yield f"{url}/pix", received
