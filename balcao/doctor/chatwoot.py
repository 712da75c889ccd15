"""Whether Chatwoot takes the bot's token for this account, and has the labels, teams and template that it uses."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
from typing import get_args

from pydantic import BaseModel

from balcao.business import Business, Reason
from balcao.doctor.channels import MetaTemplate, template_among
from balcao.doctor.findings import Finding, fetch
from balcao.services.chatwoot.client import SERVICE, TOKEN_HEADER, is_not_for_bots
from balcao.services.chatwoot.contacts import ContactSettings
from balcao.services.chatwoot.settings import ChatwootSettings
from balcao.services.transport import Reply
from balcao.settings import Settings
from balcao.wording import Wording

_WHICH_ACCOUNT = "Escreva em CHATWOOT_ACCOUNT_ID o número que vem depois de /accounts/ no endereço do Chatwoot."


class _Label(BaseModel):
    title: str


class _Labels(BaseModel):
    payload: list[_Label]


class _Team(BaseModel):
    id: int


class _Teams(BaseModel):
    __root__: list[_Team]


class _Inbox(BaseModel):
    channel_type: str = ""
    message_templates: list[MetaTemplate] | None = None


class _Inboxes(BaseModel):
    payload: list[_Inbox]


async def findings(settings: Settings, business: Business | None) -> AsyncIterator[Finding]:
    if (bot := ChatwootSettings.load_if_set()) is None:
        return
    account, user = f"{bot.base_url}/api/v1/accounts/{bot.account_id}", ContactSettings.load_if_set()
    if business and (teams := _teams_without_a_number(business)):
        fix = f"Escreva no business.yml, em channels, chatwoot_teams: {{{teams[0]}: 1}}, com o número de cada time."
        yield Finding("warning", f"os repasses para {', '.join(teams)} ficam sem time.", fix)
    as_the_bot, as_a_user = (
        {TOKEN_HEADER: bot.bot_token.get_secret_value()},
        {TOKEN_HEADER: user.user_token.get_secret_value()} if user else {},
    )
    reply = await fetch(f"{account}/conversations/1/labels", as_the_bot)
    if is_old := is_not_for_bots(reply):  # which it says before it looks at the account
        reply = await fetch(f"{account}/conversations/1/assignments", as_the_bot, "POST")  # of nobody, it does nothing
    labels = await fetch(f"{account}/labels", as_a_user) if user else None
    if _is_anothers(reply) or (_is_missing(reply) and labels and _is_missing(labels)):
        yield Finding("problem", f"o robô não é da conta {bot.account_id}, então nenhuma resposta sai.", _WHICH_ACCOUNT)
        return
    if reply.succeeded or (_is_missing(reply) and labels and labels.succeeded):
        yield Finding("fine", "aceitou o token do robô.")
    elif _is_missing(reply):
        fix = f"Numa conta nova, escreva para a caixa de entrada e tente de novo. Se não for o caso: {_WHICH_ACCOUNT}"
        yield Finding("warning", f"aceitou o token, mas não achei a conversa 1 da conta {bot.account_id}.", fix)
    else:
        raise reply.failure(SERVICE)
    if is_old:
        fix = "Atualize para uma de junho de 2026 ou mais nova. Antes da 4.10, o código Pix chega com defeito."
        yield Finding("warning", "é de uma versão que não deixa o robô pôr etiquetas.", fix)
    if business:
        yield _of_the_labels(business, Wording.load(settings.domain), labels)
    if business and labels and labels.succeeded:
        for finding in _of_the_account(
            business, await fetch(f"{account}/teams", as_a_user), await fetch(f"{account}/inboxes", as_a_user)
        ):
            yield finding


def _is_missing(reply: Reply) -> bool:
    return reply.status == 404 and "could not be found" in reply.body


def _is_anothers(reply: Reply) -> bool:
    return reply.status == 401 and "this account" in reply.body


def _teams_without_a_number(business: Business) -> list[str]:
    teams = dict.fromkeys([business.handoff.team, *(route.team for route in business.handoff.routes.values())])
    return [team for team in teams if team and business.channels.chatwoot_team(team) is None]


def _of_the_labels(business: Business, say: Wording, reply: Reply | None) -> Finding:
    """The sidebar shows only those that exist in the account, and a bot can neither list nor create them."""
    used = [*business.channels.chatwoot_labels, *(say(f"label_{reason}") for reason in get_args(Reason))]
    if reply is None or (known := reply.read_as(_Labels)) is None:
        why = (
            "sem CHATWOOT_USER_TOKEN" if reply is None else f"com CHATWOOT_USER_TOKEN: {reply.failure(SERVICE).problem}"
        )
        fix = f"Em Configurações > Etiquetas, devem existir: {', '.join(used)}."
        return Finding("warning", f"não consigo conferir as etiquetas {why}.", fix)
    titles = {label.title.lower() for label in known.payload}
    if missing := [label for label in used if label.lower() not in titles]:
        fix = "Crie-as em Configurações > Etiquetas, ou elas não aparecem nas conversas."
        return Finding("warning", f"faltam as etiquetas {', '.join(missing)}.", fix)
    return Finding("fine", "tem as etiquetas dos repasses.")


def _of_the_account(business: Business, teams: Reply, inboxes: Reply) -> Iterator[Finding]:
    known, listed = teams.read_as(_Teams), inboxes.read_as(_Inboxes)
    if known is None or listed is None:
        raise (inboxes if known else teams).failure(SERVICE)
    numbers = {team.id for team in known.__root__}
    for name, number in business.channels.chatwoot_teams.items():
        if number not in numbers:
            fix = "Corrija channels.chatwoot_teams no business.yml, com o número que aparece no endereço do time."
            yield Finding("problem", f"não tem o time {number}, então os repasses para {name} ficam sem time.", fix)
    on_whatsapp = [inbox for inbox in listed.payload if inbox.channel_type == "Channel::Whatsapp"]
    if business.channels.template and on_whatsapp:
        templates = [each for inbox in on_whatsapp for each in inbox.message_templates or ()]
        yield template_among(business.channels.template, templates)
