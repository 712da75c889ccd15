"""Dates that are given by the name of a rate: "o pacote de réveillon", "no dia dos namorados"."""

from __future__ import annotations

import re
from datetime import date

from balcao.business import Business, Rate
from balcao.language.statement import Entity, Statement
from balcao.skills.suites.reading.state import Reading


def rate_named(statement: Statement, business: Business, today: date) -> Rate | None:
    """Not beside dates of the customer's own, as "10 de julho" is for the "Férias de julho"."""
    dates, names = statement.wanted("day", "checkout"), statement.wanted("rate")[-1:]
    for name in names:
        if all(each.overlaps(name) and not re.search(r"\d", statement.text[each.start : each.end]) for each in dates):
            return next((rate for rate in business.rates if rate.name == name.value), None)
    packages = (rate for rate in business.rates if rate.package and len(dates) == 1 and dates[0].entity == "day")
    return next((rate for rate in packages if _stands_for(dates[0], rate, names, today)), None)


def _stands_for(day: Entity, package: Rate, names: list[Entity], today: date) -> bool:
    """A holiday within it does, and so does its first day beside its name."""
    if (dates := package.next_dates(today)) is None:
        return False
    first, last = (each.isoformat() for each in dates)
    is_its_holiday = day.detail.get("occasion") == "holiday" and first <= day.readings[0] < last
    return is_its_holiday or (first in day.readings and any(name.value == package.name for name in names))


def read_rate(reading: Reading) -> None:
    """A package is its dates, and a rate of one day is that day."""
    rate = rate_named(reading.statement, reading.business, reading.today)
    dates = rate.next_dates(reading.today) if rate and not reading.all("nights") else None
    suite = reading.business.suite(reading.draft.suite)
    if (
        rate
        and rate.package
        and not reading.all("rate")
        and not (rate.applies_to(suite) if suite else reading.is_nightly)
    ):
        return  # the holiday may be wanted in a suite that has no package
    if rate and dates and (rate.package or dates[0] == dates[1]):
        reading.problems.clear()
        reading.put("day", [dates[0].isoformat()])
        if rate.package:
            reading.put("checkout", [dates[1].isoformat()])
