"""From a request and the price list to a quote with lines, or to the reason why there is none.

All of it is pure, and nothing else reads a price.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone
from decimal import Decimal
from itertools import takewhile
from math import ceil
from typing import Literal

from pydantic import BaseModel, Field

from balcao.business import Business, Extra, Rate, Suite
from balcao.business.rates import WEEKDAYS
from balcao.business.suites import minutes_in

A_COUPLE = 2  # who is taken to come to a suite that does not say how many it is for
MOST_EXTRA_HOURS = 12
_MOST_HOURS_PAST_A_PERIOD = 6  # a longer stay is more likely another period than this one stretched
_LONGEST_CLOSURE = 366
_DAY = timedelta(days=1)
_NOTHING = Decimal(0)
LineKind = Literal["period", "night", "package", "extra_hour", "adult", "child", "extra"]


class Request(BaseModel, frozen=True):
    """`at` and `period` for a suite let by the period, or else `nights`. The guests are those of all the rooms."""

    suite_id: str
    day: date
    at: time | None = None
    period: str | None = None
    extra_hours: int = Field(0, ge=0)
    nights: int = Field(0, ge=0)
    rooms: int = Field(1, ge=1)
    adults: int | None = Field(None, ge=0)  # None for as many as the price includes
    children: tuple[int | None, ...] = ()  # their ages. One that is not known pays as a child.
    extras: tuple[str, ...] = ()
    takers: tuple[tuple[str, int], ...] = ()  # of each extra that is sold by the guest, if not all want it


class Line(BaseModel, frozen=True):
    """`times` is the number of rooms, or of nights for a guest's line."""

    kind: LineKind
    price: Decimal
    count: int = 1
    times: int = 1
    name: str | None = None  # of the rate or the extra

    @property
    def amount(self) -> Decimal:
        return self.price * self.count * self.times


@dataclass(frozen=True)
class Quote:
    starts_at: datetime
    ends_at: datetime
    lines: tuple[Line, ...]

    @property
    def total(self) -> Decimal:
        return sum((line.amount for line in self.lines), _NOTHING)


@dataclass(frozen=True)
class Refusal:
    """`limit` is the least nights, or the most guests or rooms. `dates` are a package's, or those that are closed."""

    kind: Literal["not_sold", "rooms", "guests", "closed", "package", "min_nights", "arrival"]
    rate: str | None = None
    limit: int = 0
    dates: tuple[date, date] | None = None


@dataclass(frozen=True)
class Tariff:
    """One entry of the price list: a period, a night or a whole package, for one room."""

    period: str | None
    price: Decimal
    rate: Rate | None = None


def quote(request: Request, business: Business) -> Quote | Refusal:
    suite = business.suite_with_id(request.suite_id)
    if suite is None or not _is_sold(request, suite, business):
        return Refusal("not_sold")
    if refusal := refusal_of_the_party(suite, request.rooms, _adults(request, suite) + len(request.children)):
        return refusal
    starts_at, ends_at = _span(request, suite, business)
    days = [request.day + night * _DAY for night in range(request.nights)] or [rate_day(starts_at, business)]
    if refusal := _closure(days, suite, business) or _refusal_of_the_stay(request, days, suite, business):
        return refusal
    rooms = _room_lines(request, days, suite, business)
    return Quote(
        starts_at, ends_at, (*rooms, *_guest_lines(request, suite, business), *_extra_lines(request, suite, business))
    )


def refusal_of_the_party(suite: Suite, rooms: int, guests: int) -> Refusal | None:
    """It needs no dates, so it can be told before they are asked for."""
    if rooms > max(suite.units, 1):
        return Refusal("rooms", limit=suite.units)
    if suite.guests and guests > suite.guests.max * rooms:
        return Refusal("guests", limit=suite.guests.max)
    return None


def rate_day(arrival: datetime, business: Business) -> date:
    """Before `day_starts`, it is still the day before."""
    local = arrival.astimezone(business.zone)
    return local.date() - _DAY * (local.time() < business.booking.day_starts)


def tariffs_on(day: date, suite: Suite, business: Business) -> list[Tariff]:
    """One for each period. There is none on a day that is closed."""
    if _closed_by(day, suite, business):
        return []
    return [_tariff(day, suite, standard, business) for standard in standard_tariffs(suite)]


