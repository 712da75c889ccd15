"""A complete draft as a span of time with a price, and the way back from a stored reservation."""

from __future__ import annotations

import json
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Any

from balcao.business import Business, Suite
from balcao.business.suites import is_same_period
from balcao.skills.suites import pricing
from balcao.skills.suites.draft import OLDEST_CHILD, Draft, moment_of
from balcao.skills.suites.pricing import Line, Quote, Refusal, Request, Tariff
from balcao.storage.bookings import Reservation

_OF_THE_ROOM = ("period", "night", "package")


@dataclass(frozen=True)
class Stay:
    """One from before lines were stored, or recovered from the bank, has no lines and no request."""

    suite_id: str
    suite: str
    period: str | None
    starts_at: datetime
    ends_at: datetime
    total: Decimal
    rooms: int = 1
    lines: tuple[Line, ...] = ()
    request: Request | None = None
    guest_name: str | None = None
    replaces: str | None = None

    @classmethod
    def of(cls, stored: Reservation) -> Stay:
        return cls(
            *(stored.suite_id, stored.suite, stored.period, stored.starts_at, stored.ends_at, stored.total),
            rooms=stored.rooms,
            lines=tuple(map(Line.parse_obj, stored.lines or ())),
            request=Request.parse_obj(stored.request) if stored.request else None,
            guest_name=stored.guest_name,
            replaces=stored.replaces,
        )

    def columns(self) -> dict[str, Any]:
        """As a reservation stores it."""
        lines = [json.loads(line.json(exclude_defaults=True)) for line in self.lines]
        request = json.loads(self.request.json(exclude_defaults=True)) if self.request else None
        return vars(self) | {"lines": lines, "request": request}

    @property
    def additions(self) -> dict[tuple[str, str | None], int]:
        """How many of each thing it has beside the rooms: hours, guests who pay, and extras."""
        added = (line for line in self.lines if line.kind not in _OF_THE_ROOM)
        return {(line.kind, line.name): line.count * (line.times if line.kind == "extra" else 1) for line in added}

    def is_that_of(self, reservation: Reservation, business: Business) -> bool:
        """The same rooms at the same hours, with the same additions, whatever their names and prices."""
        suite, theirs = business.suite_with_id(reservation.suite_id), Stay.of(reservation)
        is_for_another = self.guest_name and theirs.guest_name not in (None, self.guest_name)
        return suite is not None and suite.id == self.suite_id and self._terms == theirs._terms and not is_for_another

    @property
    def _terms(self) -> tuple[object, ...]:
        return self.period, self.starts_at, self.ends_at, self.rooms, self.additions


def request_of(draft: Draft, business: Business) -> Request | None:
    """None until the draft has a suite and its dates."""
    suite = business.suite(draft.suite)
    if suite is None or draft.day is None:
        return None
    if suite.nightly and draft.checkout and draft.checkout > draft.day:
        when: dict[str, Any] = {"day": draft.day, "nights": (draft.checkout - draft.day).days}
    elif draft.time and draft.period and draft.period in suite.prices:
        arrival = moment_of(draft.day, draft.time, business)
        when = {"day": arrival.date(), "at": arrival.time(), "period": draft.period, "extra_hours": draft.extra_hours}
    else:
        return None
    ages = [*(draft.ages or ()), *[None] * draft.children][: draft.children]
    return Request(
        suite_id=suite.id,
        rooms=draft.rooms,
        adults=draft.adults,
        children=tuple(ages),
        extras=tuple(draft.extras),
        takers=tuple((name, count) for name, count in draft.takers.items() if name in draft.extras),
        **when,
    )


def priced(draft: Draft, business: Business) -> Stay | Refusal | None:
    suite, request = business.suite(draft.suite), request_of(draft, business)
    if suite is None or request is None:
        return pricing.refusal_of_the_party(suite, draft.rooms, draft.guests) if suite else None
    quote = pricing.quote(request, business)
    if not isinstance(quote, Quote):
        return quote
    return Stay(
        *(suite.id, suite.name, request.period, quote.starts_at, quote.ends_at, quote.total),
        rooms=request.rooms,
        lines=quote.lines,
        request=request,
        guest_name=draft.guest_name,
        replaces=draft.replaces,
    )


def stay_of(draft: Draft, business: Business) -> Stay | None:
    stay = priced(draft, business)
    return stay if isinstance(stay, Stay) else None


def least_for_any_ages(draft: Draft, business: Business) -> Decimal | None:
    """The lowest total, if the ages that are still to be told can change it."""
    untold = draft.children - len(draft.ages or ())
    trials = (draft.copy(update={"ages": [*(draft.ages or ()), *[age] * untold]}) for age in (0, OLDEST_CHILD))
    totals = {stay.total for trial in trials if untold > 0 and (stay := stay_of(trial, business))}
    return min(totals) if len(totals) > 1 else None


def tariffs_for(draft: Draft, suite: Suite, business: Business, now: datetime) -> list[Tariff]:
    """Those of the draft's day and period, or of any where it has none."""
    if draft.day and draft.time and not suite.nightly:
        tariffs = pricing.tariffs_on(
            pricing.rate_day(moment_of(draft.day, draft.time, business), business), suite, business
        )
    elif draft.day:
        tariffs = pricing.tariffs_on(draft.day, suite, business)
    elif draft.month:
        tariffs = pricing.tariffs_in(draft.month, suite, business)
    else:
        tariffs = pricing.tariffs_from(now.astimezone(business.zone).date(), suite, business)
    return [each for each in tariffs if each.period and is_same_period(each.period, draft.period or "")] or tariffs


def draft_of(reservation: Reservation, business: Business) -> Draft:
    """What would ask for it again."""
    stay, suite = Stay.of(reservation), business.suite_with_id(reservation.suite_id)
    arrival, leaving = stay.starts_at.astimezone(business.zone), stay.ends_at.astimezone(business.zone)
    when = {"time": f"{arrival:%H:%M}", "period": stay.period} if stay.period else {"checkout": leaving.date()}
    draft = Draft(
        suite=suite.name if suite else None, day=arrival.date(), rooms=stay.rooms, guest_name=stay.guest_name, **when
    )
    if request := stay.request:
        draft.extra_hours, draft.extras, draft.takers = request.extra_hours, list(request.extras), dict(request.takers)
        draft.adults, draft.children = request.adults, len(request.children)
        draft.ages = [age for age in request.children if age is not None] or None
    return draft


def departs_from(draft: Draft, reservation: Reservation, business: Business) -> bool:
    """Whether a draft, finished or not, already has a value that the reservation has not."""
    stay = priced(draft, business)
    if isinstance(stay, Stay):
        return not stay.is_that_of(reservation, business)
    if isinstance(stay, Refusal):
        return request_of(draft, business) != request_of(draft_of(reservation, business), business)
    return bool(draft.suite) and business.suite(draft.suite) is not business.suite_with_id(reservation.suite_id)
