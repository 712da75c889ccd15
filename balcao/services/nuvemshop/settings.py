"""The NUVEMSHOP_* variables."""

from __future__ import annotations

from typing import Literal

from pydantic import Field, SecretStr

from balcao.services.settings import SECURE_ADDRESS, ServiceSettings


class NuvemshopSettings(ServiceSettings):
    base_url: str = Field(
        "https://api.nuvemshop.com.br/2025-03", description=f"o endereço da API com a versão, {SECURE_ADDRESS}"
    )
    store_id: int = Field(gt=0, description="o número da loja, que vem como user_id junto com o token")
    token: SecretStr = Field(
        description="o access_token do aplicativo instalado na loja",
        note="Os escopos são read_products, read_orders, read_fulfillment_orders, read_draft_orders, "
        "write_draft_orders e read_payments. Um escopo novo exige reinstalar o aplicativo, o que troca o token.",
    )
    contact: str = Field(regex=r"^[!-~]{3,200}$", description="um e-mail ou site para a Nuvemshop falar com você")
    auth_header: Literal["Authentication", "Authorization"] = Field(
        "Authentication", description="Authentication ou Authorization"
    )
    timeout_seconds: float = Field(4, gt=0, le=5, description="os segundos de espera por uma resposta, até 5")

    class Config:
        env_prefix = "NUVEMSHOP_"

    def headers(self) -> dict[str, str]:
        scheme = "bearer" if self.auth_header == "Authentication" else "Bearer"
        return {self.auth_header: f"{scheme} {self.token.get_secret_value()}", "User-Agent": f"Balcao ({self.contact})"}
