"""The IFRIEND_* variables."""

from __future__ import annotations

from typing import Any

from pydantic import Field, SecretStr, validator

from balcao.services.ifriend.assumed import Assumed
from balcao.services.settings import SECURE_ADDRESS, ServiceSettings


class IFriendSettings(ServiceSettings):
    base_url: str = Field(description=f"o endereço da API da iFriend, {SECURE_ADDRESS}")
    token: SecretStr = Field(description="o token de acesso fornecido pela iFriend")
    timeout_seconds: float = Field(
        default=4, gt=0, le=4, description="os segundos de espera por uma consulta, acima de 0 e até 4"
    )
    booking_timeout_seconds: float = Field(
        default=8, gt=0, le=9, description="os segundos de espera pela criação de uma reserva, acima de 0 e até 9"
    )
    assumed: Assumed = Field(
        default=Assumed(), description='um JSON com chaves listadas em docs/referencia.md, como {"title": "name"}'
    )

    class Config:
        env_prefix = "IFRIEND_"

        @classmethod
        def parse_env_var(cls, field_name: str, raw_val: str) -> Any:
            """Left as text, so that bad JSON gets the same advice as any other mistake."""
            return raw_val.strip() or "{}"

    @validator("assumed", pre=True)
    def _from_json(cls, written: Any) -> Any:
        return Assumed.parse_raw(written) if isinstance(written, str) else written
