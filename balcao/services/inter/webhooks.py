"""Where the bank reports payments. A Pix key has one such address."""

from __future__ import annotations

from urllib.parse import quote

from pydantic import BaseModel

from balcao.clock import Clock
from balcao.services.inter.settings import InterSettings
from balcao.services.inter.tokens import Tokens, bank_failure
from balcao.services.transport import Reply, connect, send


class _Webhook(BaseModel):
    webhookUrl: str


class InterWebhook:
    def __init__(self, settings: InterSettings, clock: Clock) -> None:
        self._http = connect(settings.base_url, settings.timeout_seconds, settings.tls_context())
        if settings.account:
            self._http.headers["x-conta-corrente"] = settings.account
        self._tokens = Tokens(self._http, settings, clock)
        self._path = f"/pix/v2/webhook/{quote(settings.pix_key.removeprefix('+'), safe='@')}"

    async def address(self) -> str | None:
        reply = await self._call("GET")
        if webhook := reply.read_as(_Webhook):
            return webhook.webhookUrl
        if reply.status == 404:
            return None
        raise bank_failure(reply)

    async def register(self, url: str) -> None:
        """Replaces the address that was there."""
        reply = await self._call("PUT", {"webhookUrl": url})
        if not reply.succeeded:
            raise bank_failure(reply)

    async def aclose(self) -> None:
        await self._http.aclose()

    async def _call(self, method: str, body: object = None) -> Reply:
        headers = {"Authorization": f"Bearer {await self._tokens.current()}"}
        return await send(self._http, self._http.build_request(method, self._path, json=body, headers=headers))