def tariffs_in(month: date, suite: Suite, business: Business) -> list[Tariff]:
    """Those of any day of the month that begins on this one."""
    days = (day for count in range(31) if (day := month + count * _DAY).month == month.month)
    found = (each for day in days for each in tariffs_on(day, suite, business))
    return list({(each.period, each.rate and each.rate.name): each for each in found}.values())


def tariffs_from(today: date, suite: Suite, business: Business) -> list[Tariff]:
    """The standard ones, unless rates take the whole week, and those of each rate that can still be booked."""
    horizon, found = today + business.booking.days_ahead * _DAY, list[Tariff]()
    ahead = [rate for rate in business.rates if not rate.dates or (rate.next_dates(today) or [date.max])[0] <= horizon]
    for standard in standard_tariffs(suite):
        priced = [Tariff(standard.period, at, rate) for rate in ahead if (at := rate.price_of(suite, standard.period))]
        taken = {day for each in priced if each.rate and not each.rate.dates for day in each.rate.days}
        found += priced if taken.issuperset(WEEKDAYS) else [standard, *priced]
    return found


def standard_tariffs(suite: Suite) -> list[Tariff]:
    if suite.nightly:
        return [Tariff(None, suite.nightly.price)]
    return [Tariff(period, price) for period, price in suite.prices.items()]


def surcharges(suite: Suite) -> list[Line]:
    """What one more hour, adult and child cost, of those that cost anything."""
    guests = suite.guests if suite.guests and suite.guests.max > suite.guests.included else None
    lines = [Line(kind="extra_hour", price=suite.extra_hour or _NOTHING)]
    if guests:
        lines += [
            Line(kind="adult", price=guests.extra_adult),
            Line(kind="child", price=guests.extra_child or _NOTHING),
        ]
    return [line for line in lines if line.price]


def stretched(tariff: Tariff, extra_hours: int, suite: Suite, length: str) -> Tariff:
    """A period with extra hours, under the name of its whole `length`."""
    return Tariff(length, tariff.price + extra_hours * (suite.extra_hour or _NOTHING), tariff.rate)


def one_of(extra: Extra) -> Line:
    return Line(kind="extra", price=extra.price, name=extra.name)


def period_for(minutes: int, suite: Suite, business: Business) -> tuple[str, int] | None:
    """The period of that length; or else a shorter one and its extra hours, unless a longer one costs less."""
    if exact := next((name for name in suite.prices if business.period_minutes(name) == minutes), None):
        return exact, 0
    hours = {name: max(0, ceil((minutes - length) / 60)) for name in suite.prices if (length := minutes_in(name))}
    hours = {name: extra for name, extra in hours.items() if extra <= _MOST_HOURS_PAST_A_PERIOD}
    if not (hourly := suite.extra_hour) or not any(hours.values()):
        return None
    return min(hours.items(), key=lambda each: (suite.prices[each[0]] + hourly * each[1], each[1]))


def _is_sold(request: Request, suite: Suite, business: Business) -> bool:
    if not all(map(business.extra, request.extras)) or request.extra_hours > MOST_EXTRA_HOURS * bool(suite.extra_hour):
        return False
    if suite.nightly:
        return request.nights > 0
    return request.at is not None and request.period in suite.prices and not request.nights


def _span(request: Request, suite: Suite, business: Business) -> tuple[datetime, datetime]:
    zone = business.zone
    if nightly := suite.nightly:
        leaving = datetime.combine(request.day + request.nights * _DAY, nightly.check_out, zone)
        return datetime.combine(request.day, nightly.check_in, zone), leaving
    assert request.at is not None
    assert request.period is not None
    arrival = datetime.combine(request.day, request.at, zone).astimezone(timezone.utc)
    if until := business.period_rule(request.period).until:
        leaving = datetime.combine(request.day + _DAY * (until <= request.at), until, zone).astimezone(timezone.utc)
    else:
        leaving = arrival + timedelta(minutes=business.period_minutes(request.period) or 0)
    return arrival, leaving + timedelta(hours=request.extra_hours)


def _rates_on(day: date, suite: Suite, business: Business) -> list[Rate]:
    """A package comes first, wherever it is in the list."""
    covering = (rate for rate in business.rates if rate.covers(day, business.is_holiday) and rate.applies_to(suite))
    return sorted(covering, key=lambda rate: not rate.package)


def _tariff(day: date, suite: Suite, standard: Tariff, business: Business) -> Tariff:
    for rate in _rates_on(day, suite, business):
        if price := rate.price_of(suite, standard.period):
            return Tariff(standard.period, price, rate)
    return standard


