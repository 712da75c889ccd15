"""The WHATSAPP_* variables."""

from __future__ import annotations

from pydantic import Field, SecretStr

from balcao.services.settings import SECURE_ADDRESS, ServiceSettings


class WhatsAppSettings(ServiceSettings):
    phone_number_id: str = Field(regex=r"[0-9]+\Z", description="a identificação do número, no painel do app da Meta")
    token: SecretStr = Field(description="o token permanente de um usuário do sistema")
    app_secret: SecretStr = Field(description="a chave secreta do app, em Configurações do app > Básico")
    verify_token: SecretStr = Field(description="uma senha sua, a mesma informada à Meta junto com o webhook")
    base_url: str = Field("https://graph.facebook.com", description=f"o endereço da API, {SECURE_ADDRESS}")
    version: str = Field("v25.0", regex=r"v[0-9]+\.[0-9]+\Z", description="a versão da API, como v25.0")
    timeout_seconds: float = Field(10, gt=0, le=60, description="quantos segundos esperar, até 60")

    class Config:
        env_prefix = "WHATSAPP_"
