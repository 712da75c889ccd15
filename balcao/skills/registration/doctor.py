"""HubSpot, eGestor and ViaCEP."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import aclosing
from typing import Any

from balcao.business import Business
from balcao.clock import Clock
from balcao.doctor.findings import Check, CheckContext, Finding, Offer, SkillDoctor, fetch
from balcao.errors import ConfigurationError
from balcao.services.cep import CepSettings
from balcao.services.egestor import EGestorClient, EGestorSettings
from balcao.services.hubspot import SERVICE, HubSpotClient, HubSpotSettings
from balcao.skills.registration import systems
from balcao.skills.registration.config import FIELDS, RegistrationSettings
from balcao.skills.registration.crm import CONTACT_PROPERTIES, DEAL_PROPERTY, Deals
from balcao.skills.registration.tables import System

Property = tuple[str, Mapping[str, Any]]  # the kind of record, and the definition

_PROPERTIES: list[Property] = [*(("contacts", each) for each in CONTACT_PROPERTIES), ("deals", DEAL_PROPERTY)]
_SCHEMA_SCOPES = "Dê à Service Key os escopos crm.schemas.contacts e crm.schemas.deals, de leitura e de escrita."
_A_CEP = "01001000"


async def hubspot(business: Business | None, clock: Clock) -> AsyncIterator[Finding]:
    settings = HubSpotSettings.load()
    async with aclosing(HubSpotClient(settings, clock)) as client:
        for kind in ("contacts", "deals"):
            await client.find(kind, "0", None)
        yield Finding("fine", "aceitou a chave.")
        try:
            if business:
                await Deals(lambda: client, lambda: business).stage()
        except ConfigurationError as error:
            yield Finding("problem", f"{error}.", "Escreva no business.yml o nome que aparece no HubSpot.")
    yield await _properties(settings, clock)


async def _properties(settings: HubSpotSettings, clock: Clock) -> Finding:
    missing: list[Property] = []
    bearer = {"Authorization": f"Bearer {settings.token.get_secret_value()}"}
    for kind, definition in _PROPERTIES:
        url = f"{settings.base_url}/crm/properties/{settings.api_version}/{kind}/{definition['name']}"
        reply = await fetch(url, bearer)
        if reply.status == 403:
            return Finding("warning", "a chave não pode ler as propriedades.", _SCHEMA_SCOPES)
        if reply.status == 404:
            missing.append((kind, definition))
        elif not reply.succeeded:
            raise reply.failure(SERVICE)
    if not missing:
        return Finding("fine", "tem as propriedades do cadastro.")

    async def create(_answer: str) -> str:
        async with aclosing(HubSpotClient(settings, clock)) as client:
            if refused := [each for each in missing if not await client.ensure_property(*each)]:
                raise ConfigurationError(f"não deixou criar {_names(refused)}. {_SCHEMA_SCOPES} Veja também o plano.")
        return f"propriedades criadas: {_names(missing)}."

    fix = "Rode `balcao doctor --hubspot-properties`. O `balcao run` também tenta criá-las."
    offer = Offer("hubspot_properties", "Criar essas propriedades no HubSpot?", create)
    return Finding("warning", f"faltam as propriedades {_names(missing)}.", fix, offer)


def _names(properties: list[Property]) -> str:
    return ", ".join(definition["name"] for _, definition in properties)


async def egestor(clock: Clock) -> AsyncIterator[Finding]:
    async with aclosing(EGestorClient(EGestorSettings.load(), clock)) as client:
        await client.page(1)
    yield Finding("fine", "aceitou o token.")


async def viacep() -> AsyncIterator[Finding]:
    reply = await fetch(f"{CepSettings.load().base_url}/ws/{_A_CEP}/json/")
    if reply.succeeded:
        yield Finding("fine", "respondeu.")
    else:
        fix = "Enquanto isso, o cliente digita o endereço todo. Confira a internet deste servidor e CEP_BASE_URL."
        yield Finding("warning", f"{reply.failure('ViaCEP').problem}.", fix)


def _use_of(system: System, business: Business | None) -> Iterator[Finding]:
    keys, used = systems.KEYS[system], systems.in_use()
    required = business.section(RegistrationSettings).required if business else FIELDS
    if system not in used:
        variable = f"{keys.__config__.env_prefix}{keys.switches()[0].upper()}"
        yield Finding("fine", f"desligado, pois {variable} está em branco.")
    elif optional := ", ".join(field for field in systems.NEEDS[system] if field not in required):
        text = f"só recebe quem informar por conta própria o que o cadastro não pede: {optional}."
        if any(set(systems.NEEDS[other]) <= set(required) for other in used):
            yield Finding("fine", text)
        else:
            yield Finding("warning", text, f"Para que receba todos, acrescente {optional} a registration.required.")


def _checks(context: CheckContext) -> Iterator[Check]:
    business, used = context.business, systems.in_use()
    if "hubspot" in used:
        keys = "Confira HUBSPOT_TOKEN no .env, e os escopos crm.objects.contacts e crm.objects.deals dessa chave."
        yield Check("HubSpot", hubspot(business, context.clock), keys, "HUBSPOT_BASE_URL")
    yield Check("HubSpot", _use_of("hubspot", business))
    if "egestor" in used:
        keys = "Gere um personal_token no eGestor, em Configurações > API, e escreva-o em EGESTOR_PERSONAL_TOKEN."
        yield Check("eGestor", egestor(context.clock), keys, "EGESTOR_BASE_URL")
    yield Check("eGestor", _use_of("egestor", business))
    yield Check("ViaCEP", viacep(), address="CEP_BASE_URL")


DOCTOR = SkillDoctor(_checks)
