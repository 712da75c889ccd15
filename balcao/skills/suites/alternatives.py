"""What to offer: the suites that fit, and the stays nearest to one that is full or that the price list refuses."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import islice, takewhile
from math import ceil

from balcao.brazil.when.periods import FRIDAY
from balcao.business import Business, Suite
from balcao.skills.suites.availability import Availability
from balcao.skills.suites.checking import check
from balcao.skills.suites.draft import Draft, moment_of
from balcao.skills.suites.pricing import A_COUPLE, Refusal
from balcao.skills.suites.stay import priced, stay_of

_STEP, _FINE_STEP = timedelta(minutes=30), timedelta(minutes=5)
_STEPS = 48
_DAYS = 14
_MOST_MENDS = 3  # a longer stay may run into a package, and that into a minimum


def suites_that_fit(draft: Draft, business: Business, now: datetime) -> list[Draft]:
    """The draft in each suite that takes the party. Only if no room does, in as many rooms as it needs.

    A suite that is too small, and is the draft's own, is always offered in more rooms.
    """
    named = draft.doubts.get("suite")
    suites = [suite for suite in business.suites_in(draft.branch) if not named or suite.name in named]
    needed = [(suite, max(draft.rooms, _rooms_for(draft.guests, suite, business))) for suite in suites]
    needed = [(suite, rooms) for suite, rooms in needed if rooms <= max(suite.units, 1)]
    if any(rooms == draft.rooms for _, rooms in needed):
        needed = [(suite, rooms) for suite, rooms in needed if rooms == draft.rooms or suite.name == draft.suite]
    drafts = [draft.copy(deep=True, update={"rooms": rooms}) for _, rooms in needed]
    for other, (suite, _) in zip(drafts, needed, strict=True):
        other.put("suite", suite.name)
        check(other, business, now)
    return drafts


def _rooms_for(guests: int, suite: Suite, business: Business) -> int:
    """Where other suites say how many they take, one that does not is offered only to a couple."""
    if suite.guests:
        return ceil(guests / suite.guests.max)
    return ceil(guests / A_COUPLE) if any(other.guests for other in business.suites) else 1


@dataclass(frozen=True)
class Alternatives:
    availability: Availability
    business: Business
    now: datetime

    def to(self, draft: Draft) -> list[Draft]:
        """The least change that the price list accepts. Else a little earlier or later, and the nearest in price."""
        refusal = priced(draft, self.business)
        if isinstance(refusal, Refusal) and (mended := self._first(self._mended(draft, refusal))):
            return mended + self._other_periods(draft) if refusal.kind == "arrival" else mended
        nearest = [*self._first(self._days(draft, -1)), *self._first(self._days(draft, 1))]
        if not draft.is_nightly(self.business):
            nearest = [
                *self._nearest_hour(draft, -1),
                *self._nearest_hour(draft, 1),
                *self._first(self._days(draft, 1)),
            ]
        nearest += islice(filter(self.is_bookable, self._other_suites(draft)), 2)
        return [other for index, other in enumerate(nearest) if other not in nearest[:index]]

    def is_bookable(self, draft: Draft) -> bool:
        checked = draft.copy(deep=True)
        if check(checked, self.business, self.now) or checked.time != draft.time:
            return False
        stay = stay_of(draft, self.business)
        return stay is not None and self.availability.fits(stay)

    def _first(self, drafts: Iterable[Draft]) -> list[Draft]:
        return list(islice(filter(self.is_bookable, drafts), 1))

    def _mended(self, draft: Draft, refusal: Refusal, mends: int = _MOST_MENDS) -> Iterator[Draft]:
        for other in self._answering(draft, refusal):
            again = priced(other, self.business)
            if not isinstance(again, Refusal):
                yield other
            elif mends > 1:
                yield from self._mended(other, again, mends - 1)

    def _answering(self, draft: Draft, refusal: Refusal) -> Iterator[Draft]:
        day, checkout, dates = draft.day, draft.checkout, refusal.dates
        window = self.business.period_rule(draft.period or "").arrive
        if refusal.kind == "arrival" and window:
            yield draft.copy(update={"time": f"{window[0]:%H:%M}"})
        elif refusal.kind == "closed" and day and dates:
            soonest = (dates[1] - day).days + 1
            if day.weekday() >= FRIDAY:  # who asked for a weekend is offered the next one
                yield _shifted(draft, soonest + -soonest % 7)
            yield from (_shifted(draft, soonest + after) for after in (0, 1))
        elif refusal.kind == "package" and day and checkout and dates:
            yield draft.copy(update={"day": min(day, dates[0]), "checkout": max(checkout, dates[1]), "nights": None})
        elif refusal.kind == "min_nights" and day and checkout:
            yield draft.copy(update={"checkout": day + timedelta(days=refusal.limit), "nights": None})
            yield draft.copy(update={"day": checkout - timedelta(days=refusal.limit), "nights": None})

    def _nearest_hour(self, draft: Draft, direction: int) -> list[Draft]:
        """By the half hour, and then as near as the cleaning allows."""
        found = self._first(self._hours(draft, direction * _STEP, _STEPS))
        if found and timedelta(minutes=self.business.booking.cleaning_minutes) % _STEP:
            found += takewhile(self.is_bookable, self._hours(found[0], -direction * _FINE_STEP, _STEP // _FINE_STEP))
        return found[-1:]

    def _hours(self, draft: Draft, step: timedelta, steps: int) -> Iterator[Draft]:
        if draft.day and draft.time:
            wanted = moment_of(draft.day, draft.time, self.business)
            for moment in (wanted + count * step for count in range(1, steps + 1)):
                yield draft.copy(update={"day": moment.date(), "time": f"{moment:%H:%M}"})

    def _days(self, draft: Draft, direction: int) -> Iterator[Draft]:
        return (_shifted(draft, direction * days) for days in range(1, _DAYS + 1))

    def _other_periods(self, draft: Draft) -> list[Draft]:
        periods = self.business.period_names(self.business.suite(draft.suite))
        others = (draft.copy(update={"period": period, "extra_hours": 0}) for period in periods)
        return list(filter(self.is_bookable, others))

    def _other_suites(self, draft: Draft) -> list[Draft]:
        """Those of the same branch first."""
        business = self.business
        wanted, branch = stay_of(draft, business), business.branch_of(business.suite(draft.suite))
        ranked = [
            (business.branch_of(business.suite(other.suite)) != branch, abs(stay.total - (wanted or stay).total), other)
            for other in suites_that_fit(draft, business, self.now)
            if other.suite != draft.suite and other.period == draft.period and (stay := stay_of(other, business))
        ]
        return [other for *_, other in sorted(ranked, key=lambda each: each[:2])]


def _shifted(draft: Draft, days: int) -> Draft:
    dates = {"day": draft.day, "checkout": draft.checkout}
    return draft.copy(update={field: day + timedelta(days=days) for field, day in dates.items() if day})
