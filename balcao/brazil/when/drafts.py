"""Mentions that still remember how they were said. None of these leaves the package."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Literal

from balcao.brazil.when.calendar import RECENT_PAST, day_of_month, day_of_year, existing
from balcao.brazil.when.mentions import Day, Part, Span

Nature = Literal["clock", "length", "either"]


@dataclass(frozen=True)
class Dated(Day):
    """A day said with its month."""

    number: int = 0
    month: int = 0
    year: int | None = None


@dataclass(frozen=True)
class Period(Day):
    """A week, a weekend or a month, which a weekday or a day's number can narrow."""

    days: tuple[date, ...] = ()


@dataclass(frozen=True)
class Feast(Day):
    """A holiday, which may only say in which week the other days of the message are."""


@dataclass(frozen=True)
class Morrow(Day):
    """The "dia seguinte": vague unless the message says after what."""


@dataclass(frozen=True)
class Clock(Span):
    """Hours and minutes, before the rest of the message says what they mean."""

    hour: int
    minute: int = 0
    nature: Nature = "clock"
    written: bool = False
    part: Part | None = None
    shift: int = 0


def day_among(start: int, end: int, options: Iterable[date | None]) -> Day:
    days = tuple(sorted({option for option in options if option}))
    return Day(start, end, days, None if days else "impossible")


def bare_day(start: int, end: int, number: int, today: date) -> Day:
    day = day_of_month(number, today)
    return Day(start, end, (day,), bare_day=number) if day else Day(start, end, (), "impossible")


def dated(start: int, end: int, number: int, month: int, year: int | None, today: date) -> Dated:
    day = day_of_year(month, number, today - RECENT_PAST) if year is None else existing(year, month, number)
    options = (day,) if day else ()
    return Dated(start, end, options, None if day else "impossible", number=number, month=month, year=year)
