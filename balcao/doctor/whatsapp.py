"""Whether the number may send, its webhooks have somewhere to go, and its template is approved."""

from __future__ import annotations

import json
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from typing import TypeVar
from urllib.parse import urlsplit

from pydantic import BaseModel, Field

from balcao.business import Business
from balcao.doctor.channels import MetaTemplate, template_among
from balcao.doctor.findings import Finding, Offer, fetch
from balcao.errors import ServiceRefused
from balcao.services.whatsapp.errors import SERVICE, MetaError
from balcao.services.whatsapp.settings import WhatsAppSettings
from balcao.skills.config import WHATSAPP_SUBSCRIBE

Answer = TypeVar("Answer", bound=BaseModel)
_NO_SUCH_OBJECT, _NO_PERMISSION = 100, (10, *range(200, 300))
_ROUTE = "/webhooks/whatsapp/webhook"
_NAMES = {"PHONE_NUMBER": "o número", "WABA": "a conta do WhatsApp", "BUSINESS": "a empresa", "APP": "o app"}


class _Fault(BaseModel):
    error_description: str = ""
    possible_solution: str = ""


class _Entity(BaseModel):
    entity_type: str
    id: str = Field(regex=r"[0-9]+\Z")
    can_send_message: str = "AVAILABLE"
    errors: list[_Fault] = []
    additional_info: list[str] = []


class _Health(BaseModel):
    can_send_message: str
    entities: list[_Entity] = []

    def id_of(self, kind: str) -> str | None:
        return next((each.id for each in self.entities if each.entity_type == kind), None)


class _Number(BaseModel):
    display_phone_number: str


class _Standing(BaseModel):
    health_status: _Health
    webhook_configuration: dict[str, str] = {}


class _App(BaseModel):
    id: str


class _Subscription(BaseModel):
    whatsapp_business_api_data: _App


class _Subscriptions(BaseModel):
    data: list[_Subscription]


class _Templates(BaseModel):
    data: list[MetaTemplate]


class _Forbidden(ServiceRefused):
    pass


@dataclass(frozen=True)
class _Graph:
    settings: WhatsAppSettings

    async def call(self, path: str, answer: type[Answer], method: str = "GET") -> Answer:
        bearer = {"Authorization": f"Bearer {self.settings.token.get_secret_value()}"}
        reply = await fetch(f"{self.settings.base_url}/{self.settings.version}/{path}", bearer, method)
        if (result := reply.read_as(answer)) is not None:
            return result
        try:
            error = MetaError.parse_obj(json.loads(reply.body)["error"])
        except (ValueError, LookupError, TypeError):
            raise reply.failure(SERVICE) from None
        if error.code in _NO_PERMISSION:
            raise _Forbidden(SERVICE, "o token não tem as permissões necessárias")
        raise ServiceRefused(SERVICE, "não achou esse número") if error.code == _NO_SUCH_OBJECT else error.not_sent()


async def findings(business: Business | None) -> AsyncIterator[Finding]:
    if (settings := WhatsAppSettings.load_if_set()) is None:
        return
    graph, number = _Graph(settings), settings.phone_number_id
    known = await graph.call(f"{number}?fields=display_phone_number", _Number)
    yield Finding("fine", f"aceitou o token do número {known.display_phone_number}.")
    try:
        standing = await graph.call(f"{number}?fields=health_status,webhook_configuration", _Standing)
        for finding in (*_of_the_health(standing.health_status), *_of_the_webhook(standing.webhook_configuration)):
            yield finding
        if (account := standing.health_status.id_of("WABA")) is None:
            yield Finding("warning", "não disse de que conta é o número, e não conferi a assinatura nem o modelo.")
            return
        yield await _of_the_subscription(graph, account, standing.health_status.id_of("APP"))
        if template := business and business.channels.template:
            listed = await graph.call(f"{account}/message_templates?name={template.name}", _Templates)
            yield template_among(template, listed.data)
    except _Forbidden:
        fix = "Dê ao usuário do sistema o app e a conta, e gere um token com whatsapp_business_management."
        yield Finding("problem", "o token não pode ler a conta, e não sei se as mensagens chegam ao Balcão.", fix)


def _of_the_health(health: _Health) -> Iterator[Finding]:
    if health.can_send_message == "AVAILABLE":
        return
    ill = [each for each in health.entities if each.can_send_message != "AVAILABLE"]
    what = " e ".join(_NAMES.get(each.entity_type, "a conta") for each in ill) or "o número"
    said = [
        line for each in ill for fault in each.errors for line in (fault.error_description, fault.possible_solution)
    ]
    said += [line for each in ill for line in each.additional_info]
    fix = " ".join(["Veja no Gerenciador do WhatsApp.", *(["A Meta diz:", *filter(None, said)] if any(said) else [])])
    if health.can_send_message == "LIMITED":
        yield Finding("warning", f"a Meta limitou {what}, e parte das mensagens pode não sair.", fix)
    else:
        yield Finding("problem", f"a Meta bloqueou {what}, e nenhuma mensagem sai.", fix)


def _of_the_webhook(addresses: dict[str, str]) -> Iterator[Finding]:
    """The number's own address comes before the account's, and that before the app's."""
    levels = ("phone_number", "whatsapp_business_account", "application")
    address = next(filter(None, map(addresses.get, levels)), None)
    fix = f"No painel do app, em WhatsApp > Configuração, informe https://SEU-DOMINIO{_ROUTE} e assine messages."
    if address is None:
        yield Finding("problem", "não há um endereço para os webhooks, então nenhuma mensagem chega.", fix)
    elif not urlsplit(address).path.endswith(_ROUTE):
        yield Finding(
            "warning", f"os webhooks vão para {urlsplit(address).hostname}, numa rota que não é a do Balcão.", fix
        )


async def _of_the_subscription(graph: _Graph, account: str, app: str | None) -> Finding:
    async def subscribe(_: str) -> str:
        await graph.call(f"{account}/subscribed_apps", BaseModel, "POST")
        return "o app agora recebe as mensagens da conta."

    apps = [
        each.whatsapp_business_api_data.id
        for each in (await graph.call(f"{account}/subscribed_apps", _Subscriptions)).data
    ]
    if app in apps or (apps and app is None):
        return Finding("fine", "o app recebe as mensagens da conta.")
    offer = Offer(WHATSAPP_SUBSCRIBE.name, "Inscrever o app na conta do WhatsApp?", subscribe)
    text = "o app não está inscrito na conta do WhatsApp, então nenhuma mensagem chega."
    return Finding("problem", text, "Rode `balcao doctor --whatsapp-subscribe`.", offer)
