"""The month of a day that is said without one: that which was named before, or that of the stay in hand."""

from __future__ import annotations

import re
from datetime import date, timedelta

from balcao.brazil import when
from balcao.brazil.text import fold
from balcao.brazil.when.periods import SATURDAY, SUNDAY
from balcao.brazil.when.spelling import MONTHS
from balcao.language.statement import Entity
from balcao.skills.suites.reading.state import Reading

_WEEK = timedelta(days=7)
_CORRECTS = re.compile(
    r"(?:^|[^\w\s] ?|\b(?:nao|e|eh|era|falei|disse) )de $|\b(?:nao|falei|disse)\W+(?:(?:e|eh|era|em) )*$"
    r"|\b(?:opa|ops|errei|alias|na (?:verdade|vdd))\W+(?:(?:e|eh|era|em|pra) )+$"
)
SAME_DAYS = re.compile(r"\bm(?:es|s)m[oa]s? (?:dias?|datas?)\b")
_ARRIVES = re.compile(r"\b(?:entr|cheg|check[ -]?in|domingo)")
_WEEKDAYS = ("seg", "ter", "qua", "qui", "sex", "sab", "dom")
_WEEKDAY = rf"\b(?P<weekday>{'|'.join(_WEEKDAYS)})[a-z]*(?:[ -]feira)?"
_NUMBER = r"(?:dia )?(?P<number>\d\d?)"
_WEEKDAY_AND_NUMBER = (re.compile(rf"{_WEEKDAY}\W*{_NUMBER}\W*"), re.compile(rf"{_NUMBER}\W*{_WEEKDAY}\W*"))


def month_named(entity: Entity) -> date | None:
    """Its first day."""
    return date.fromisoformat(f"{month}-01") if (month := entity.detail.get("whole_month")) else None


def day_numbered(reading: Reading, number: int) -> date | None:
    draft, coming = reading.draft, when.day_of_month(number, reading.today)
    if draft.month:
        return when.day_of_month(number, max(draft.month, reading.today))
    if not (draft.day and coming) or draft.day.replace(day=1) <= coming:
        return coming
    near = when.day_of_month(number, max(draft.day - _WEEK, reading.today))
    return near if near and near <= draft.day + _WEEK else when.day_of_month(number, draft.day.replace(day=1))


def arrivals(reading: Reading, entity: Entity) -> list[str]:
    """ "Quinta 22" is one day, if the 22nd is a Thursday in that month.

    "Quinta" is the one just listed, or the one nearest to a stay that is over a week away.
    """
    text = fold(reading.statement.text[entity.start : entity.end])
    said = next(filter(None, (form.fullmatch(text) for form in _WEEKDAY_AND_NUMBER)), None)
    if (number := entity.detail.get("bare_day")) and (day := day_numbered(reading, number)):
        return [day.isoformat()]
    listed = [date.fromisoformat(day) for day in reading.draft.doubts.get("day", ())]
    if picked := [day.isoformat() for day in listed if day.weekday() == entity.detail.get("weekday")]:
        return picked
    if said and (day := day_numbered(reading, int(said["number"]))) and _WEEKDAYS[day.weekday()] == said["weekday"]:
        return [day.isoformat()]
    if reading.is_nightly and (starts := _starts_of_a_weekend(reading, entity)):
        return starts
    in_hand, weekday = reading.draft.day or min(listed, default=None), entity.detail.get("weekday")
    if in_hand and weekday is not None and in_hand > reading.today + _WEEK:
        shift = (weekday - in_hand.weekday() + 3) % 7 - 3
        if shift or not reading.statement.objects:  # "não, sexta", of a Friday, can only be another one
            return [(in_hand + timedelta(days=shift)).isoformat()]
    return entity.readings


def _starts_of_a_weekend(reading: Reading, entity: Entity) -> list[str]:
    """Who stays for one arrives on Friday or Saturday. So may who comes for a holiday that is a Sunday."""
    occasion, days = entity.detail.get("occasion"), [date.fromisoformat(day) for day in entity.readings]
    is_a_sunday = occasion == "holiday" and [day.weekday() for day in days] == [SUNDAY]
    if is_a_sunday and not _ARRIVES.search(fold(reading.statement.text)) and not reading.all("checkout"):
        starts = [days[0] - timedelta(days=back) for back in (2, 1, 0)]
    elif occasion == "weekend":
        starts = [day - timedelta(days=back) for day in days if day.weekday() == SATURDAY for back in (1, 0)]
    else:
        return []
    return [day.isoformat() for day in starts if day >= reading.today]


def without_their_month(reading: Reading, days: list[Entity]) -> list[Entity]:
    """One that is named apart, as in "é em abril, no dia 17", is no day: it is kept for those that have none."""
    months = [each for each in days if month_named(each)]
    if len(months) != 1 or not any(each.detail.get("bare_day") for each in days):
        return days
    reading.draft.month = month_named(months[0])
    return [each for each in days if each is not months[0]]


def correct_the_month(reading: Reading, entity: Entity) -> bool:
    """ "Não, de julho" and "é abril, não março" keep the numbers of the days."""
    draft, month = reading.draft, month_named(entity)
    text = fold(reading.statement.text)
    denies_its_own = draft.day and re.search(rf"\bnao (?:e |eh |em |de )*{MONTHS[draft.day.month - 1]}", text)
    is_a_correction = denies_its_own or SAME_DAYS.search(text) or _CORRECTS.search(text[: entity.start])
    if not (month and draft.day and is_a_correction):
        return False
    day = when.day_of_month(draft.day.day, month)
    if day is None or day.month != month.month:
        return False
    if draft.checkout:
        draft.checkout = when.day_of_month(draft.checkout.day, day + timedelta(days=1))
    reading.put("day", [day.isoformat()])
    return True
