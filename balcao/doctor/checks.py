"""Which checks a project gets."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from balcao.business import Business, read_business
from balcao.desk.settings import DeskSettings
from balcao.doctor import channels, chatwoot, extras, files, servers, whatsapp
from balcao.doctor.findings import Check, CheckContext, Finding, SkillDoctor
from balcao.errors import ConfigurationError
from balcao.project.keys import SKILL_OF
from balcao.settings import Settings
from balcao.skills import parts
from balcao.skills.base import objections
from balcao.storage.database import Database
from balcao.storage.engines import open_engines
from balcao.storage.schema import known_versions, version_of
from balcao.wording import Wording


def checks_of(settings: Settings, model: Path, flags: Collection[str] = ()) -> Iterator[Check]:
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
    for doctor in _doctors_of(skills):
        yield from doctor.checks(CheckContext(business, settings.clock(), flags, settings))
    yield from _of_channels(settings, business)
    if "knowledge" in skills:
        yield Check("LLM", extras.llm(), "Confira LLM_API_KEY e LLM_MODEL no .env.", "LLM_BASE_URL")
    keys = "Confira TRANSCRIPTION_API_KEY e TRANSCRIPTION_MODEL no .env."
    yield Check("Transcrição", extras.transcription(), keys, "TRANSCRIPTION_BASE_URL")
    if business and business.status_url:
        yield Check("Página de status", extras.status_page(business.status_url))


def _of_channels(settings: Settings, business: Business | None) -> Iterator[Check]:
    yield Check("Canais", channels.ways_in(settings, business))
    keys = "Confira CHATWOOT_BOT_TOKEN e CHATWOOT_ACCOUNT_ID no .env."
    yield Check("Chatwoot", chatwoot.findings(settings, business), keys, "CHATWOOT_BASE_URL")
    keys = "Confira WHATSAPP_TOKEN, que deve ser permanente, e WHATSAPP_PHONE_NUMBER_ID no .env."
    yield Check("WhatsApp", whatsapp.findings(business), keys, "WHATSAPP_BASE_URL")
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
    reworded = Wording.load(settings.domain).mistakes_in(business) if business.wording.sentences else []
    for objection in reworded + _objections(business, settings):
        yield Finding("problem", f"{objection}.")
    for doctor in _doctors_of(business.enabled_skills):
        yield from doctor.of_business(business)


def _doctors_of(skills: Collection[str]) -> list[SkillDoctor]:
    return [module.DOCTOR for skill, module in parts("doctor").items() if skill in skills]


def _objections(business: Business, settings: Settings) -> list[str]:
    """Only of a database in this release's format, since opening an older one would migrate it under a running bot."""
    file, url = settings.data / "balcao.db", settings.database_url and settings.database_url.get_secret_value()
    if not (url or file.is_file()):
        return []
    try:
        with open_engines(file, url or None).reader.connect() as connection:
            is_current = version_of(connection) == known_versions()[0]
    except (DBAPIError, ConfigurationError):  # the database's own check says why
        return []
    return objections(business, Database.of(settings), settings.clock().now()) if is_current else []


def _skills_with_keys() -> frozenset[str]:
    filled = (name for name, value in os.environ.items() if value and name.endswith(("_TOKEN", "_SECRET")))
    return frozenset({"knowledge", *(SKILL_OF.get(name.split("_")[0], "knowledge") for name in filled)})
