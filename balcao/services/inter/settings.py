"""The INTER_* variables, and what to tell an owner who got one wrong."""

from __future__ import annotations

import ssl
from pathlib import Path
from typing import Any

import httpx
from pydantic import Field, SecretStr, validator

from balcao.errors import ConfigurationError
from balcao.services.settings import SECURE_ADDRESS, ServiceSettings


class InterSettings(ServiceSettings):
    base_url: str = Field(description=f"o endereço da API do Inter, {SECURE_ADDRESS}")
    client_id: str = Field(
        description="o Client ID da integração, mostrado no Internet Banking do Inter",
        note="Ela precisa dos escopos cob.write, cob.read, pix.read, webhook.write e webhook.read e, para "
        "devoluções, de pix.write.",
    )
    client_secret: SecretStr = Field(description="o Client Secret da integração, mostrado no Internet Banking do Inter")
    pix_key: str = Field(max_length=77, description="a chave Pix da conta que recebe, com até 77 caracteres")
    certificate: Path | None = Field(
        default=None,
        description="o caminho do arquivo .crt da integração, baixado do Inter",
        required_of_the_owner=True,
    )
    private_key: Path | None = Field(
        default=None,
        description="o caminho do arquivo .key que veio com o certificado, sem senha",
        required_of_the_owner=True,
    )
    ca_certificate: Path | None = Field(
        default=None, description="o caminho de um certificado de autoridade em formato PEM, ou deixe em branco"
    )
    account: str | None = Field(
        default=None,
        regex=r"^[1-9][0-9]*$",
        description="a conta corrente com o dígito, só números e sem zeros à esquerda, ou deixe em branco",
    )
    timeout_seconds: float = Field(
        default=4,
        gt=0,
        le=12,
        description="quantos segundos esperar por uma resposta, acima de 0 e até 12, por exemplo 4",
    )

    class Config:
        env_prefix = "INTER_"

    @classmethod
    def load(cls) -> InterSettings:
        settings = super().load()
        settings.tls_context()
        return settings

    def tls_context(self) -> ssl.SSLContext:
        """Trusts the public authorities and `ca_certificate`, and presents the client certificate."""
        if not self.base_url.startswith("https://"):
            return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        certificate, private_key = self._readable("certificate"), self._readable("private_key")
        _trust(ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), "certificate", certificate)
        context = httpx.create_ssl_context()
        if self.ca_certificate:
            _trust(context, "ca_certificate", self._readable("ca_certificate"))
        try:
            context.load_cert_chain(certificate, private_key, password=lambda: b"")
        except ssl.SSLError:
            raise ConfigurationError(self.advice("private_key", "não é a chave desse certificado")) from None
        return context

    def _readable(self, name: str) -> Path:
        path: Path = getattr(self, name).expanduser()
        try:
            path.read_bytes()
        except OSError:
            raise ConfigurationError(self.advice(name, "não foi possível ler o arquivo")) from None
        return path

    @validator("certificate", "private_key", always=True)
    def _required_for_https(cls, path: Path | None, values: dict[str, Any]) -> Path | None:
        if path is None and values.get("base_url", "").startswith("https://"):
            raise ValueError("required with https")
        return path


def _trust(context: ssl.SSLContext, name: str, path: Path) -> None:
    try:
        context.load_verify_locations(path)
    except ssl.SSLError:
        raise ConfigurationError(InterSettings.advice(name, "o arquivo não é um certificado")) from None
