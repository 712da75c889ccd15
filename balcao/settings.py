"""Where the files are, from the environment and `.env`."""

from __future__ import annotations

import os
import re
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from dotenv import load_dotenv
from pydantic import BaseSettings, Field, SecretStr, ValidationError, validator

from balcao.clock import Clock, SharedClock, SystemClock
from balcao.errors import ConfigurationError


class Settings(BaseSettings):
    business: Path = Field(default=Path("business.yml"), description="o arquivo do negócio")
    domain: Path = Field(default=Path("domain.yml"), description="o arquivo das frases")
    knowledge: Path = Field(default=Path("knowledge"), description="a pasta dos artigos")
    data: Path = Field(default=Path("var"), description="a pasta dos dados")
    clock_file: Path | None = None
    rest_token: SecretStr | None = Field(default=None, description="a senha do canal REST, que sem ela recusa tudo")
    rest_open: bool = Field(default=False, description="true abre o canal REST a qualquer um, como na demonstração")
    desk_token: SecretStr | None = None  # made up at each start, for the desk's chat
    database_url: SecretStr | None = Field(
        default=None,
        env="DATABASE_URL",
        description="o PostgreSQL, no lugar do SQLite, como postgresql://USUARIO:SENHA@SERVIDOR/BANCO",
        note="Aceita opções como ?sslmode=require, e um @ na senha se escreve %40.",
    )
    redis_url: SecretStr | None = Field(
        default=None,
        env="REDIS_URL",
        description="o Redis, para várias cópias do Balcão, como redis://:SENHA@SERVIDOR:6379/0",
        note="Com rediss://, usa TLS e aceita ssl_ca_certs, ssl_certfile e ssl_keyfile.",
    )

    class Config:
        env_prefix = "BALCAO_"

    @validator("database_url", "redis_url", pre=True)
    def _blank_is_unset(cls, url: object) -> object:
        return (url.strip() or None) if isinstance(url, str) else url

    @validator("redis_url")
    def _reaches_redis(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not _is_a_redis_url(url.get_secret_value()):
            raise ConfigurationError(
                "REDIS_URL: inválida. Escreva no .env um endereço como redis://:senha@servidor:6379/0 (rediss:// com "
                "TLS), ou deixe em branco. Na senha, escreva / como %2F, ? como %3F e # como %23."
            )
        return url

    @classmethod
    def load(cls) -> Settings:
        """Variables that are already set win over those in `.env`."""
        if file := os.environ.get("BALCAO_ENV_FILE", ".env"):
            _load_variables(file)
        try:
            return cls()
        except ValidationError as error:
            names = ", ".join(f"BALCAO_{problem['loc'][0]}".upper() for problem in error.errors())
            raise ConfigurationError(f"Corrija {names} no .env, como em .env.example.") from None

    def clock(self) -> Clock:
        return SharedClock(self.clock_file) if self.clock_file else SystemClock()


def _load_variables(file: str) -> None:
    try:
        load_dotenv(file, encoding="utf-8-sig", interpolate=False)
    except UnicodeError:
        raise ConfigurationError("O .env não é texto em UTF-8. Salve-o de novo como UTF-8.") from None
    except OSError as error:
        raise ConfigurationError(f"Não consegui abrir o .env ({error.strerror}). Confira de quem ele é.") from None


def _is_a_redis_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        has_a_server = bool((parts.hostname or "").encode("idna")) and parts.port != 0
    except ValueError:
        return False
    options = {"redis": set(), "rediss": {"ssl_ca_certs", "ssl_certfile", "ssl_keyfile"}}.get(url.partition("://")[0])
    is_plain = re.fullmatch(r"(/[0-9]*)?", parts.path) is not None and not parts.fragment
    return has_a_server and is_plain and options is not None and parse_qs(parts.query).keys() <= options
