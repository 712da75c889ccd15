"""The day of arrival, and of leaving."""

from __future__ import annotations

import re
from datetime import date, timedelta

from balcao.brazil import when
from balcao.brazil.text import fold
from balcao.business import Business, Rate
from balcao.language.statement import Entity, Statement
from balcao.skills.suites.draft import Draft, Field, Problem
from balcao.skills.suites.reading.months import arrivals, correct_the_month, month_named, without_their_month
from balcao.skills.suites.reading.state import Reading

_DAY_AFTER = re.compile(r"\b(?:dia seguinte|proximo dia|no outro dia)\b")


def read_days(reading: Reading) -> None:
    days = without_their_month(reading, reading.wanted("day", reading.all("day"), [str(reading.draft.day)]))
    ends = reading.wanted("checkout", reading.all("checkout"), [str(reading.draft.checkout)])
    if len(days) == 1 and not ends and correct_the_month(reading, days[0]):
        return
    if reading.is_nightly and not ends:
        about_arrival = re.search(r"\b(?:entr|cheg|check[ -]?in)", fold(reading.statement.text))
        if len(days) == 2 and not re.search(r"\bou\b", fold(reading.statement.text)):
            days, ends = days[:1], days[1:]
        elif reading.names("checkout") or (reading.asked == "checkout" and reading.draft.day and not about_arrival):
            days, ends = [], days
    if days and ends and not reading.is_nightly and _arrives_at_dawn(reading):
        days, ends = ends, []  # "de quarta pra quinta, à 1h" is on Thursday
    if days:
        _put_day(reading, "day", days, [each for entity in days for each in arrivals(reading, entity)])
        reading.draft.month = None if reading.draft.day else month_named(days[-1]) or reading.draft.month
    if days and not ends and reading.is_nightly and _has_passed_the_checkout(reading.draft):
        reading.put("checkout", [])
    if ends:
        _put_day(reading, "checkout", ends, _after_arrival(reading, ends[-1]))


def rate_named(statement: Statement, business: Business) -> Rate | None:
    """Not beside dates of the customer's own, as "10 de julho" is for the "Férias de julho"."""
    for named in statement.wanted("rate")[-1:]:
        dates = statement.wanted("day", "checkout")
        if all(each.overlaps(named) and not re.search(r"\d", statement.text[each.start : each.end]) for each in dates):
            return next((rate for rate in business.rates if rate.name == named.value), None)
    return None


def read_rate(reading: Reading) -> None:
    """A package is its dates, and a rate of one day is that day."""
    rate = rate_named(reading.statement, reading.business) or _package_named_with_its_first_day(reading)
    dates = rate.next_dates(reading.today) if rate and not reading.all("nights") else None
    if rate and dates and (rate.package or dates[0] == dates[1]):
        reading.problems.clear()
        reading.put("day", [dates[0].isoformat()])
        if rate.package:
            reading.put("checkout", [dates[1].isoformat()])


def _package_named_with_its_first_day(reading: Reading) -> Rate | None:
    names, days = {each.value for each in reading.statement.wanted("rate")}, reading.statement.wanted("day")
    for rate in (each for each in reading.business.rates if each.package and each.name in names):
        dates = rate.next_dates(reading.today)
        if dates and len(days) == 1 and not reading.all("checkout") and dates[0].isoformat() in days[0].readings:
            return rate
    return None


def _arrives_at_dawn(reading: Reading) -> bool:
    times = [at for entity in reading.statement.wanted("time") for at in entity.readings] or [reading.draft.time]
    is_past_the_end = any(entity.detail.get("end_of_day") for entity in reading.all("time"))
    return not is_past_the_end and all(at is not None and at < "06" for at in times)


def _has_passed_the_checkout(draft: Draft) -> bool:
    """Moving the whole stay is no mistake: the check-out is asked for again."""
    return bool(draft.day and draft.checkout and not draft.nights and draft.checkout <= draft.day)


def _put_day(reading: Reading, field: Field, entities: list[Entity], readings: list[str]) -> None:
    problems = {entity.detail.get("problem") for entity in entities}
    if "vague" in problems and reading.draft.day and _DAY_AFTER.search(fold(reading.statement.text)):
        readings = [(reading.draft.day + timedelta(days=1)).isoformat()]
    if "impossible" in problems:
        reading.refuse(field, Problem("day_impossible"))
    elif not readings:
        reading.refuse(field, Problem("day_vague", is_mistake=False))
    else:
        listed = [each for each in readings if each in reading.draft.doubts.get(field, [])]
        kept = [each for each in readings if each == str(getattr(reading.draft, field))]
        reading.put(field, listed or ([] if reading.statement.objects else kept) or readings)


def _after_arrival(reading: Reading, entity: Entity) -> list[str]:
    if reading.draft.day is None:
        return entity.readings
    day = when.Day(entity.start, entity.end, tuple(map(date.fromisoformat, entity.readings)), **entity.detail)
    return [option.isoformat() for option in when.days_after(day, reading.draft.day)]


def put_any_day(reading: Reading, field: Field, days: list[date | None]) -> None:
    if any(days):
        reading.put(field, [day.isoformat() for day in days if day])
    else:
        reading.refuse(field, Problem("day_impossible"))
