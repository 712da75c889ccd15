"""What a skill's `config.py` declares: all that an owner sees of it before it runs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from balcao.sections import Section
from balcao.skills import parts

if TYPE_CHECKING:
    from balcao.business import Business


@dataclass(frozen=True)
class OwnSection:
    """The key of business.yml that has the skill's name. Read it with `business.section(model)`."""

    model: type[Section]
    description: str
    before: str = "handoff"
    switches_it_on: bool = False  # unless `skills` says otherwise


@dataclass(frozen=True)
class DoctorFlag:
    """Accepts the doctor's offer of the same name. With a `metavar`, it takes a value."""

    name: str
    help: str
    metavar: str | None = None
    if_not_offered: str | None = None


@dataclass(frozen=True)
class SkillConfig:
    switch: str  # what to write in `skills.NAME`
    summary: str  # the comment beside that switch in a new project
    in_portuguese: str  # its other name in `balcao init`
    env_prefixes: Sequence[str]  # of the paragraphs of .env.example that only it needs
    demo_examples: Callable[[Business], Sequence[str]]
    section: OwnSection | None = None
    sells: bool = False  # it quotes prices and closes the sale by itself
    demo_note: str | None = None
    init_step: str | None = None
    doctor_flags: Sequence[DoctorFlag] = ()


def skill_configs() -> dict[str, SkillConfig]:
    return {skill: module.CONFIG for skill, module in parts("config").items()}


@cache
def _able_to_sell() -> frozenset[str]:
    return frozenset(skill for skill, config in skill_configs().items() if config.sells)


def sellers(business: Business) -> frozenset[str]:
    """The skills that are switched on and close a sale by themselves."""
    return _able_to_sell().intersection(business.enabled_skills)


WHATSAPP_SUBSCRIBE = DoctorFlag("whatsapp_subscribe", "inscreve o app na conta do WhatsApp, se faltar")


def doctor_flags() -> list[DoctorFlag]:
    return [*(flag for config in skill_configs().values() for flag in config.doctor_flags), WHATSAPP_SUBSCRIBE]
