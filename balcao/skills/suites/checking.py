"""Take out of a draft whatever cannot be booked. This runs on every turn, because time passes."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date, datetime, timedelta

from balcao.brazil.text import fold
from balcao.business import Business, Suite
from balcao.business.suites import OVERNIGHT, minutes_in
from balcao.skills.suites.draft import Draft, Problem, moment_of
from balcao.skills.suites.pricing import MOST_EXTRA_HOURS, period_for

JUST_NOW = timedelta(minutes=10)  # a stay "agora" is still good by the time that it is accepted
_DAWN_ENDS = 6


def check(draft: Draft, business: Business, now: datetime) -> list[Problem]:
    if draft.booked_arrival and _keeps_its_arrival(draft, draft.booked_arrival, business):
        now = min(now, draft.booked_arrival)  # a stay that has begun may still be extended
    now = now.astimezone(business.zone)
    length = _nights if draft.is_nightly(business) else _period
    steps = (_suite, _day, _time, length, _extras)
    return [problem for step in steps for problem in step(draft, business, now)]


def _keeps_its_arrival(draft: Draft, arrival: datetime, business: Business) -> bool:
    if draft.day and draft.time and not draft.is_nightly(business):
        return moment_of(draft.day, draft.time, business) == arrival
    return draft.day == arrival.astimezone(business.zone).date()


def _suite(draft: Draft, business: Business, now: datetime) -> Iterator[Problem]:
    if suite := business.suite(draft.suite):
        draft.suite = suite.name
    elif draft.suite:
        draft.put("suite", None)
        yield Problem("suite_gone", is_mistake=False)


def _day(draft: Draft, business: Business, now: datetime) -> Iterator[Problem]:
    if possible := [day for day in draft.doubts.get("day", []) if _is_ahead(draft, day, business, now)]:
        draft.put_one_of("day", possible)
    if draft.day and draft.day < now.date():
        is_tonight = draft.time and moment_of(draft.day, draft.time, business) >= now - JUST_NOW
        if not is_tonight or draft.is_nightly(business):
            draft.put("day", None)
            yield Problem("day_past")
    elif draft.day and (draft.day - now.date()).days > business.booking.days_ahead:
        draft.put("day", None)
        yield Problem("day_too_far")


def _is_ahead(draft: Draft, day: str, business: Business, now: datetime) -> bool:
    return moment_of(date.fromisoformat(day), draft.time or "23:59", business) >= now - JUST_NOW


def _time(draft: Draft, business: Business, now: datetime) -> Iterator[Problem]:
    day = draft.day
    if day is None or draft.is_nightly(business):
        return
    readings = [draft.time] if draft.time else draft.doubts.get("time", [])
    ahead = [at for at in readings if moment_of(day, at, business) >= now - JUST_NOW]
    if ahead == readings:
        return
    if ahead:
        draft.put_one_of("time", ahead)
    elif readings[0].startswith("00"):
        draft.put("time", "24" + readings[0][2:])
    else:
        draft.put("time", None)
        if likely := _likely_meant(readings[0], day, business, now):
            draft.doubts["time"] = likely
        yield Problem("time_past", is_mistake=not likely)


def _likely_meant(clock: str, day: date, business: Business, now: datetime) -> list[str]:
    """In the afternoon, "hoje às 9h" may be 21:00, and "hoje 2 da manhã" the coming dawn."""
    hour = int(clock[:2])
    hours = [hour + 12] * (hour < 12) + [hour + 24] * (hour < _DAWN_ENDS)
    return [at for later in hours if moment_of(day, at := f"{later}{clock[2:]}", business) >= now]


def _period(draft: Draft, business: Business, now: datetime) -> Iterator[Problem]:
    suite = business.suite(draft.suite)
    if suite is None:
        return
    nights = draft.nights or (draft.day and draft.checkout and (draft.checkout - draft.day).days)
    draft.put("checkout", None)
    overnight = next((period for period in suite.prices if fold(period) == OVERNIGHT), None)
    if nights and not draft.period:
        if nights == 1 and overnight:
            draft.put("period", overnight)
        else:
            draft.nights_set_aside = nights
            yield Problem("not_nightly", is_mistake=False)
    if draft.period and (draft.period not in suite.prices or draft.extra_hours):
        yield from _length(draft, draft.period, suite, business)
    rule = business.period_rule(draft.period or "")
    readings = draft.doubts.get("time", [])
    admitted = [at for at in readings if rule.admits(moment_of(now.date(), at, business).time())]
    if 0 < len(admitted) < len(readings):  # "às 9", for a pernoite
        draft.put_one_of("time", admitted)


def _length(draft: Draft, period: str, suite: Suite, business: Business) -> Iterator[Problem]:
    """Each suite sells the same length in its own way: "4 horas" may be "3 horas" and an extra one."""
    hours, minutes = draft.extra_hours, business.period_minutes(period)
    is_stretched = hours and period in suite.prices and not minutes_in(period)
    sold = period_for(minutes + 60 * hours, suite, business) if minutes and not is_stretched else None
    if sold:
        draft.period, draft.extra_hours = sold
    elif period not in suite.prices:
        draft.put("period", None)
        yield Problem("period_not_here", is_mistake=False)
    elif not suite.extra_hour or hours > MOST_EXTRA_HOURS:
        draft.extra_hours = 0
        yield Problem("extra_hours", is_mistake=False)


def _extras(draft: Draft, business: Business, now: datetime) -> Iterator[Problem]:
    if not all(map(business.extra, draft.extras)):
        draft.extras = list(filter(business.extra, draft.extras))
        yield Problem("extra_gone", is_mistake=False)


def _nights(draft: Draft, business: Business, now: datetime) -> Iterator[Problem]:
    if draft.day is None:
        return
    if later := [day for day in draft.doubts.get("checkout", []) if date.fromisoformat(day) > draft.day]:
        draft.put_one_of("checkout", later)
    if draft.nights_set_aside and not (draft.nights or draft.checkout):
        draft.nights = draft.nights_set_aside
    nights, draft.nights_set_aside = draft.nights, None
    if nights is None and draft.checkout:
        nights = (draft.checkout - draft.day).days
    if nights is None:
        return
    if 0 < nights <= business.booking.max_nights:
        draft.checkout = draft.day + timedelta(days=nights)
    else:
        draft.put("checkout", None)
        yield Problem("stay_too_long" if nights > 0 else "checkout_not_after")
