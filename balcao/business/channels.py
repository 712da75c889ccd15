"""How the bot behaves on Chatwoot and WhatsApp."""

from __future__ import annotations

from typing import Literal

from pydantic import Field, PositiveInt, validator

from balcao.brazil.text import fold
from balcao.sections import Section


class Template(Section):
    name: str = Field(regex=r"[a-z0-9_]+\Z", description="o nome do modelo aprovado pela Meta, como aviso_pedido")
    language: str = Field("pt_BR", description="o idioma do modelo, como pt_BR")
    parameter: str | None = Field(None, description="o nome da variável, se ela não for {{1}}")


class PixButton(Section):
    key_type: Literal["CPF", "CNPJ", "EMAIL", "PHONE", "EVP"] = Field(
        description="o tipo da sua chave Pix: CPF, CNPJ, EMAIL, PHONE ou EVP (aleatória)"
    )


class ChannelSettings(Section):
    quiet_seconds: float = Field(3, ge=0, le=10, description="os segundos de espera por mais mensagens, de 0 a 10")
    pacing: bool = Field(True, description="true para responder no ritmo de uma pessoa, ou false")
    buttons: bool = Field(True, description="true para usar botões e listas, ou false")
    messages_a_minute: int = Field(30, ge=5, description="quantas mensagens um cliente manda por minuto, 5 ou mais")
    pix_qr: bool = Field(False, description="true para mandar também a imagem do QR Code, ou false")
    pix_button: PixButton | None = Field(
        None,
        description="o tipo da chave Pix, como {key_type: EMAIL}",
        note="No WhatsApp direto, manda o Pix com um botão de copiar.",
    )
    template: Template | None = Field(None, description="o modelo para fora das 24 horas, como {name: aviso_pedido}")
    chatwoot_teams: dict[str, PositiveInt] = Field({}, description="o número de cada time no Chatwoot, como vendas: 2")
    chatwoot_labels: list[str] = Field(["balcao"], description="as etiquetas de um repasse, como [balcao]")
    resolve_minutes: int = Field(
        60, ge=0, le=10080, description="os minutos de silêncio até resolver a conversa no Chatwoot, ou 0 para nunca"
    )

    _decimal_comma = validator("quiet_seconds", pre=True, allow_reuse=True)(
        lambda written: str(written).replace(",", ".")
    )

    def chatwoot_team(self, name: str) -> int | None:
        return next((number for team, number in self.chatwoot_teams.items() if fold(team) == fold(name)), None)
