"""The ways in from customers, and out to the staff. No message is sent."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from pydantic import BaseModel

from balcao.business import Business
from balcao.business.channels import Template
from balcao.doctor.findings import Finding
from balcao.errors import ConfigurationError
from balcao.services.chatwoot.settings import ChatwootSettings
from balcao.services.staff_webhook import StaffSettings
from balcao.services.whatsapp.settings import WhatsAppSettings
from balcao.settings import Settings

_STATUSES = {
    "PENDING": "ainda está em análise",
    "REJECTED": "foi rejeitado",
    "PAUSED": "está pausado",
    "DISABLED": "foi desativado",
}


class _Component(BaseModel):
    type: str = ""
    text: str = ""


class MetaTemplate(BaseModel):
    """As Meta lists it, and as Chatwoot keeps its copy."""

    name: str
    language: str
    status: str
    category: str = ""
    components: list[_Component] = []

    @property
    def variables(self) -> list[str]:
        """Those of the body bare, and any other after the name of its part."""
        parts = (("" if part.type.upper() == "BODY" else part.type, part.text) for part in self.components)
        return sorted({where + name for where, text in parts for name in re.findall(r"\{\{\s*(\w+)\s*\}\}", text)})


def ways_in(settings: Settings, business: Business | None) -> Iterator[Finding]:
    has_a_connector = None
    with suppress(ConfigurationError):  # a channel that is set in part has its own finding
        has_a_connector = bool(ChatwootSettings.load_if_set() or WhatsAppSettings.load_if_set())
    if settings.rest_open:
        yield Finding("problem", "qualquer um pode falar no lugar de um cliente.", "Apague BALCAO_REST_OPEN do .env.")
    elif settings.rest_token and settings.rest_token.get_secret_value():
        yield Finding("fine", "o REST está aberto, com senha.")
    elif has_a_connector is False:
        fix = "Preencha no .env as chaves do Chatwoot ou as do WhatsApp."
        yield Finding("warning", "nenhum está ligado, então nenhum cliente chega à assistente.", fix)
    if has_a_connector and business and business.channels.template is None:
        late = ["os lembretes"] * bool(business.booking.reminder_hours) + ["as respostas da equipe"]
        fix = "Peça à Meta um modelo de utilidade com uma variável, e escreva o nome dele em channels.template."
        text = f"sem um modelo de mensagem, {' e '.join(late)} não chegam a quem não escreve no WhatsApp há 24 horas."
        yield Finding("warning", text, fix)


def template_among(wanted: Template, known: Sequence[MetaTemplate]) -> Finding:
    named, called = [each for each in known if each.name == wanted.name], f"o modelo {wanted.name}"
    found = next((each for each in named if each.language == wanted.language), None)
    if found is None:
        languages = ", ".join(each.language for each in named)
        text = f"{called} existe em {languages}, e não em {wanted.language}." if named else f"{called} não existe."
        return Finding("problem", text, "Confira channels.template no business.yml e o Gerenciador do WhatsApp.")
    if (status := found.status.upper()) != "APPROVED":
        fix = "Só um modelo aprovado é entregue. Veja o motivo no Gerenciador do WhatsApp."
        return Finding("problem", f"{called} {_STATUSES.get(status, 'não está aprovado')}.", fix)
    if found.variables != [expected := wanted.parameter or "1"]:
        fix = "Use um modelo com uma só variável, no corpo. Se ela tem nome, escreva-o em channels.template.parameter."
        return Finding("problem", f"{called} não tem só a variável {{{{{expected}}}}}.", fix)
    if found.category.upper() == "MARKETING":
        fix = "Peça outro, de utilidade, que fale só do pedido ou da reserva do cliente."
        return Finding("warning", f"{called} é de marketing: custa mais, e a Meta pode deixar de entregá-lo.", fix)
    return Finding("fine", f"{called} está aprovado.")


def staff_webhook() -> Iterator[Finding]:
    if StaffSettings.load_if_set():
        yield Finding("fine", "está preenchido. Não o chamei, para não avisar a equipe à toa.")
