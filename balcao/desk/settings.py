"""The desk's variables."""

from __future__ import annotations

from ipaddress import IPv4Address

from pydantic import Field, SecretStr, validator

from balcao.errors import ConfigurationError
from balcao.ports import LOOPBACK
from balcao.services.settings import ServiceSettings

DEMO_PASSWORD = "balcao-demo"


class DeskSettings(ServiceSettings):
    password: SecretStr = Field(min_length=10, description="uma senha só sua, com 10 caracteres ou mais, sem acentos")
    host: str = Field(LOOPBACK, description="o endereço IPv4 em que o painel escuta, como 127.0.0.1")

    class Config:
        env_prefix = "BALCAO_DESK_"

    @validator("host")
    def _an_address(cls, host: str) -> str:
        return str(IPv4Address(host))

    @classmethod
    def of_the_owner(cls) -> DeskSettings | None:
        """None while the desk is off."""
        settings = cls.load_if_set()
        if settings and settings.password.get_secret_value() == DEMO_PASSWORD:
            raise ConfigurationError(cls.advice("password", "é a senha da demonstração"))
        return settings
