"""The ways in from customers, and out to the staff. No message is sent."""

from __future__ import annotations

import json
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress

from pydantic import BaseModel

from balcao.business import Business
from balcao.doctor.findings import Finding, fetch
from balcao.errors import ConfigurationError, ServiceRefused
from balcao.services.chatwoot.client import Labels
from balcao.services.chatwoot.settings import ChatwootSettings
from balcao.services.staff_webhook import StaffSettings
from balcao.services.whatsapp.errors import MetaError
from balcao.services.whatsapp.settings import WhatsAppSettings
from balcao.settings import Settings

_NO_SUCH_OBJECT = 100


class _Number(BaseModel):
    display_phone_number: str


def ways_in(settings: Settings) -> Iterator[Finding]:
    if settings.rest_open:
        yield Finding("problem", "qualquer um pode falar no lugar de um cliente.", "Apague BALCAO_REST_OPEN do .env.")
    elif settings.rest_token and settings.rest_token.get_secret_value():
        yield Finding("fine", "o REST está aberto, com senha.")
    else:
        with suppress(ConfigurationError):  # a channel that is set in part has its own finding
            if not (ChatwootSettings.load_if_set() or WhatsAppSettings.load_if_set()):
                fix = "Preencha no .env as chaves do Chatwoot ou as do WhatsApp."
                yield Finding("warning", "nenhum está ligado, então nenhum cliente chega à assistente.", fix)


async def chatwoot(business: Business | None) -> AsyncIterator[Finding]:
    """A bot's token may read little. An old server refuses it even the labels, but says so in other words."""
    if (settings := ChatwootSettings.load_if_set()) is None:
        return
    if business and (teams := _teams_without_a_number(business)):
        fix = f"Escreva no business.yml, em channels, chatwoot_teams: {{{teams[0]}: 1}}, com o número de cada time."
        yield Finding("warning", f"os repasses para {', '.join(teams)} ficam sem time.", fix)
    url = f"{settings.base_url}/api/v1/accounts/{settings.account_id}/conversations/1/labels"
    reply = await fetch(url, {"api_access_token": settings.bot_token.get_secret_value()})
    if reply.read_as(Labels) or (reply.status == 401 and "not authorized for bots" in reply.body):
        yield Finding("fine", "aceitou o token do robô.")
    elif reply.status == 404 and "could not be found" in reply.body:
        fix = "Numa conta nova, isso é normal. Se não for o caso, confira CHATWOOT_ACCOUNT_ID."
        yield Finding("warning", f"aceitou o token, mas não achei a conversa 1 da conta {settings.account_id}.", fix)
    else:
        raise reply.failure("Chatwoot")


def _teams_without_a_number(business: Business) -> list[str]:
    teams = dict.fromkeys([business.handoff.team, *(route.team for route in business.handoff.routes.values())])
    return [team for team in teams if team and business.channels.chatwoot_team(team) is None]


async def whatsapp() -> AsyncIterator[Finding]:
    if (settings := WhatsAppSettings.load_if_set()) is None:
        return
    url = f"{settings.base_url}/{settings.version}/{settings.phone_number_id}?fields=display_phone_number"
    reply = await fetch(url, {"Authorization": f"Bearer {settings.token.get_secret_value()}"})
    if number := reply.read_as(_Number):
        yield Finding("fine", f"aceitou o token do número {number.display_phone_number}.")
        return
    try:
        error = MetaError.parse_obj(json.loads(reply.body)["error"])
    except (ValueError, LookupError, TypeError):
        raise reply.failure("WhatsApp") from None
    raise ServiceRefused("WhatsApp", "não achou esse número") if error.code == _NO_SUCH_OBJECT else error.not_sent()


def staff_webhook() -> Iterator[Finding]:
    if StaffSettings.load_if_set():
        yield Finding("fine", "está preenchido. Não o chamei, para não avisar a equipe à toa.")