def _closed_by(day: date, suite: Suite, business: Business) -> Rate | None:
    return next((rate for rate in _rates_on(day, suite, business) if rate.closed), None)


def _closure(days: list[date], suite: Suite, business: Business) -> Refusal | None:
    def last_closed(start: date, step: timedelta) -> date:
        onward = (start + count * step for count in range(_LONGEST_CLOSURE))
        return list(takewhile(lambda day: _closed_by(day, suite, business), onward))[-1]

    for day in days:
        if rate := _closed_by(day, suite, business):
            return Refusal("closed", rate.name, dates=(last_closed(day, -_DAY), last_closed(day, _DAY)))
    return None


def _refusal_of_the_stay(request: Request, days: list[date], suite: Suite, business: Business) -> Refusal | None:
    if not suite.nightly:
        is_admitted = request.at is not None and business.period_rule(request.period or "").admits(request.at)
        return None if is_admitted else Refusal("arrival")
    binding: list[Rate] = []
    for day in days:
        [tariff] = tariffs_on(day, suite, business)
        if tariff.rate and tariff.rate.package and (dates := tariff.rate.package_around(day)):
            if dates[0] < days[0] or days[-1] + _DAY < dates[1]:
                return Refusal("package", tariff.rate.name, dates=dates)
        else:
            binding += [rate for rate in _rates_on(day, suite, business) if rate is tariff.rate or not rate.prices]
    strictest = max(binding, key=lambda rate: rate.min_nights, default=None)
    if strictest and request.nights < strictest.min_nights:
        return Refusal("min_nights", strictest.name, limit=strictest.min_nights)
    return None


def _room_lines(request: Request, days: list[date], suite: Suite, business: Business) -> Iterator[Line]:
    """Nights at one rate share a line. A package is paid for on its first night."""
    counts = Counter[tuple[LineKind, Decimal, str | None]]()
    for day in days:
        tariff = next(
            each for each in tariffs_on(day, suite, business) if suite.nightly or each.period == request.period
        )
        name = tariff.rate.name if tariff.rate else None
        if tariff.rate and tariff.rate.package and (dates := tariff.rate.package_around(day)):
            counts["package", tariff.price, name] += day == dates[0]
        else:
            counts["night" if suite.nightly else "period", tariff.price, name] += 1
    for (kind, price, name), count in counts.items():
        yield Line(kind=kind, price=price, count=count, times=request.rooms, name=name)
    if request.extra_hours and suite.extra_hour:
        yield Line(kind="extra_hour", price=suite.extra_hour, count=request.extra_hours, times=request.rooms)


def _adults(request: Request, suite: Suite) -> int:
    if request.adults is not None:
        return request.adults
    return (suite.guests.included if suite.guests else A_COUPLE) * request.rooms


def _paying(request: Request, suite: Suite, business: Business) -> tuple[int, int]:
    """How many pay as adults, and how many as children."""
    free_until, child_until = business.booking.children.free_until, business.booking.children.child_until
    ages = [age for age in request.children if age is None or free_until is None or age > free_until]
    grown = sum(age is not None and child_until is not None and age > child_until for age in ages)
    return _adults(request, suite) + grown, len(ages) - grown


def _guest_lines(request: Request, suite: Suite, business: Business) -> list[Line]:
    """The places that the price includes go to the adults first."""
    if (guests := suite.guests) is None:
        return []
    (adults, children), included = _paying(request, suite, business), guests.included * request.rooms
    child_price = guests.extra_adult if guests.extra_child is None else guests.extra_child
    nights = request.nights or 1
    lines = [
        Line(kind="adult", price=guests.extra_adult, count=adults - included, times=nights),
        Line(kind="child", price=child_price, count=min(children, adults + children - included), times=nights),
    ]
    return [line for line in lines if line.amount > 0]


def _extra_lines(request: Request, suite: Suite, business: Business) -> Iterator[Line]:
    """An extra is bought for the booking, however many rooms it has."""
    guests = sum(_paying(request, suite, business))
    for extra in (each for each in business.extras if each.name in request.extras):
        takers = min(dict(request.takers).get(extra.name, guests), guests)
        count = takers if extra.per == "guest" else request.extras.count(extra.name)
        nights = (request.nights or 1) if extra.per == "night" else 1
        yield one_of(extra).copy(update={"count": count, "times": nights})
