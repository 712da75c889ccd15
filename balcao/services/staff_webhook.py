"""The owner's own webhook, which tells the staff of handoffs outside Chatwoot."""

from __future__ import annotations

import hmac
import json
from collections.abc import Mapping

from pydantic import Field, SecretStr

from balcao.services.settings import SECURE_ADDRESS, ServiceSettings
from balcao.services.transport import connect, send

SERVICE = "webhook da equipe"
_SECONDS = 5


class StaffSettings(ServiceSettings):
    webhook_url: str = Field(description=f"o endereço que avisa a equipe, {SECURE_ADDRESS}")
    webhook_secret: SecretStr | None = Field(None, description="uma senha sem acentos, ou deixe em branco")

    class Config:
        env_prefix = "STAFF_"


class StaffWebhook:
    def __init__(self, settings: StaffSettings) -> None:
        self._settings = settings
        self._http = connect(settings.webhook_url, _SECONDS, service="staff_webhook")

    async def post(self, notice: Mapping[str, object]) -> None:
        body, headers = json.dumps(notice).encode(), {"Content-Type": "application/json"}
        if secret := self._settings.webhook_secret:
            digest = hmac.new(secret.get_secret_value().encode(), body, "sha256").hexdigest()
            headers["X-Balcao-Signature"] = f"sha256={digest}"
        request = self._http.build_request("POST", self._settings.webhook_url, content=body, headers=headers)
        reply = await send(self._http, request)
        if not reply.succeeded:
            raise reply.failure(SERVICE)
