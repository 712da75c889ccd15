"""What a message can say about when. `start` and `end` are offsets into its text."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date, datetime, time
from typing import Literal

Problem = Literal["impossible", "vague"]
Occasion = Literal["weekend", "holiday"]
Part = Literal["dawn", "morning", "afternoon", "night"]


@dataclass(frozen=True)
class Span:
    start: int
    end: int


@dataclass(frozen=True)
class Day(Span):
    """One option is clear, several are ambiguous, and none comes with a problem."""

    options: tuple[date, ...]
    problem: Problem | None = None
    bare_day: int | None = None
    weekday: int | None = None
    whole_month: str | None = field(default=None, compare=False)  # "2027-07", when only the month was said
    occasion: Occasion | None = field(default=None, compare=False)  # which a stay is spent around


@dataclass(frozen=True)
class DayRange(Span):
    first: Day
    last: Day


@dataclass(frozen=True)
class Until(Span):
    """The end of a stay, without its beginning."""

    day: Day


@dataclass(frozen=True)
class Time(Span):
    """No options is an impossible time. `end_of_day` is the midnight that closes the day named."""

    options: tuple[time, ...]
    end_of_day: bool = False


@dataclass(frozen=True)
class TimeRange(Span):
    first: Time
    last: Time


@dataclass(frozen=True)
class Moment(Span):
    """A day and a time at once, counted from now. A bare "agora" may only mean that things have changed."""

    at: datetime
    is_bare: bool = field(default=False, compare=False)
    is_soonest: bool = field(default=False, compare=False)  # "o quanto antes", which may be of a day told before


@dataclass(frozen=True)
class DayPart(Span):
    part: Part


@dataclass(frozen=True)
class Duration(Span):
    minutes: int


@dataclass(frozen=True)
class Hours(Span):
    """A bare "4h": a length or a clock time, depending on what was asked."""

    hours: int
    clock: tuple[time, ...]


@dataclass(frozen=True)
class Nights(Span):
    nights: int


@dataclass(frozen=True)
class Number(Span):
    """A number that nothing else used. The ordinal -1 is "the last"."""

    value: int
    ordinal: bool = False


Mention = Day | DayRange | Until | Time | TimeRange | Moment | DayPart | Duration | Hours | Nights | Number
