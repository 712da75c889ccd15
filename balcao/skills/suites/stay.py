"""A complete draft as a span of time with a price. Prices come from business.yml and nowhere else."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from decimal import Decimal

from balcao.business import Business, Suite
from balcao.skills.suites.draft import Draft, moment_of
from balcao.storage.tables import Reservation


@dataclass(frozen=True)
class Stay:
    suite_id: str
    suite: str
    period: str | None
    starts_at: datetime
    ends_at: datetime
    total: Decimal

    def is_that_of(self, reservation: Reservation, business: Business) -> bool:
        """The same suite at the same hours, whatever its name and price."""
        suite = business.suite_with_id(reservation.suite_id)
        theirs = (suite and suite.id, reservation.period, reservation.starts_at, reservation.ends_at)
        return (self.suite_id, self.period, self.starts_at, self.ends_at) == theirs


def stay_of(draft: Draft, business: Business) -> Stay | None:
    suite = business.suite(draft.suite)
    if suite is None or draft.day is None:
        return None
    if suite.nightly and draft.checkout:
        arrival = datetime.combine(draft.day, suite.nightly.check_in, business.zone)
        leaving = datetime.combine(draft.checkout, suite.nightly.check_out, business.zone)
        total = suite.nightly.price * (draft.checkout - draft.day).days
        return Stay(suite.id, suite.name, None, arrival, leaving, total)
    if draft.time and draft.period and draft.period in suite.prices:
        arrival = moment_of(draft.day, draft.time, business).astimezone(timezone.utc)
        length = timedelta(minutes=business.period_minutes(draft.period) or 0)
        return Stay(suite.id, suite.name, draft.period, arrival, arrival + length, suite.prices[draft.period])
    return None


def departs_from(draft: Draft, reservation: Reservation, business: Business) -> bool:
    """Whether a draft, finished or not, already has a value that the reservation has not."""
    if stay := stay_of(draft, business):
        return not stay.is_that_of(reservation, business)
    return bool(draft.suite) and business.suite(draft.suite) is not business.suite_with_id(reservation.suite_id)


def lowest_price(suite: Suite) -> Decimal:
    return suite.nightly.price if suite.nightly else min(suite.prices.values())


def highest_price(suite: Suite) -> Decimal:
    return suite.nightly.price if suite.nightly else max(suite.prices.values())
