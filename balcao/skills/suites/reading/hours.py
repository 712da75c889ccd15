"""The time of arrival and the length of the stay, which people write in the same words."""

from __future__ import annotations

import re
from dataclasses import replace
from math import inf

from balcao.brazil.text import fold
from balcao.business.suites import OVERNIGHT
from balcao.language.extremes import CHEAPEST, EARLIEST, LATEST, LEAST, LONGEST, MOST, SHORTEST, end_chosen
from balcao.language.statement import Entity
from balcao.language.when_entities import may_mean_both
from balcao.skills.suites.draft import Problem
from balcao.skills.suites.reading.state import Reading

_HOURS_OF = {"dawn": range(0, 6), "morning": range(0, 12), "afternoon": range(12, 20), "night": range(18, 25)}
_SHIFT_AFTER = re.compile(r" ?(?:(?P<later>mais tarde|depois|pra frente)|mais cedo|antes)\b(?! d[aeo]\b)")
_SHIFT_BEFORE = re.compile(r"\b(?:(?P<later>adi[ae]\b|adiar|empurr)|adiant|antecip)\w* (?:\w+ ){0,2}$")
_LONGEST_LIKELY_PERIOD_HOURS = 6
_BRIEF = 5  # words


def read_shift(reading: Reading) -> None:
    """ "Uma hora mais tarde" moves the arrival, and is neither a length nor a time."""
    text, clock = fold(reading.statement.text), reading.draft.time
    for entity in reading.statement.wanted("duration", "hours") if clock and not reading.is_nightly else ():
        way = _SHIFT_AFTER.match(text, entity.end) or _SHIFT_BEFORE.search(text[: entity.start])
        minutes = entity.value * (60 if entity.entity == "hours" else 1) * (1 if way and way["later"] else -1)
        if clock and way and 0 <= (at := int(clock[:2]) * 60 + int(clock[3:]) + minutes) < (24 + 6) * 60:
            reading.put("time", [f"{at // 60:02}:{at % 60:02}"])
            others = tuple(each for each in reading.statement.entities if each is not entity)
            reading.statement = replace(reading.statement, entities=others)


def read_length(reading: Reading) -> None:
    period = reading.draft.period
    current: list[object] = [period, fold(period), reading.business.period_minutes(period)] if period else []
    lengths = reading.wanted("period", reading.all("period", "duration"), current)
    if nights := reading.statement.wanted("nights"):
        _put_nights(reading, nights[-1].value)
    elif reading.is_nightly and not reading.all("checkout") and any(each.value == OVERNIGHT for each in lengths):
        _put_nights(reading, 1)
    if lengths and not reading.is_nightly:
        put_periods(reading, [_period_of(reading, entity) for entity in lengths])
    elif not reading.is_nightly:
        _read_shortest_or_longest(reading)


def _read_shortest_or_longest(reading: Reading) -> None:
    """ "O menor" is of the period only in answer to that question. "O menor tempo" always is."""
    business, statement = reading.business, reading.statement
    periods = business.period_names(business.suite(reading.draft.suite))
    periods = sorted(periods, key=lambda name: business.period_minutes(name) or inf)
    is_asked = reading.asked == "period" and reading.draft.suite and not reading.names("suite")
    if any(each.value == "shortest" for each in statement.wanted("superlative")):
        put_periods(reading, [*periods[:1]])
    elif is_asked and {each.entity for each in statement.entities} <= {"superlative", "field"}:
        ends = f"{SHORTEST}|{LEAST}|{CHEAPEST}", f"{LONGEST}|{MOST}"
        if chosen := end_chosen(periods, fold(statement.text), *ends):
            put_periods(reading, [chosen[0]])
            reading.is_all_read = len(statement.text.split()) <= _BRIEF


def read_an_hour_left_open(reading: Reading) -> None:
    """A stay counts from the arrival, so it needs an hour. "O quanto antes" on Friday is not today."""
    statement, day = reading.statement, reading.draft.day
    others = tuple(each for each in statement.entities if not each.detail.get("is_soonest"))
    if reading.asked != "time" or day is None or any(each.entity not in ("superlative", "field") for each in others):
        return
    is_soonest, text = others != statement.entities, fold(statement.text)
    if day > reading.today if is_soonest else end_chosen([day], text, EARLIEST, LATEST):
        reading.statement, reading.is_all_read = replace(statement, entities=()), len(text.split()) <= _BRIEF
        if listed := end_chosen(sorted(reading.draft.doubts.get("time", ())), text, EARLIEST, LATEST):
            reading.put("time", [listed[0]])
        else:
            reading.refuse("time", Problem("time_vague", is_mistake=False))


