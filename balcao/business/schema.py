"""The whole of business.yml."""

from __future__ import annotations

from datetime import timedelta
from typing import TYPE_CHECKING, Any, Literal, TypeVar
from zoneinfo import ZoneInfo

from pydantic import AnyHttpUrl, Field, PositiveInt, root_validator, validator

from balcao.brazil.text import fold
from balcao.business.channels import ChannelSettings
from balcao.business.handoff import HandoffSettings
from balcao.business.knowledge import KnowledgeSettings
from balcao.business.memory import MemorySettings
from balcao.business.privacy import PrivacySettings
from balcao.business.suites import OVERNIGHT, Booking, Pix, Suite, minutes_in
from balcao.business.wording import OwnersWords
from balcao.sections import Section
from balcao.skills.config import skill_configs

Own = TypeVar("Own", bound=Section)


class Identity(Section):
    name: str = Field(max_length=60, description="o nome do negócio, como Maré Alta")
    assistant: str = Field(max_length=40, description="o nome da assistente, como Marina")
    timezone: str = Field("America/Sao_Paulo", description="um fuso como America/Sao_Paulo ou America/Manaus")

    @validator("timezone")
    def _known_zone(cls, name: str) -> str:
        try:
            ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            raise ValueError(f'o fuso "{name}" não existe') from None
        return name


class Skills(Section):
    """Each skill's switch is added below."""

    knowledge: bool = Field(True, description="true para responder dúvidas com a pasta knowledge, ou false")

    if TYPE_CHECKING:

        def __getattr__(self, skill: str) -> bool: ...


class Business(Section):
    business: Identity = Field(description="name e assistant, um por linha, com recuo")
    skills: Skills = Field(description="o que a assistente faz, como suites: true")
    suites: list[Suite] = Field([], description="uma lista de suítes, cada uma com name, units e prices")
    pernoite_hours: int = Field(12, ge=1, le=24, description="as horas do pernoite, de 1 a 24")
    period_hours: dict[str, PositiveInt] = Field({}, description="as horas de cada período, como diária: 24")
    booking: Booking = Field(
        default_factory=Booking.construct, description="opções de reserva, como deposit_percent: 50"
    )
    pix: Pix = Field(default_factory=Pix.construct, description="opções do Pix, como expires_minutes: 30")
    wording: OwnersWords = Field(
        default_factory=OwnersWords.construct, description='room: quarto, ou frases como greeting: "Olá!", com recuo'
    )
    confidence_threshold: float = Field(0.7, gt=0, lt=1, description="um número entre 0 e 1, como 0.7")
    low_confidence: Literal["ask_team", "handoff", "offer"] = Field(
        "ask_team", description="ask_team, handoff ou offer"
    )
    away_minutes: int = Field(60, ge=1, description="os minutos de silêncio que contam como ausência, como 60")
    status_url: AnyHttpUrl | None = Field(None, description="um endereço que comece com https://")
    knowledge: KnowledgeSettings = Field(
        default_factory=KnowledgeSettings.construct, description="opções como persona, com recuo"
    )
    handoff: HandoffSettings = Field(
        default_factory=HandoffSettings.construct, description="team, routes e hours, com recuo"
    )
    channels: ChannelSettings = Field(
        default_factory=ChannelSettings.construct, description="opções como pacing: false, com recuo"
    )
    memory: MemorySettings = Field(
        default_factory=MemorySettings.construct, description="opções como patterns, com recuo"
    )
    privacy: PrivacySettings = Field(default_factory=PrivacySettings.construct, description="retention_days, com recuo")

    _decimal_comma = validator("confidence_threshold", pre=True, allow_reuse=True)(
        lambda written: str(written).replace(",", ".")
    )

    @root_validator(skip_on_failure=True)
    def _suites_make_sense(cls, values: dict[str, Any]) -> dict[str, Any]:
        business = cls.construct(**values)
        if business.skills.suites and not business.suites:
            raise ValueError("suites: a lista está vazia. Escreva ao menos uma suíte, ou skills.suites: false")
        owners: dict[str, int] = {}
        for number, suite in enumerate(business.suites, 1):
            for name in (suite.name, *suite.aliases):
                if owners.setdefault(fold(name), number) != number:
                    raise ValueError(f'suites[{number}]: "{name}" já é de outra suíte. Escreva outro nome')
            if business.suite_with_id(suite.id) is not suite:
                raise ValueError(f'suites[{number}]: o id "{suite.id}" já é de outra suíte. Escreva outro id')
            for period in suite.prices:
                if business.period_minutes(period) is None:
                    raise ValueError(
                        f'suites[{number}].prices.{period}: não sei quanto dura "{period}". Escreva "2 horas" ou'
                        ' "pernoite", ou informe as horas em period_hours'
                    )
        return values

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.business.timezone)

    @property
    def away(self) -> timedelta:
        return timedelta(minutes=self.away_minutes)

    @property
    def enabled_skills(self) -> frozenset[str]:
        return frozenset(name for name, enabled in self.skills if enabled)

    def section(self, model: type[Own]) -> Own:
        """A skill's own."""
        return next(value for value in vars(self).values() if isinstance(value, model))

    def suite(self, name: str | None) -> Suite | None:
        """A form that was opened before a renaming still has the old name."""
        named = next((suite for suite in self.suites if suite.name == name), None)
        return named or (self.suite_with_id(fold(name)) if name else None)

    def suite_with_id(self, suite_id: str) -> Suite | None:
        """An id that no suite has belongs to the one that is so called, by its name or an alias."""
        identified = (suite for suite in self.suites if suite.id == suite_id)
        called = (suite for suite in self.suites if suite_id in map(fold, (suite.name, *suite.aliases)))
        return next(identified, None) or next(called, None)

    def ids_of(self, suite: Suite) -> set[str]:
        """All those that its reservations may be stored under."""
        names = map(fold, (suite.id, suite.name, *suite.aliases))
        return {name for name in names if self.suite_with_id(name) is suite}

    def periods(self, suite: Suite | None = None) -> list[str]:
        """The periods of one suite, or of any."""
        return list(dict.fromkeys(name for each in ([suite] if suite else self.suites) for name in each.prices))

    def period_minutes(self, period: str) -> int | None:
        hours = {OVERNIGHT: self.pernoite_hours} | {fold(name): n for name, n in self.period_hours.items()}
        return hours[fold(period)] * 60 if fold(period) in hours else minutes_in(period)


def _add_the_keys_of_skills() -> None:
    for skill, config in skill_configs().items():
        Skills.add_key(skill, bool, Field(False, description=config.switch), before="knowledge")
        if own := config.section:
            field = Field(default_factory=own.model.construct, description=own.description)
            Business.add_key(skill, own.model, field, own.before)


_add_the_keys_of_skills()
