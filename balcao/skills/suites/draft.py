"""What is known so far of the stay that a customer wants."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Literal

from pydantic import BaseModel

from balcao.business import Business

Field = Literal["suite", "day", "time", "period", "checkout", "adults", "ages", "guest_name"]
OF_THE_STAY: tuple[Field, ...] = ("suite", "day", "time", "period", "checkout")
FIELDS: tuple[Field, ...] = (*OF_THE_STAY, "adults", "ages", "guest_name")
UNASKED = ("rooms", "extra_hours", "children", "extras", "takers", "branch")  # the form takes them, and never asks
OLDEST_CHILD = 17


class Draft(BaseModel):
    suite: str | None = None
    day: date | None = None
    time: str | None = None  # "21:00"; the midnight that closes the day is "24:00"
    period: str | None = None
    checkout: date | None = None
    adults: int | None = None
    ages: list[int] | None = None  # of the children, as far as they were told
    guest_name: str | None = None

    rooms: int = 1
    extra_hours: int = 0
    children: int = 0
    extras: list[str] = []  # a name for each one that is bought
    takers: dict[str, int] = {}  # of an extra that is sold by the guest, if not all want it
    branch: str | None = None  # it narrows the suites, until one is chosen

    replaces: str | None = None  # the confirmed booking that it would take the place of
    booked_arrival: datetime | None = None  # of that one, which may be under way

    nights: int | None = None  # when the stay was given as a length, it follows the check-in
    nights_set_aside: int | None = None  # asked of a suite that is not let by the night
    suite_in_mind: str | None = None  # that was asked about while choosing, and which "essa" then means
    extra_in_mind: str | None = None  # that was just asked about, and which "inclui" then means
    month: date | None = None  # "em julho", as its first day, waiting for a day
    day_part: str | None = None  # "à noite", waiting for an hour
    doubts: dict[Field, list[str]] = {}  # the readings of an ambiguous answer

    class Config:
        validate_assignment = True

    def put(self, field: Field, value: object) -> None:
        setattr(self, field, value)
        self.doubts.pop(field, None)
        if field == "checkout":
            self.nights = None
        elif field == "day" and value:
            self.month = None
        elif field == "period":
            self.extra_hours = 0
        elif field == "suite" and value:
            self.branch = self.suite_in_mind = None
        elif field == "adults" and value is None:
            self.children, self.ages = 0, None

    def put_one_of(self, field: Field, readings: list[str]) -> None:
        distinct = list(dict.fromkeys(readings))
        self.put(field, distinct[0] if len(distinct) == 1 else None)
        if len(distinct) > 1:
            self.doubts[field] = distinct

    @property
    def guests(self) -> int:
        """As far as they were told."""
        return (self.adults or 0) + self.children

    def minutes(self, business: Business) -> int | None:
        """Of a stay by the period, with its extra hours."""
        minutes = business.period_minutes(self.period) if self.period else None
        return minutes and minutes + 60 * self.extra_hours

    def one_night(self) -> Draft:
        return self.copy(update={"checkout": self.day and self.day + timedelta(days=1)})

    def is_nightly(self, business: Business) -> bool:
        suite = business.suite(self.suite)
        return all(each.nightly for each in ([suite] if suite else business.suites_in(self.branch)))

    def fields(self, business: Business) -> tuple[Field, ...]:
        """In the order in which they are asked for."""
        stay: list[Field] = ["checkout"] if self.is_nightly(business) else ["time", "period"]
        guests: dict[Field, bool] = {
            "adults": self._needs_the_party(business),
            "ages": self._needs_the_ages(business),
            "guest_name": business.booking.ask_name,
        }
        return ("suite", "day", *stay, *(field for field, is_needed in guests.items() if is_needed))

    def missing(self, business: Business) -> Field | None:
        lacks = {field: getattr(self, field) is None for field in FIELDS} | {
            "ages": len(self.ages or ()) < self.children
        }
        return next((field for field in self.fields(business) if lacks[field]), None)

    def _needs_the_party(self, business: Business) -> bool:
        """Who takes a suite for some hours is not asked: the summary says how many its price is for."""
        suite = business.suite(self.suite)
        is_limited = suite is not None and suite.guests is not None
        return self._pays_by_the_guest(business) or (is_limited and (self.is_nightly(business) or self.guests > 0))

    def _needs_the_ages(self, business: Business) -> bool:
        suite, bands = business.suite(self.suite), business.booking.children
        if not self.children or (bands.free_until is None and bands.child_until is None):
            return False
        is_over = suite is not None and suite.guests is not None and self.guests > suite.guests.included * self.rooms
        return is_over or self._pays_by_the_guest(business)

    def _pays_by_the_guest(self, business: Business) -> bool:
        return any(extra.per == "guest" and extra.name in self.extras for extra in business.extras)


@dataclass(frozen=True)
class Problem:
    """Why a value was not kept. A problem that is not the customer's mistake is not counted against them."""

    kind: Literal[
        "day_impossible", "day_past", "day_too_far", "day_vague", "time_impossible", "time_past", "time_vague",
        "period_unknown", "period_not_here", "not_nightly", "checkout_not_after", "stay_too_long", "suite_gone",
        "suite_elsewhere", "suite_mixed", "adults_none", "extra_gone", "extra_when", "extra_hours",
    ]  # fmt: skip
    is_mistake: bool = True


def moment_of(day: date, clock: str, business: Business) -> datetime:
    hours, minutes = map(int, clock.split(":"))
    return datetime.combine(day, time(), business.zone) + timedelta(hours=hours, minutes=minutes)
