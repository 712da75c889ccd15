"""What is known so far of the stay that a customer wants."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Literal

from pydantic import BaseModel

from balcao.business import Business

Field = Literal["suite", "day", "time", "period", "checkout"]
FIELDS: tuple[Field, ...] = ("suite", "day", "time", "period", "checkout")


class Draft(BaseModel):
    suite: str | None = None
    day: date | None = None
    time: str | None = None  # "21:00"; the midnight that closes the day is "24:00"
    period: str | None = None
    checkout: date | None = None

    nights: int | None = None  # when the stay was given as a length, it follows the check-in
    nights_set_aside: int | None = None  # asked of a suite that is not let by the night
    day_part: str | None = None  # "à noite", waiting for an hour
    doubts: dict[Field, list[str]] = {}  # the readings of an ambiguous answer

    class Config:
        validate_assignment = True

    def put(self, field: Field, value: object) -> None:
        setattr(self, field, value)
        self.doubts.pop(field, None)
        if field == "checkout":
            self.nights = None

    def put_one_of(self, field: Field, readings: list[str]) -> None:
        distinct = list(dict.fromkeys(readings))
        self.put(field, distinct[0] if len(distinct) == 1 else None)
        if len(distinct) > 1:
            self.doubts[field] = distinct

    def is_nightly(self, business: Business) -> bool:
        suite = business.suite(self.suite)
        return suite is not None and suite.nightly is not None

    def fields(self, business: Business) -> tuple[Field, ...]:
        return ("suite", "day", "checkout") if self.is_nightly(business) else ("suite", "day", "time", "period")

    def missing(self, business: Business) -> Field | None:
        return next((field for field in self.fields(business) if getattr(self, field) is None), None)


@dataclass(frozen=True)
class Problem:
    """Why a value was not kept. A problem that is not the customer's mistake is not counted against them."""

    kind: Literal[
        "day_impossible", "day_past", "day_too_far", "day_vague", "time_impossible", "time_past", "period_unknown",
        "period_not_here", "not_nightly", "checkout_not_after", "stay_too_long", "suite_gone",
    ]  # fmt: skip
    is_mistake: bool = True


def moment_of(day: date, clock: str, business: Business) -> datetime:
    hours, minutes = map(int, clock.split(":"))
    return datetime.combine(day, time(), business.zone) + timedelta(hours=hours, minutes=minutes)
