"""Stretches of the calendar: "semana que vem", "em abril", "fim de semana"."""

from __future__ import annotations

import re
from calendar import monthrange
from datetime import date, timedelta

from balcao.brazil.when.calendar import add_months
from balcao.brazil.when.drafts import Period
from balcao.brazil.when.sheet import Sheet
from balcao.brazil.when.vocabulary import MONTH_NAME, month_of

FRIDAY, SATURDAY, SUNDAY = 4, 5, 6

_WEEKEND = re.compile(
    r"\b(?:(?P<which>d?essa |proxima |outro )|(?:\dº|ultima) (?=[a-z -]+ d[eo] ))?"
    r"(?:fds|fi(?:m|nal)[ -]de[ -]semana)(?:(?P<coming> que vem)|(?P<after> seguinte))?\b"
)
_NTH_WEEKEND = re.compile(
    rf"\b(?:(?P<place>[1-4])º|ultima) (?:fds|fi(?:m|nal)[ -]de[ -]semana) de (?P<month>{MONTH_NAME})\b(?! de 20|[ /]20)"
)
_NTH_WEEK = re.compile(r"\b(?:\dª|segunda|quarta|ultima) (?:quinzena|semana(?= d[eo] ))")
_WEEK_OR_MONTH = re.compile(
    r"\b(?:(?P<which>d?essa|proxima|ultima|outr[ao]) (?P<unit>semana|mes|ano)(?: que vem)?"
    r"|(?P<noun>semana|mes|ano) (?P<when>que vem|passada|seguinte))\b"
)
_MONTH = re.compile(
    rf"(?:(?:^|\b(?:em|de|para|ate) )(?=marco)|\b(?!marco))(?P<month>{MONTH_NAME})\b"
    r"(?:(?: de | |/)(?P<year>20\d\d)\b)?"
)
_UNPLACED = re.compile(r"\b(?:feriad(?:o|ao)|ferias|ultima dia|(?:fim|final|comeco|inicio|meio) do (?:mes|ano))\b")
_STEPS = {"essa": 0, "dessa": 0, "ultima": -1, "passada": -1}


def read_periods(sheet: Sheet) -> None:
    today = sheet.today
    for match in sheet.matches(_NTH_WEEK):
        sheet.add(Period(*match.span(), (), "vague"))
    for match in sheet.matches(_NTH_WEEKEND):
        month = month_of(match["month"])
        saturdays = [
            day for day in _month(date(today.year + (month < today.month), month, 1)) if day.weekday() == SATURDAY
        ]
        sheet.add(Period(*match.span(), _run(saturdays[int(match["place"] or 0) - 1], 2)))
    for match in sheet.matches(_WEEKEND):
        days = _weekend(today, "outro" if match["after"] else (match["which"] or "").strip(), bool(match["coming"]))
        sheet.add(Period(*match.span(), days))
    for match in sheet.matches(_WEEK_OR_MONTH):
        step = 1 if match[0].endswith("que vem") else _STEPS.get(match["which"] or match["when"], 1)
        unit = match["unit"] or match["noun"]
        days = _week(today, step) if unit == "semana" else _month(add_months(today, step))
        sheet.add(Period(*match.span(), (), "vague", days=_year(today, step) if unit == "ano" else days))
    for match in sheet.matches(_MONTH):
        month = month_of(match["month"])
        year = int(match["year"] or today.year + (month < today.month))
        sheet.add(Period(match.start("month"), match.end(), (), "vague", days=_month(date(year, month, 1))))
    for match in sheet.matches(_UNPLACED):
        sheet.add(Period(*match.span(), (), "vague"))


def _run(first: date, length: int) -> tuple[date, ...]:
    return tuple(first + timedelta(days=extra) for extra in range(length))


def weekend_of(holiday: date) -> tuple[date, ...]:
    """The one that it falls on or lengthens. A Wednesday has none."""
    ahead = (SATURDAY - holiday.weekday() + 3) % 7 - 3
    return _run(holiday + timedelta(days=ahead), 2) if ahead < 3 else ()


def _weekend(today: date, which: str, coming: bool) -> tuple[date, ...]:
    saturday = today + timedelta(days=SATURDAY - today.weekday())
    this = tuple(day for day in _run(saturday, 2) if day >= today)
    following = _run(saturday + timedelta(days=7), 2)
    if which == "outro":
        return following
    if coming or which == "proxima":
        return following if today.weekday() >= SATURDAY else this + following
    return this + following if today.weekday() == SUNDAY else this


def _week(today: date, step: int) -> tuple[date, ...]:
    """Monday to Sunday. On a Sunday, people disagree about which week they are in."""
    monday = today + timedelta(days=7 * step - today.weekday())
    return _run(monday, 14 if today.weekday() == SUNDAY and step >= 0 else 7)


def _month(within: date) -> tuple[date, ...]:
    return _run(within.replace(day=1), monthrange(within.year, within.month)[1])


def _year(today: date, step: int) -> tuple[date, ...]:
    first = date(today.year + step, 1, 1)
    return _run(first, (first.replace(year=first.year + 1) - first).days)
