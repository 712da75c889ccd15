"""The grammar's passes, in order: the forms that can be least mistaken come first."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime
from typing import cast

from balcao.brazil.when.agreement import merge_days
from balcao.brazil.when.clocks import read_clocks
from balcao.brazil.when.dates import read_dates
from balcao.brazil.when.day_ranges import join_days
from balcao.brazil.when.drafts import Feast, Period
from balcao.brazil.when.holidays import place_days_by_the_holiday, read_holidays
from balcao.brazil.when.leftovers import read_leftovers
from balcao.brazil.when.lengths import read_lengths, read_minutes, read_nights
from balcao.brazil.when.mentions import Day, DayRange, Mention, Occasion, Span, TimeRange, Until
from balcao.brazil.when.neighbours import read_neighbouring_days
from balcao.brazil.when.noise import strike_noise
from balcao.brazil.when.now import read_now
from balcao.brazil.when.parts import read_parts
from balcao.brazil.when.periods import read_periods
from balcao.brazil.when.relative import read_relative_days, read_this_part
from balcao.brazil.when.sheet import Sheet
from balcao.brazil.when.times import settle_times
from balcao.brazil.when.weekdays import read_weekdays

_PASSES = (
    strike_noise,
    read_lengths,
    read_holidays,
    read_dates,
    read_relative_days,
    read_periods,
    read_weekdays,
    read_this_part,
    read_nights,
    read_clocks,
    read_minutes,
    read_parts,
    read_neighbouring_days,
    read_now,
    settle_times,
    read_leftovers,
    place_days_by_the_holiday,
    merge_days,
    join_days,
)


def read_when(text: str, now: datetime) -> list[Mention]:
    """Every day, time, length and spare number in `text`, in order. `now` is in the business's zone."""
    sheet = Sheet(text, now)
    for read in _PASSES:
        read(sheet)
    return [cast(Mention, _published(found, sheet)) for found in sheet.found(Span)]


def _published(found: Span, sheet: Sheet) -> Span:
    if isinstance(found, Day):
        return _plain(found, sheet)
    if isinstance(found, Until):
        found = replace(found, day=_plain(found.day, sheet))
    elif isinstance(found, DayRange):
        found = replace(found, first=_plain(found.first, sheet), last=_plain(found.last, sheet))
    elif isinstance(found, TimeRange):
        found = replace(found, first=sheet.locate(found.first), last=sheet.locate(found.last))
    return sheet.locate(found)


def _plain(day: Day, sheet: Sheet) -> Day:
    month = f"{day.days[0]:%Y-%m}" if isinstance(day, Period) and len(day.days) in range(28, 32) else None
    plain = Day(day.start, day.end, day.options, day.problem, day.bare_day, day.weekday, month, _occasion(day))
    return sheet.locate(plain)


def _occasion(day: Day) -> Occasion | None:
    return "holiday" if isinstance(day, Feast) else "weekend" if isinstance(day, Period) and day.options else None
