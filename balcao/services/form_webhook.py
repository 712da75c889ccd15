"""The owner's own systems, which take the requests of their forms."""

from __future__ import annotations

import hmac
import json
import unicodedata
from collections.abc import Mapping

import httpx
from pydantic import BaseModel, Field, SecretStr, StrictStr

from balcao.errors import ServiceError, ServiceRefused, ServiceUnavailable
from balcao.services.settings import SECURE_ADDRESS, ServiceSettings
from balcao.services.transport import Reply, connect, is_loopback, send

SERVICE = "webhook"
LONGEST_MESSAGE = 1000
_SECONDS = 8
_MAY_PASS = (409, 425)  # what a receiver says while the first attempt is still being worked on


class FormWebhookSettings(ServiceSettings):
    webhook_secret: SecretStr = Field(
        min_length=16, description="uma senha de 16 letras ou mais, sem acentos, a mesma de quem recebe os formulários"
    )
    sandbox_url: str | None = Field(
        None,
        description=f"o endereço do simulador, {SECURE_ADDRESS}, ou deixe em branco",
        note="A demonstração o define sozinha.",
    )

    class Config:
        env_prefix = "FORMS_"


class _Receipt(BaseModel):
    message: StrictStr


class FormWebhook:
    def __init__(self, settings: FormWebhookSettings) -> None:
        self._settings = settings

    async def post(self, url: str, key: str, payload: Mapping[str, object]) -> str | None:
        """Gives the `message` of a 2xx reply. That of an error is the receiver's own business."""
        body = json.dumps(payload).encode()
        digest = hmac.new(self._settings.webhook_secret.get_secret_value().encode(), body, "sha256").hexdigest()
        headers = {"Content-Type": "application/json", "Idempotency-Key": key, "X-Balcao-Signature": f"sha256={digest}"}
        reply = await self._send("POST", url, body, headers)
        if not reply.succeeded:
            raise _failure(reply)
        receipt = reply.read_as(_Receipt)
        return _as_plain_text(receipt.message) or None if receipt else None

    async def reach(self, url: str) -> None:
        """Whether its server is there. Few take a HEAD, so a refusal of it tells nothing."""
        reply = await self._send("HEAD", url)
        if reply.status is None or reply.status in (502, 503, 504) or 300 <= reply.status < 400:
            raise _failure(reply)

    async def _send(self, method: str, url: str, body: bytes = b"", headers: Mapping[str, str] | None = None) -> Reply:
        """In the demo, nothing leaves this machine. A path may hold a token, so only the origin is ever noted."""
        stand_in = None if is_loopback(url) else self._settings.sandbox_url
        origin = stand_in or str(httpx.URL(url).join("/"))
        async with connect(origin, _SECONDS, service="form_webhook") as http:
            address = f"{stand_in}/webhook" if stand_in else url
            return await send(http, http.build_request(method, address, content=body, headers=headers))


def _failure(reply: Reply) -> ServiceError:
    if reply.status and 300 <= reply.status < 400:
        return ServiceRefused(SERVICE, f"redireciona para outro endereço, e só o final serve (HTTP {reply.status})")
    if reply.status in _MAY_PASS:
        return ServiceUnavailable(SERVICE, f"pediu para tentar mais tarde (HTTP {reply.status})")
    return reply.failure(SERVICE)


def _as_plain_text(message: str) -> str:
    """A long one is cut between words, so that no link is cut in half."""
    kept = (
        each
        for each in message[: LONGEST_MESSAGE * 4]
        if each == "\n" or unicodedata.category(each) not in ("Cc", "Cs")
    )
    text = "".join(kept).strip()
    if len(text) <= LONGEST_MESSAGE:
        return text
    return f"{text[: LONGEST_MESSAGE - 2].rsplit(maxsplit=1)[0]} …"
