"""Banco Inter: the certificate, the keys, the scope for refunds, and where payments are reported."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing, suppress
from datetime import datetime, timedelta
from urllib.parse import urlsplit

import httpx

from balcao.business import Business, Suite
from balcao.business.calendars import Feed
from balcao.clock import Clock
from balcao.doctor.findings import Check, CheckContext, Finding, Offer, SkillDoctor
from balcao.errors import ConfigurationError, ServiceError, ServiceRefused
from balcao.pictures import Photos, UnusablePhoto
from balcao.services.inter import InterClient, InterSettings, RefundsNotAllowed
from balcao.services.inter.certificate import certificate_expiry
from balcao.services.inter.tokens import REFUND_SCOPE, SCOPES
from balcao.services.inter.webhooks import InterWebhook
from balcao.services.transport import is_loopback
from balcao.skills.suites import feed_import

ROUTE = "/webhooks/inter/webhook"
WARNED_AHEAD = timedelta(days=30)
_PLACEHOLDER_SUITE = "Exemplo"
_RENEW = (
    "Renove a integração no Internet Banking do Inter e troque os arquivos de INTER_CERTIFICATE e INTER_PRIVATE_KEY."
)
_REGISTER = "Rode `balcao doctor --inter-webhook https://SEU-ENDEREÇO`."


async def inter(clock: Clock, wants_another_address: bool) -> AsyncIterator[Finding]:
    settings = InterSettings.load()
    if expiry := certificate_expiry(settings):
        yield _certificate(expiry, clock.now())
        if expiry <= clock.now():
            return
    async with aclosing(InterWebhook(settings, clock)) as webhook:
        address = await webhook.address()
    yield Finding("fine", "aceitou as credenciais.")
    yield await _refunds(settings, clock)

    async def register(written: str) -> str:
        url = callback_url(written)
        async with aclosing(InterWebhook(settings, clock)) as webhook:
            try:
                await webhook.register(url)
            except ServiceRefused as refusal:
                fix = "Confira se INTER_PIX_KEY é uma chave dessa conta, e se o endereço é público."
                raise ConfigurationError(f"o webhook não foi cadastrado: {refusal.problem}. {fix}") from None
        return f"avisa dos pagamentos em {_shown(url)}."

    question = "Trocar o webhook dessa chave Pix?" if address else "Cadastrar o webhook no Inter?"
    offer = Offer("inter_webhook", question, register, "Qual é o endereço público deste servidor (https://...)?")
    if address is None:
        yield Finding("warning", "não há webhook, então um pagamento demora mais a ser notado.", _REGISTER, offer)
    elif urlsplit(address).path.removesuffix("/pix").endswith(ROUTE):
        yield Finding(
            "fine", f"avisa dos pagamentos em {_shown(address)}.", "", offer if wants_another_address else None
        )
    else:
        fix = f"Cada chave Pix tem um só, e o outro sistema deixará de ser avisado se você trocar. {_REGISTER}"
        yield Finding("warning", f"o webhook é de outro sistema, em {urlsplit(address).hostname}.", fix, offer)


async def _refunds(settings: InterSettings, clock: Clock) -> Finding:
    async with aclosing(InterClient(settings, clock, audit=lambda _: None)) as bank:
        try:
            await bank.require_the_refund_scope()
        except RefundsNotAllowed as refusal:
            fix = f"Peça o escopo {REFUND_SCOPE} no Internet Banking do Inter, ou devolva à mão e anote no painel."
            return Finding("warning", f"{refusal.problem}: as reservas funcionam, mas as devoluções não saem.", fix)
        except ServiceError as failure:  # the bank gives five tokens a minute, and each run of this takes some
            return Finding("warning", f"não deu pra conferir as devoluções: {failure.problem}.", "Tente em um minuto.")
    return Finding("fine", "permite devoluções.")


def callback_url(written: str) -> str:
    """From the server's public address, with or without the scheme and the route."""
    base = written.strip().rstrip("/").removesuffix(ROUTE)
    base = base if "://" in base else f"https://{base}"
    with suppress(httpx.InvalidURL):
        url = httpx.URL(base)
        is_secure = url.scheme == "https" or (url.scheme == "http" and is_loopback(base))
        if is_secure and "." in url.host and base.isascii() and not set(base) & set(" ?#@"):
            return base + ROUTE
    raise ConfigurationError("o endereço do webhook não serve. Escreva-o como https://bot.seunegocio.com.br.")


