"""What every service's variables share. A field's description says what to write in it."""

from __future__ import annotations

import hmac
import os
from typing import Any, TypeVar

import httpx
from pydantic import BaseSettings, SecretStr, ValidationError, validator
from pydantic.fields import ModelField

from balcao.errors import ConfigurationError
from balcao.services.transport import is_loopback

Loaded = TypeVar("Loaded", bound="ServiceSettings")
SECURE_ADDRESS = "começando por https:// (http:// só vale para esta máquina)"


class ServiceSettings(BaseSettings):
    """A subclass sets `Config.env_prefix`. Fields named `*_url` must be encrypted, or on loopback."""

    @classmethod
    def load(cls: type[Loaded]) -> Loaded:
        try:
            return cls.parse_obj({})
        except ValidationError as invalid:
            names = dict.fromkeys(str(error["loc"][0]) for error in invalid.errors())
            raise ConfigurationError("\n".join(cls.advice(name, "ausente ou inválida") for name in names)) from None

    @classmethod
    def load_if_set(cls: type[Loaded]) -> Loaded | None:
        """None for an optional service that was left alone. One that is set in part is an error."""
        return cls.load() if cls.is_set() else None

    @classmethod
    def is_set(cls) -> bool:
        return any(os.environ.get(f"{cls.__config__.env_prefix}{name.upper()}", "").strip() for name in cls.switches())

    @classmethod
    def switches(cls) -> list[str]:
        """The fields that show a wish to use the service."""
        return [name for name, field in cls.__fields__.items() if field.default is None]

    @classmethod
    def advice(cls, name: str, problem: str) -> str:
        what = cls.__fields__[name].field_info.description
        return f"{cls.__config__.env_prefix}{name.upper()}: {problem}. Escreva no .env {what}."

    @validator("*", pre=True)
    def _blank_is_unset(cls, value: Any, field: ModelField) -> Any:
        return (value.strip() or field.default) if isinstance(value, str) else value

    @validator("*")
    def _fit_to_send(cls, value: Any, field: ModelField) -> Any:
        if isinstance(value, SecretStr) and not all(" " <= letter <= "~" for letter in value.get_secret_value()):
            raise ValueError("a header cannot carry it")
        return require_secure(value) if value and field.name.endswith("_url") else value


def require_secure(url: str) -> str:
    try:
        parsed = httpx.URL(url)
    except httpx.InvalidURL:
        raise ValueError("not a URL") from None
    if not parsed.host or parsed.userinfo or (parsed.port or 0) > 65535:
        raise ValueError("not a plain host and port")
    if not (url.startswith("https://") or (url.startswith("http://") and is_loopback(url))):
        raise ValueError("plain http is allowed only to loopback")
    return url.rstrip("/")


def is_secret(given: str, secret: SecretStr | None) -> bool:
    """In constant time. Nothing matches a secret that is unset."""
    expected = secret.get_secret_value().encode() if secret else b""
    return bool(expected) and hmac.compare_digest(given.encode(errors="replace"), expected)
