"""The desk's variables."""

from __future__ import annotations

from ipaddress import IPv4Address

from pydantic import Field, SecretStr, validator

from balcao.services.settings import ServiceSettings

DEMO_PASSWORD = "balcao-demo"
LOOPBACK = "127.0.0.1"


class DeskSettings(ServiceSettings):
    password: SecretStr = Field(min_length=10, description="uma senha só sua, com 10 caracteres ou mais, sem acentos")
    host: str = Field(LOOPBACK, description="o endereço IPv4 em que o painel escuta, como 127.0.0.1")

    class Config:
        env_prefix = "BALCAO_DESK_"

    @validator("host")
    def _an_address(cls, host: str) -> str:
        return str(IPv4Address(host))