def _certificate(expiry: datetime, now: datetime) -> Finding:
    day = f"{expiry:%d/%m/%Y}"
    if expiry <= now:
        return Finding("problem", f"o certificado venceu em {day}.", _RENEW)
    if expiry <= now + WARNED_AHEAD:
        return Finding("warning", f"o certificado vence em {day}, e sem ele não sai nenhum Pix.", _RENEW)
    return Finding("fine", f"o certificado vale até {day}.")


def _shown(address: str) -> str:
    """Without what may be a password."""
    return str(httpx.URL(address).copy_with(userinfo=b"", query=None, fragment=None))


def _checks(context: CheckContext) -> Iterator[Check]:
    if business := context.business:
        yield Check("Fotos", photos(business, Photos(context.settings.business.parent)))
        yield Check("Calendários", calendars(business, context.clock.now()))
    if context.business and not context.business.booking.deposit_percent:
        return
    keys = f"Confira se INTER_CLIENT_ID, INTER_CLIENT_SECRET e o certificado são da mesma integração, com {SCOPES}."
    yield Check("Inter", inter(context.clock, "inter_webhook" in context.flags), keys, "INTER_BASE_URL")


def photos(business: Business, folder: Photos) -> Iterator[Finding]:
    names, mistakes = [(suite, name) for suite in business.suites for name in suite.photos], 0
    for suite, name in names:
        try:
            folder.open(name)
        except UnusablePhoto as error:
            mistakes += 1
            yield Finding("problem", f"{suite.name}: {error}.", "Escreva em photos um arquivo como photos/luxo.jpg.")
    if names and not mistakes:
        yield Finding("fine", "todas podem ser enviadas.")


async def calendars(business: Business, now: datetime) -> AsyncIterator[Finding]:
    feeds = [(suite, feed) for suite in business.suites for feed in suite.import_calendars]
    for finding in await asyncio.gather(*(_feed(suite, feed, business, now) for suite, feed in feeds)):
        yield finding
    if any(suite.export_calendar for suite in business.suites):
        yield Finding("fine", "os endereços para dar aos outros sites estão no painel, em Reservas.")


async def _feed(suite: Suite, feed: Feed, business: Business, now: datetime) -> Finding:
    subject, fix = f"{suite.name}, de {feed.site}", "Copie de novo, no site, o endereço de exportar o calendário."
    try:
        busy = await feed_import.read(feed, business, now)
    except ServiceError as error:
        return Finding("problem", f"{subject}: {error.problem}.", fix)
    if not busy:
        return Finding("warning", f"{subject}: está vazio.", f"Se há reservas lá, o endereço é de outro anúncio. {fix}")
    return Finding("fine", f"{subject}: lido. Períodos ocupados: {len(busy)}.")


def _of_business(business: Business) -> Iterator[Finding]:
    if business.suite(_PLACEHOLDER_SUITE):
        yield Finding("warning", f"a suíte {_PLACEHOLDER_SUITE} ainda está à venda.", "Troque-a pelas suas.")
    if business.booking.reminder_hours and not business.channels.template:
        fix = "Escreva em channels.template o nome de um modelo aprovado pela Meta."
        yield Finding("warning", "sem um modelo, o lembrete só chega a quem escreveu nas últimas 24 horas.", fix)


DOCTOR = SkillDoctor(_checks, _of_business)
