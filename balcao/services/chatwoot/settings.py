"""The CHATWOOT_* variables of the Agent Bot."""

from __future__ import annotations

from typing import Any

from pydantic import Field, SecretStr, validator

from balcao.services.settings import SECURE_ADDRESS, ServiceSettings


class ChatwootSettings(ServiceSettings):
    base_url: str = Field(description=f"o endereço do seu Chatwoot, {SECURE_ADDRESS}")
    account_id: int = Field(gt=0, description="o número da conta, que aparece no endereço depois de /accounts/")
    bot_token: SecretStr = Field(description="o token de acesso do robô, em Configurações > Robôs")
    url_secret: SecretStr | None = Field(None, description="uma senha longa, sem acentos, ou deixe em branco")
    secret: SecretStr | None = Field(
        None, description="o segredo do robô; se o seu Chatwoot não mostra um, preencha CHATWOOT_URL_SECRET"
    )
    timeout_seconds: float = Field(10, gt=0, le=60, description="quantos segundos esperar, até 60")

    class Config:
        env_prefix = "CHATWOOT_"

    @classmethod
    def switches(cls) -> list[str]:
        """The address alone may be there only for the help centre."""
        return [name for name in super().switches() if name != "base_url"]

    @validator("secret", always=True)
    def _some_secret(cls, secret: SecretStr | None, values: dict[str, Any]) -> SecretStr | None:
        if secret is None and values.get("url_secret") is None:
            raise ValueError("anyone could post to the webhook")
        return secret
