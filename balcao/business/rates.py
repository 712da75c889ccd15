"""Rates: the days on which the suites cost something else, ask for a longer stay, or are closed."""

from __future__ import annotations

import re
from collections.abc import Callable
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from pydantic import Field, validator

from balcao.brazil.text import fold
from balcao.business.suites import Suite, is_same_period
from balcao.sections import Section, listed, price

WEEKDAYS = ("segunda", "terca", "quarta", "quinta", "sexta", "sabado", "domingo")
HOLIDAY, HOLIDAY_EVE = "feriado", "vespera de feriado"
NIGHT = ""  # stands for the period in the price of a suite that is let by the night
_LEAP_YEAR = 2000
_DATE = re.compile(r"(\d{1,2})/(\d{1,2})(?:/(20\d\d|\d\d))?")
_TO = re.compile(r"\s*[-–]\s*|\s+(?:a|ate)\s+")


class DateRange(NamedTuple):
    """Both ends are in it. Written with no year, it comes back every year."""

    first: date
    last: date
    is_yearly: bool

    def around(self, day: date) -> tuple[date, date] | None:
        """The edition that has the day."""
        editions = (self._starting_in(year) for year in (day.year, day.year - 1))
        return next(((first, last) for first, last in editions if first <= day <= last), None)

    def next_from(self, day: date) -> tuple[date, date] | None:
        """The first edition that is not over by the day."""
        editions = (self._starting_in(year) for year in range(day.year - 1, day.year + 5))
        return next(((first, last) for first, last in editions if max(first, day) <= last), None)

    def _starting_in(self, year: int) -> tuple[date, date]:
        if not self.is_yearly:
            return self.first, self.last
        first = date(year, self.first.month, 1) + timedelta(days=self.first.day - 1)
        last = date(year + (self.last < self.first), self.last.month, 1) + timedelta(days=self.last.day - 1)
        return first, last if last.month == self.last.month else last - timedelta(days=1)


def date_ranges(written: object) -> list[DateRange]:
    return [_date_range(part.strip()) for each in listed(written) for part in str(each).split(",")]


def _date_range(written: str) -> DateRange:
    ends = [_DATE.fullmatch(end) for end in _TO.split(fold(written))]
    if len(ends) > 2 or not (ends[0] and ends[-1]):
        raise ValueError(f'"{written}" não é uma data nem um intervalo de datas')
    if bool(ends[0][3]) != bool(ends[-1][3]):
        raise ValueError(f'em "{written}", só uma das datas tem o ano')
    try:
        first, last = (
            date(2000 + int(end[3]) % 100 if end[3] else _LEAP_YEAR, int(end[2]), int(end[1]))
            for end in (ends[0], ends[-1])
        )
    except ValueError:
        raise ValueError(f'"{written}" tem um dia que não existe') from None
    if ends[0][3] and last < first:
        raise ValueError(f'"{written}" termina antes de começar')
    return DateRange(first, last, is_yearly=not ends[0][3])


def _days(written: str) -> list[str]:
    text = re.sub(r"[ -]feiras?|s\b", "", fold(written).strip())
    if text in (HOLIDAY, HOLIDAY_EVE):
        return [text]
    ends = [next((n for n, name in enumerate(WEEKDAYS) if end in (name, name[:3])), None) for end in _TO.split(text)]
    first, last = ends[0], ends[-1]
    if len(ends) > 2 or first is None or last is None:
        raise ValueError(f'"{written}" não é um dia da semana')
    return [WEEKDAYS[(first + step) % 7] for step in range((last - first) % 7 + 1)]


class Rate(Section):
    name: str = Field(min_length=2, max_length=60, description="o nome da tarifa, como Fim de semana")
    aliases: list[str] = Field([], description="uma lista de apelidos, como [virada, ano novo]")
    days: list[str] = Field([], description="os dias, como [sex, sáb, feriado, véspera de feriado]")
    dates: list[DateRange] = Field(
        [],
        description="as datas, como 12/06, 01/07-31/07 ou 29/12/2027-02/01/2028",
        note="Sem o ano, valem todo ano. Junto de days, valem aqueles dias nestas datas.",
    )
    prices: dict[str, dict[str, Decimal]] = Field(
        {},
        description='o preço de cada suíte, como Chalé: "380,00" ou Luxo: {pernoite: "230,00"}',
        written_as=dict[str, Decimal | dict[str, Decimal]],
    )
    suites: list[str] = Field([], description="as suítes a que closed ou min_nights se aplica, como [Chalé]")
    min_nights: int = Field(1, ge=1, le=365, description="o mínimo de diárias, como 2")
    package: bool = Field(
        False,
        description="true se as datas só são vendidas juntas, ou false",
        note="Então dates vai da entrada à saída, e o preço é o da estadia toda.",
    )
    closed: bool = Field(False, description="true se não há reservas nesses dias, ou false")

    _dates = validator("dates", pre=True, allow_reuse=True)(lambda written: date_ranges(written))
    _suites = validator("suites", pre=True, allow_reuse=True)(lambda written: listed(written))

    @validator("days", pre=True)
    def _known_days(cls, written: object) -> list[str]:
        parts = (part for each in listed(written) for part in str(each).split(","))
        return list(dict.fromkeys(day for part in parts for day in _days(part)))

    @validator("prices", pre=True)
    def _by_suite_and_period(cls, written: object) -> object:
        if not isinstance(written, dict):
            raise ValueError("falta dizer de que suíte é o preço")
        by_suite = {suite: each if isinstance(each, dict) else {NIGHT: each} for suite, each in written.items()}
        return {suite: {period: price(amount) for period, amount in each.items()} for suite, each in by_suite.items()}

    def covers(self, day: date, is_holiday: Callable[[date], bool]) -> bool:
        """With both days and dates, it takes those days within those dates. A package's last date is the check-out."""
        if self.package:
            return self.package_around(day) is not None
        if self.dates and not any(each.around(day) for each in self.dates):
            return False
        return (
            not self.days
            or WEEKDAYS[day.weekday()] in self.days
            or (HOLIDAY in self.days and is_holiday(day))
            or (HOLIDAY_EVE in self.days and is_holiday(day + timedelta(days=1)))
        )

    def package_around(self, night: date) -> tuple[date, date] | None:
        editions = (each.around(night) for each in self.dates)
        return next((edition for edition in editions if edition and night < edition[1]), None)

    def next_dates(self, today: date) -> tuple[date, date] | None:
        return min(filter(None, (each.next_from(today) for each in self.dates)), default=None)

    def applies_to(self, suite: Suite) -> bool:
        named = [*self.suites, *self.prices]
        return not named or any(suite.is_called(name) for name in named)

    def price_of(self, suite: Suite, period: str | None) -> Decimal | None:
        prices = next((each for name, each in self.prices.items() if suite.is_called(name)), {})
        return next((amount for name, amount in prices.items() if is_same_period(name, period or NIGHT)), None)