def _period_of(reading: Reading, entity: Entity) -> str | None:
    if entity.entity == "duration":
        return reading.period_or_length(entity.value)
    return next((name for name in reading.business.period_names() if fold(name) == fold(entity.value)), None)


def put_periods(reading: Reading, periods: list[str | None]) -> None:
    if any(periods):
        reading.put("period", [period for period in periods if period])
    else:
        reading.refuse("period", Problem("period_unknown"))


def _put_nights(reading: Reading, nights: int) -> None:
    reading.put("checkout", [])
    reading.draft.nights = nights


def read_time(reading: Reading) -> None:
    current = reading.draft.time and reading.draft.time.replace("24:", "00:")
    is_looked_for = reading.asked in ("time", "day") or reading.all("day") or reading.statement.objects
    mentions = [
        each for each in reading.all("time") if is_looked_for or not may_mean_both(reading.statement.text, each)
    ]
    if times := reading.wanted("time", mentions, [current]):
        readings = [_clock(entity, each) for entity in times for each in entity.readings]
        if readings:
            reading.put("time", readings)
        else:
            reading.refuse("time", Problem("time_impossible"))
    if parts := reading.statement.wanted("day_part"):
        reading.understood, reading.draft.day_part = True, parts[-1].value
        if not times and reading.draft.time:
            hour, minutes = reading.draft.time.split(":")
            same_hands = [f"{int(hour) % 12 + half:02}:{minutes}" for half in (0, 12)]
            reading.put("time", [at for at in (reading.draft.time, *same_hands) if _in_day_part(reading, at)][:1])


def read_bare_hours(reading: Reading) -> None:
    if reading.is_nightly:
        return
    for entity in reading.statement.refused("hours"):
        reading.understood = True
        if reading.draft.period and reading.draft.period == reading.period_lasting(entity.value * 60):
            reading.take_back("period")
        elif reading.draft.time in entity.options:
            reading.take_back("time")
    has_period = False
    for entity in reversed(reading.statement.wanted("hours")):
        if not has_period and _is_a_length(reading, entity):
            has_period = True
            put_periods(reading, [reading.period_or_length(entity.value * 60)])
        else:
            reading.put("time", entity.options)


def _is_a_length(reading: Reading, hours: Entity) -> bool:
    if reading.names("period") or reading.names("time"):
        return reading.names("period")
    period = reading.period_lasting(hours.value * 60)
    is_on_the_list = period is not None and fold(period) != OVERNIGHT
    if reading.asked == "time":
        return is_on_the_list and reading.draft.period is None
    if reading.asked == "period" or is_on_the_list:
        return True
    if reading.statement.wanted("time") and reading.period_or_length(hours.value * 60):
        return True
    is_spelled_out = "hora" in fold(reading.statement.text[hours.start : hours.end])
    return is_spelled_out and hours.value <= _LONGEST_LIKELY_PERIOD_HOURS and not reading.all("day")


def read_extra_hours(reading: Reading) -> None:
    draft = reading.draft
    for hours in reading.all("extra_hours") if not reading.is_nightly else ():
        so_far = draft.extra_hours if hours.detail.get("more") else 0
        reading.understood, draft.extra_hours = True, 0 if hours.negated else so_far + hours.value


def put_hour(reading: Reading, hour: int) -> None:
    if 0 <= hour <= 24:
        reading.put("time", [f"{each:02}:00" for each in ((hour, hour + 12) if 0 < hour < 12 else (hour,))])
    else:
        reading.refuse("time", Problem("time_impossible"))


def use_day_part(reading: Reading) -> None:
    """After "amanhã à noite", a bare "9" is 21:00."""
    if fitting := [at for at in reading.draft.doubts.get("time", []) if _in_day_part(reading, at)]:
        reading.draft.put_one_of("time", fitting)
    if reading.draft.time:
        reading.draft.day_part = None


def _in_day_part(reading: Reading, clock: str) -> bool:
    return int(clock[:2]) in _HOURS_OF.get(reading.draft.day_part or "", ())


def _clock(entity: Entity, reading: str) -> str:
    is_after_midnight = entity.detail.get("end_of_day") and reading < "06"
    return f"{int(reading[:2]) + 24}{reading[2:]}" if is_after_midnight else reading
