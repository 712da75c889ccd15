"""Which checks a project gets."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from balcao.business import Business, read_business
from balcao.clock import Clock
from balcao.desk.settings import DeskSettings
from balcao.doctor import bank, catalogues, channels, extras, files, registration, servers
from balcao.doctor.findings import Check, Finding
from balcao.errors import ConfigurationError
from balcao.project.keys import SKILL_OF
from balcao.services.inter.tokens import SCOPES
from balcao.settings import Settings
from balcao.skills.suites.orphans import orphans
from balcao.storage.database import Database
from balcao.storage.engines import open_engines
from balcao.storage.schema import known_versions, version_of

_PLACEHOLDER_SUITE = "Exemplo"


def checks_of(settings: Settings, model: Path, wants_another_webhook: bool = False) -> Iterator[Check]:
    """While business.yml cannot be read, the skills that have keys are taken to be on."""
    try:
        business: Business | None = read_business(settings.business)
    except ConfigurationError:
        business = None
    skills = business.enabled_skills if business else _skills_with_keys()
    yield Check(settings.business.name, _business(settings))
    if env_file := os.environ.get("BALCAO_ENV_FILE", ".env"):
        yield Check(Path(env_file).name, files.env_file(Path(env_file)))
    if "knowledge" in skills:
        yield Check("Respostas", files.articles(settings.knowledge))
    yield Check("Modelo", files.model(model))
    yield Check("Banco de dados", files.databases(settings))
    yield Check("PostgreSQL", servers.postgresql(settings))
    yield Check("Redis", servers.redis(settings))
    yield from _of_skills(skills, business, settings.clock(), wants_another_webhook)
    yield from _of_channels(settings, business)
    if "knowledge" in skills:
        yield Check("LLM", extras.llm(), "Confira LLM_API_KEY e LLM_MODEL no .env.", "LLM_BASE_URL")
    keys = "Confira TRANSCRIPTION_API_KEY e TRANSCRIPTION_MODEL no .env."
    yield Check("Transcrição", extras.transcription(), keys, "TRANSCRIPTION_BASE_URL")
    if business and business.status_url:
        yield Check("Página de status", extras.status_page(business.status_url))


def _of_skills(skills: frozenset[str], business: Business | None, clock: Clock, new_webhook: bool) -> Iterator[Check]:
    if "suites" in skills:
        keys = f"Confira se INTER_CLIENT_ID, INTER_CLIENT_SECRET e o certificado são da mesma integração, com {SCOPES}."
        yield Check("Inter", bank.inter(clock, new_webhook), keys, "INTER_BASE_URL")
    if "registration" in skills:
        keys = "Confira HUBSPOT_TOKEN no .env, e os escopos crm.objects.contacts e crm.objects.deals dessa chave."
        yield Check("HubSpot", registration.hubspot(business, clock), keys, "HUBSPOT_BASE_URL")
        keys = "Gere um personal_token no eGestor, em Configurações > API, e escreva-o em EGESTOR_PERSONAL_TOKEN."
        yield Check("eGestor", registration.egestor(clock), keys, "EGESTOR_BASE_URL")
        yield Check("ViaCEP", registration.viacep(), address="CEP_BASE_URL")
    if "store" in skills:
        keys = "Confira NUVEMSHOP_STORE_ID e NUVEMSHOP_TOKEN no .env, a assinatura e os escopos do aplicativo."
        yield Check("Nuvemshop", catalogues.nuvemshop(), keys, "NUVEMSHOP_BASE_URL")
    if "experiences" in skills:
        keys = "Confira IFRIEND_TOKEN no .env, e as rotas de IFRIEND_ASSUMED."
        yield Check("iFriend", catalogues.ifriend(), keys, "IFRIEND_BASE_URL")


def _of_channels(settings: Settings, business: Business | None) -> Iterator[Check]:
    yield Check("Canais", channels.ways_in(settings))
    keys = "Confira CHATWOOT_BOT_TOKEN e CHATWOOT_ACCOUNT_ID no .env."
    yield Check("Chatwoot", channels.chatwoot(business), keys, "CHATWOOT_BASE_URL")
    keys = "Confira WHATSAPP_TOKEN, que deve ser permanente, e WHATSAPP_PHONE_NUMBER_ID no .env."
    yield Check("WhatsApp", channels.whatsapp(), keys, "WHATSAPP_BASE_URL")
    yield Check("Webhook da equipe", channels.staff_webhook())
    yield Check("Painel", _desk())


def _desk() -> Iterator[Finding]:
    if DeskSettings.of_the_owner():
        yield Finding("fine", "tem senha.")


def _business(settings: Settings) -> Iterator[Finding]:
    business = read_business(settings.business)
    yield Finding(
        "fine", f"{business.business.name}, com {', '.join(sorted(business.enabled_skills)) or 'nada ligado'}."
    )
    for objection in _orphans(business, settings):
        yield Finding("problem", f"{objection}.")
    if business.skills.suites and business.suite(_PLACEHOLDER_SUITE):
        yield Finding("warning", f"a suíte {_PLACEHOLDER_SUITE} ainda está à venda.", "Troque-a pelas suas.")


def _orphans(business: Business, settings: Settings) -> list[str]:
    """Only of a database in this release's format, since opening an older one would migrate it under a running bot."""
    file, url = settings.data / "balcao.db", settings.database_url and settings.database_url.get_secret_value()
    if not (url or file.is_file()):
        return []
    try:
        with open_engines(file, url or None).reader.connect() as connection:
            is_current = version_of(connection) == known_versions()[0]
    except (DBAPIError, ConfigurationError):  # the database's own check says why
        return []
    return orphans(business, Database.of(settings), settings.clock().now()) if is_current else []


def _skills_with_keys() -> frozenset[str]:
    filled = (name for name, value in os.environ.items() if value and name.endswith(("_TOKEN", "_SECRET")))
    return frozenset({"knowledge", *(SKILL_OF.get(name.split("_")[0], "knowledge") for name in filled)})
