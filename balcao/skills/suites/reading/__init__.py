"""Put a message's values into the draft. What a bare "2" or "4h" means depends on what was asked."""

from __future__ import annotations

from datetime import date, timedelta

from balcao.brazil import when
from balcao.business import Business
from balcao.language.message import Entity, Message
from balcao.skills.suites.draft import Draft, Field
from balcao.skills.suites.reading.days import put_any_day, read_days
from balcao.skills.suites.reading.hours import (
    put_hour,
    put_periods,
    read_bare_hours,
    read_length,
    read_time,
    use_day_part,
)
from balcao.skills.suites.reading.state import Reading
from balcao.skills.suites.stay import lowest_price


def read_into(draft: Draft, message: Message, asked: Field | None, business: Business, today: date) -> Reading:
    reading = Reading(draft, message, asked, business, today)
    for step in (
        _read_suite,
        read_days,
        read_length,
        read_time,
        read_bare_hours,
        _read_bare_number,
        use_day_part,
    ):
        step(reading)
    return reading


def _read_suite(reading: Reading) -> None:
    if suites := reading.wanted("suite", reading.all("suite"), [reading.draft.suite]):
        reading.put("suite", _suites_meant(reading, suites))
    elif superlative := reading.message.wanted("superlative"):
        if reading.asked not in ("suite", None) or (superlative[-1].value == "any" and reading.draft.suite):
            return
        pick = max if superlative[-1].value == "dearest" else min
        by_period = [suite for suite in reading.business.suites if suite.prices] or reading.business.suites
        reading.put("suite", [pick(by_period, key=lowest_price).name])


def _suites_meant(reading: Reading, mentions: list[Entity]) -> list[str]:
    """Several are asked about. The parts of a name narrow each other, and the list that was just offered."""
    names = [name for mention in mentions for name in mention.readings]
    if all(mention.value for mention in mentions):
        return names
    fits = [mention.options or mention.readings for mention in mentions]
    refused = {name for mention in reading.message.refused("suite") for name in mention.readings}
    names = [name for name in fits[0] if all(name in each for each in fits)] or names
    names = [name for name in names if name not in refused] or names
    current = None if reading.message.intent in ("deny", "change_booking") else reading.draft.suite
    in_hand = reading.draft.doubts.get("suite") or [current or ""]
    return [name for name in names if name in in_hand] or names


def _read_bare_number(reading: Reading) -> None:
    numbers = [entity for entity in reading.message.wanted("number") if not entity.detail.get("ordinal")]
    if len(numbers) != 1:
        return
    number: int = numbers[0].value
    beside_a_day = reading.all("day") and reading.draft.time is None and not reading.is_nightly
    if (reading.asked == "time" or (beside_a_day and number <= 24)) and not reading.message.wanted("time"):
        put_hour(reading, number)
    elif reading.understood and not reading.taken_back:
        return
    elif reading.asked == "period":
        put_periods(reading, [reading.period_lasting(number * 60)])
    elif reading.asked == "day":
        put_any_day(reading, "day", [when.day_of_month(number, reading.today)])
    elif reading.asked == "checkout" and reading.draft.day:
        ends = [when.day_of_month(number, reading.draft.day + timedelta(days=1))]
        as_nights = [reading.draft.day + timedelta(days=number)] if 0 < number <= 7 else []
        put_any_day(reading, "checkout", [*as_nights, *ends])
