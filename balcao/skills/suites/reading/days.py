"""The day of arrival, and of leaving."""

from __future__ import annotations

import re
from dataclasses import replace
from datetime import date, timedelta

from balcao.brazil import when
from balcao.brazil.text import fold
from balcao.language.statement import Entity
from balcao.skills.suites.draft import Draft, Field, Problem
from balcao.skills.suites.reading.months import (
    arrivals,
    correct_the_month,
    day_numbered,
    month_named,
    without_their_month,
)
from balcao.skills.suites.reading.state import Reading

_LARGEST_USUAL_PARTY = 10
_UNTIL = re.compile(r" ?(?:a|ao|ate|ate o|-) ?")
_LEAVES = re.compile(r"(?<!quanto )(?<!qto )(?<!qnto )\bsai\b|\bficar? mais\b")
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
        elif reading.names("checkout") or (_is_of_leaving(reading) and not about_arrival):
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


def _is_of_leaving(reading: Reading) -> bool:
    draft, text = reading.draft, fold(reading.statement.text)
    return bool((reading.asked == "checkout" and draft.day) or (draft.checkout and _LEAVES.search(text)))


def drop_a_passing_now(reading: Reading) -> None:
    """Beside another change to a stay that has its arrival, "agora" is no new one: "só 1 quarto agora"."""
    others = tuple(each for each in reading.statement.entities if not each.detail.get("is_bare_now"))
    has_its_arrival = reading.draft.day and (reading.draft.time or reading.is_nightly)
    if has_its_arrival and any(each.entity != "field" for each in others):
        reading.statement = replace(reading.statement, entities=others)


def read_bare_days(reading: Reading) -> None:
    """In a stay by the night, "26 a 28" can be no hours."""
    numbers, text = reading.statement.wanted("number"), fold(reading.statement.text)
    if len(numbers) != 2 or not reading.is_nightly or reading.asked == "ages":
        return
    first, last = numbers
    if reading.asked == "adults" and last.value <= _LARGEST_USUAL_PARTY:
        return
    day = day_numbered(reading, first.value) if _UNTIL.fullmatch(text, first.end, last.start) else None
    if day and (checkout := when.day_of_month(last.value, day + timedelta(days=1))):
        reading.put("day", [day.isoformat()])
        reading.put("checkout", [checkout.isoformat()])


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
