"""Two ways of naming one day: "sexta, dia 15", "dia 5 do mês que vem", "sábado de carnaval"."""

from __future__ import annotations

import re
from dataclasses import replace
from datetime import date, timedelta

from balcao.brazil.when.calendar import day_of_month, next_weekday
from balcao.brazil.when.drafts import Dated, Feast, Period, dated, day_among
from balcao.brazil.when.mentions import Day
from balcao.brazil.when.periods import SATURDAY, weekend_of
from balcao.brazil.when.sheet import Sheet

_SAME_DAY = re.compile(r"(?:[-,.()/ ]|\b(?:as|n[ao]|d[eao]|em|que e|que cai|agora|mesmo)\b)*")
_ANOTHER_DAY = re.compile(r"\b(?:nao|ou|so|ate|entao|senao)\b|^(?:a|para)$")
HALF_MONTH = timedelta(days=15)


def merge_days(sheet: Sheet) -> None:
    for merge in (_narrowed, _agreed):
        days = sheet.found(Day)
        for index in range(1, len(days)):
            first, last = days[index - 1 : index + 1]
            if merged := merge(first, last, sheet.unread(first.end, last.start), sheet.today):
                days[index] = replace(merged, start=first.start, end=last.end)
                sheet.swap([first, last], days[index])


def _narrowed(first: Day, last: Day, link: str, today: date) -> Day | None:
    period, day = (first, last) if isinstance(first, Period) else (last, first)
    if not isinstance(period, Period) or _ANOTHER_DAY.search(link):
        return None
    days = period.days or period.options
    if isinstance(day, Period):
        weekends = [each for each in day.days if each.weekday() >= SATURDAY and each >= today]
        return day_among(0, 0, weekends) if weekends and period.options else day if day.problem else None
    if isinstance(day, Feast) and period.options and _SAME_DAY.fullmatch(link):
        ahead = tuple(each for each in weekend_of(day.options[0]) if each >= today)
        return Period(0, 0, ahead) if ahead else day
    if day.bare_day is not None and len(period.days) in range(28, 32):
        return dated(0, 0, day.bare_day, period.days[0].month, period.days[0].year, today)
    if isinstance(day, Dated) and len(period.days) > 31:
        return dated(0, 0, day.number, day.month, period.days[0].year, today)
    if day.weekday is not None and len(period.days) <= 31:
        within = [each for each in days if each.weekday() == day.weekday]
        return day_among(0, 0, within) if within else day if period.options else period
    if len(period.days) > 31:
        return period
    return day if _SAME_DAY.fullmatch(link) else None


def _agreed(first: Day, last: Day, link: str, today: date) -> Day | None:
    if not _SAME_DAY.fullmatch(link) or _form(first) == _form(last):
        return None
    loose, firm = sorted((first, last), key=_form)
    if loose.bare_day is not None and isinstance(firm, Dated):
        return None
    if problem := loose.problem or firm.problem:
        return Day(0, 0, (), problem)
    if loose.weekday is not None:
        agreeing = [day for day in firm.options if day.weekday() == loose.weekday]
        nearest = next_weekday(loose.weekday, max(firm.options[0] - timedelta(days=3), today))
        others: list[date | None] = [nearest]
    elif loose.bare_day is not None:
        agreeing = [day for day in firm.options if day.day == loose.bare_day]
        others = [day_of_month(loose.bare_day, max(firm.options[0] - HALF_MONTH, today))]
    else:
        agreeing, others = [day for day in firm.options if day in loose.options], list(loose.options)
    if isinstance(firm, Dated) and (agreeing or firm.options[0] < today):
        return firm
    return day_among(0, 0, agreeing or [*firm.options, *others])


def _form(day: Day) -> int:
    """From the loosest way to name a day to the firmest."""
    if day.weekday is not None:
        return 0
    return 1 if day.bare_day is not None else 3 if isinstance(day, Dated) else 2
