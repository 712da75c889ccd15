"""The whole of business.yml."""

from __future__ import annotations

from datetime import date, timedelta
from typing import TYPE_CHECKING, Any, Literal, TypeVar
from zoneinfo import ZoneInfo

from pydantic import AnyHttpUrl, Field, PositiveInt, root_validator, validator

from balcao.brazil.text import fold
from balcao.brazil.when.holidays import national_holidays
from balcao.business.booking import Booking, Pix
from balcao.business.channels import ChannelSettings
from balcao.business.handoff import HandoffSettings
from balcao.business.knowledge import KnowledgeSettings
from balcao.business.memory import MemorySettings
from balcao.business.price_list_mistakes import mistakes_in
from balcao.business.privacy import PrivacySettings
from balcao.business.rates import DateRange, Rate, date_ranges
from balcao.business.suites import OVERNIGHT, Branch, Extra, Period, Suite, is_same_period, minutes_in
from balcao.business.wording import OwnersWords
from balcao.sections import Section
from balcao.skills.config import skill_configs

Own = TypeVar("Own", bound=Section)
_ANY_HOUR = Period.construct()
_SWITCHED_ON_BY_A_SECTION = [
    skill for skill, config in skill_configs().items() if config.section and config.section.switches_it_on
]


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
    business: Identity = Field(description="name e assistant, um por linha, com recuo", title="Quem atende")
    skills: Skills = Field(
        description="o que a assistente faz, como suites: true",
        title="O que a assistente faz",
        note="Escrever um formulário já liga a habilidade dele.",
    )
    branches: list[Branch] = Field(
        [],
        description="uma lista de unidades, cada uma com name e address",
        title="A lista das filiais. Com mais de uma, cada suíte diz a sua",
    )
    suites: list[Suite] = Field(
        [], description="uma lista de suítes, cada uma com name, units e prices", title="A lista das acomodações"
    )
    pernoite_hours: int = Field(12, ge=1, le=24, description="as horas do pernoite, de 1 a 24")
    period_hours: dict[str, PositiveInt] = Field(
        {},
        description="as horas de cada período, como diária: 24",
        note="Não é preciso se o nome já diz a duração, como 2 horas ou 1h30.",
    )
    periods: dict[str, Period] = Field(
        {},
        description='os horários de um período, como pernoite: {arrive: "20:00-04:00"}',
        title="Os horários de cada período, sob o nome dele",
    )
    rates: list[Rate] = Field(
        [],
        description="uma lista de tarifas, cada uma com name, days ou dates, e prices",
        note="Cada noite paga a primeira que a cobre e tem o seu preço. Pacotes e datas fechadas valem em qualquer "
        "posição.",
        title="A lista das tarifas",
    )
    holidays: list[DateRange] = Field(
        [],
        description="os feriados locais, como [20/01, 09/07]",
        note="Os nacionais, o Carnaval e Corpus Christi já contam.",
    )
    extras: list[Extra] = Field(
        [], description="uma lista de adicionais, cada um com name e price", title="A lista dos adicionais"
    )
    booking: Booking = Field(
        default_factory=Booking.construct,
        description="opções de reserva, como deposit_percent: 50",
        title="As regras de reserva",
    )
    pix: Pix = Field(
        default_factory=Pix.construct, description="opções do Pix, como expires_minutes: 30", title="A cobrança"
    )
    wording: OwnersWords = Field(
        default_factory=OwnersWords.construct,
        description='room: quarto, ou frases como greeting: "Olá!", com recuo',
        note="Qualquer outra chave é o nome de uma frase de `balcao wording`, com um texto ou uma lista de textos a "
        "sortear. {assistant}, {business} e {of_the_business} (como da Pousada Azul) valem em todas; "
        "{quote}, {answer}, {fields}, {first} e {last} não "
        "podem ser tirados.",
        title="As suas palavras",
    )
    confidence_threshold: float = Field(
        0.7,
        gt=0,
        lt=1,
        description="um número entre 0 e 1, como 0.7",
        note="Abaixo dele, a assistente não confia no que entendeu nem na resposta que achou.",
    )
    low_confidence: Literal["ask_team", "handoff", "offer"] = Field(
        "ask_team",
        description="ask_team, handoff ou offer",
        note="Sem resposta, ask_team pergunta à equipe e segue, handoff passa a conversa e offer oferece passar.",
    )
    away_minutes: int = Field(
        60,
        ge=1,
        description="os minutos de silêncio que contam como ausência, como 60",
        note="Depois disso, um sim não aceita mais nada.",
    )
    status_url: AnyHttpUrl | None = Field(
        None,
        description="um endereço que comece com https://",
        note="É consultado quando um cliente diz que algo está fora do ar.",
    )
    knowledge: KnowledgeSettings = Field(
        default_factory=KnowledgeSettings.construct,
        description="opções como persona, com recuo",
        note="As chaves persona, playbook e example_replies só contam com um modelo de linguagem.",
        title="As respostas",
    )
    handoff: HandoffSettings = Field(
        default_factory=HandoffSettings.construct,
        description="team, routes e hours, com recuo",
        title="A passagem para a equipe",
    )
    channels: ChannelSettings = Field(
        default_factory=ChannelSettings.construct,
        description="opções como pacing: false, com recuo",
        title="O WhatsApp e o Chatwoot",
    )
    memory: MemorySettings = Field(
        default_factory=MemorySettings.construct,
        description="opções como patterns, com recuo",
        title="O que a assistente lembra",
    )
    privacy: PrivacySettings = Field(
        default_factory=PrivacySettings.construct,
        description="retention_days, com recuo",
        title="Por quanto tempo se guarda",
    )

    _holidays = validator("holidays", pre=True, allow_reuse=True)(lambda written: date_ranges(written))
    _decimal_comma = validator("confidence_threshold", pre=True, allow_reuse=True)(
        lambda written: str(written).replace(",", ".")
    )

    @root_validator(pre=True)
    def _sections_switch_on(cls, values: dict[str, Any]) -> dict[str, Any]:
        written = [skill for skill in _SWITCHED_ON_BY_A_SECTION if values.get(skill)]
        if isinstance(skills := values.get("skills"), dict):
            return values | {"skills": dict.fromkeys(written, True) | skills}
        return values

    @root_validator(skip_on_failure=True)
    def _suites_make_sense(cls, values: dict[str, Any]) -> dict[str, Any]:
        business = cls.construct(**values)
        if business.skills.suites and not business.suites:
            raise ValueError("suites: a lista está vazia. Escreva ao menos uma suíte, ou skills.suites: false")
        if mistakes := list(mistakes_in(business)):
            raise ValueError(".\n- ".join(mistakes))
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

    def period_names(self, suite: Suite | None = None) -> list[str]:
        """The periods of one suite, or of any."""
        return list(dict.fromkeys(name for each in ([suite] if suite else self.suites) for name in each.prices))

    def branch_of(self, suite: Suite | None) -> Branch | None:
        """A suite need not name the only one."""
        if suite is None or suite.branch is None:
            return self.branches[0] if len(self.branches) == 1 else None
        return next((branch for branch in self.branches if fold(branch.name) == fold(suite.branch)), None)

    def suites_in(self, branch: str | None) -> list[Suite]:
        """All of them, if no branch of that name has any."""
        within = [suite for suite in self.suites if branch and suite.branch and fold(suite.branch) == fold(branch)]
        return within or self.suites

    @property
    def counts_guests(self) -> bool:
        """Whether who is coming can change any price, or what fits."""
        return any(suite.guests for suite in self.suites) or any(extra.per == "guest" for extra in self.extras)

    def extra(self, name: str) -> Extra | None:
        return next((extra for extra in self.extras if extra.name == name), None)

    def is_holiday(self, day: date) -> bool:
        return day in national_holidays(day.year) or any(local.around(day) for local in self.holidays)

    def period_rule(self, period: str) -> Period:
        return next((rule for name, rule in self.periods.items() if is_same_period(name, period)), _ANY_HOUR)

    def period_minutes(self, period: str) -> int | None:
        """None for one that ends at a fixed hour and whose name is not a length."""
        if self.period_rule(period).until:
            return minutes_in(period)
        hours = {OVERNIGHT: self.pernoite_hours} | {fold(name): n for name, n in self.period_hours.items()}
        return hours[fold(period)] * 60 if fold(period) in hours else minutes_in(period)


def _add_the_keys_of_skills() -> None:
    for skill, config in skill_configs().items():
        Skills.add_key(skill, bool, Field(False, description=config.switch), before="knowledge")
        if own := config.section:
            field = Field(default_factory=own.model.construct, description=own.description)
            Business.add_key(skill, own.model, field, own.before)


_add_the_keys_of_skills()
