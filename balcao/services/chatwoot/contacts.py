"""A contact's custom attributes, which only a user's token may write."""

from __future__ import annotations

from collections.abc import Mapping

from pydantic import Field, SecretStr

from balcao.services.chatwoot.client import SERVICE, TOKEN_HEADER
from balcao.services.settings import SECURE_ADDRESS, ServiceSettings
from balcao.services.transport import connect, send


class ContactSettings(ServiceSettings):
    base_url: str = Field(description=f"o endereço do seu Chatwoot, {SECURE_ADDRESS}")
    account_id: int = Field(gt=0, description="o número da conta, que aparece no endereço depois de /accounts/")
    user_token: SecretStr = Field(
        description="o token de acesso de um usuário, nas configurações do perfil dele",
        note="Deixa o doctor conferir a conta, e grava o que a assistente lembra nos atributos de texto balcao_nome,"
        " balcao_empresa, balcao_cidade, balcao_suite, balcao_guia e balcao_notas, que você cria para os "
        "contatos.",
        required_of_the_owner=False,
    )
    timeout_seconds: float = Field(10, gt=0, le=60, description="quantos segundos esperar, até 60")

    class Config:
        env_prefix = "CHATWOOT_"

    @classmethod
    def switches(cls) -> list[str]:
        return ["user_token"]


class ContactsClient:
    def __init__(self, settings: ContactSettings) -> None:
        self.account_id = settings.account_id
        self._http = connect(
            f"{settings.base_url}/api/v1/accounts/{self.account_id}", settings.timeout_seconds, service="chatwoot"
        )
        self._http.headers[TOKEN_HEADER] = settings.user_token.get_secret_value()

    @classmethod
    def from_environment(cls) -> ContactsClient | None:
        settings = ContactSettings.load_if_set()
        return cls(settings) if settings else None

    async def set_attributes(self, contact_id: int, attributes: Mapping[str, str]) -> None:
        """Chatwoot merges them into those that the contact has, so the call is safe to repeat."""
        request = self._http.build_request("PUT", f"/contacts/{contact_id}", json={"custom_attributes": attributes})
        if not (reply := await send(self._http, request)).succeeded:
            raise reply.failure(SERVICE)


def contact_alias(account_id: int, contact_id: object) -> str:
    """The name under which a thread keeps its contact's id."""
    return f"chatwoot/{account_id}/contact/{contact_id}"
