"""The one callback URL of the account's Pix key."""

from __future__ import annotations

from aiohttp import web
from pydantic import AnyHttpUrl, BaseModel, validator

from balcao.sandbox.inter.bank import CNPJ, PIX_KEY, Bank, Json
from balcao.sandbox.inter.problems import invalid, not_found, validated
from balcao.services.transport import is_loopback


class Registration(BaseModel):
    webhookUrl: AnyHttpUrl

    @validator("webhookUrl")
    def _encrypted_unless_loopback(cls, url: AnyHttpUrl) -> AnyHttpUrl:
        if url.scheme != "https" and not is_loopback(url):
            raise ValueError("must start with https://")
        return url


class Webhooks:
    def __init__(self, bank: Bank) -> None:
        self._bank = bank

    async def put(self, request: web.Request) -> web.Response:
        if request.match_info["key"] != PIX_KEY:
            raise invalid("webhook", {"chave": "is not a key of this account"})
        url = validated("webhook", Registration, await request.read()).webhookUrl
        created = self._bank.timestamp()
        return self._store({"webhookUrl": str(url), "chave": PIX_KEY, "cnpj": CNPJ, "criacao": created})

    async def get(self, request: web.Request) -> web.Response:
        return web.json_response(self._find(request))

    async def delete(self, request: web.Request) -> web.Response:
        self._find(request)
        return self._store(None)

    def _find(self, request: web.Request) -> Json:
        if request.match_info["key"] != PIX_KEY or self._bank.webhook is None:
            raise not_found("webhook")
        return self._bank.webhook

    def _store(self, webhook: Json | None) -> web.Response:
        self._bank.webhook = webhook
        self._bank.save()
        return web.Response(status=204)
