"""Whether a unit is free, and what is nearest when none is."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import accumulate, islice
from typing import Any

from sqlalchemy import and_, or_, select
from sqlalchemy.orm import Session

from balcao.business import Business
from balcao.skills.suites.checking import check
from balcao.skills.suites.draft import Draft, moment_of
from balcao.skills.suites.stay import Stay, stay_of
from balcao.storage.desk import Block
from balcao.storage.tables import Reservation

_COLUMNS = Reservation.__table__.c
_IS_SOLD = or_(_COLUMNS.status == "confirmed", and_(_COLUMNS.status == "review", _COLUMNS.is_restored))
TAKES_A_UNIT = or_(_IS_SOLD, _COLUMNS.status == "held")
_STEP = timedelta(minutes=30)
_STEPS = 48
_DAYS = 14


@dataclass(frozen=True)
class Availability:
    session: Session
    business: Business
    now: datetime

    def has_room(self, suite_id: str, starts_at: datetime, ends_at: datetime) -> bool:
        return self._has_room(suite_id, starts_at, ends_at, TAKES_A_UNIT)

    def fits(self, stay: Stay) -> bool:
        return self.has_room(stay.suite_id, stay.starts_at, stay.ends_at)

    def can_honour(self, paid: Reservation) -> bool:
        """If the owner has cut the units, a hold that is paid comes before those that are not."""
        others = and_(_IS_SOLD if paid.status == "held" else TAKES_A_UNIT, _COLUMNS.id != paid.id)
        return self._has_room(paid.suite_id, paid.starts_at, paid.ends_at, others)

    def _has_room(self, suite_id: str, starts_at: datetime, ends_at: datetime, counted: Any) -> bool:
        """Units are alike, so there is room when the busiest instant of the span leaves one free."""
        suite = self.business.suite_with_id(suite_id)
        if suite is None:
            return False
        ids, blocked = sorted(self.business.ids_of(suite)), Block.__table__.c
        stays = select(_COLUMNS.starts_at, _COLUMNS.ends_at).where(
            _COLUMNS.suite_id.in_(ids), _COLUMNS.ends_at > starts_at, _COLUMNS.starts_at < ends_at, counted
        )
        blocks = select(Block.starts_at, Block.ends_at, Block.units).where(
            blocked.suite_id.in_(ids), blocked.ends_at > starts_at, blocked.starts_at < ends_at
        )
        spans = [(start, end, 1) for start, end in self.session.execute(stays)]
        spans += self.session.execute(blocks)
        changes = sorted(change for start, end, units in spans for change in ((start, units), (end, -units)))
        busiest: int = max(accumulate(step for _, step in changes), default=0)
        return busiest < suite.units

    def alternatives(self, draft: Draft) -> list[Draft]:
        """The same suite a little earlier or later or on another day, then the suites nearest in price."""
        shifts = [self._days(draft, -1), self._days(draft, 1)]
        if not draft.is_nightly(self.business):
            shifts = [self._hours(draft, -1), self._hours(draft, 1), self._days(draft, 1)]
        nearest = [other for drafts in shifts for other in islice(filter(self._is_bookable, drafts), 1)]
        nearest += islice(filter(self._is_bookable, self._other_suites(draft)), 2)
        return [other for index, other in enumerate(nearest) if other not in nearest[:index]]

    def _is_bookable(self, draft: Draft) -> bool:
        checked = draft.copy(deep=True)
        if check(checked, self.business, self.now) or checked.time != draft.time:
            return False
        stay = stay_of(draft, self.business)
        return stay is not None and self.fits(stay)

    def _hours(self, draft: Draft, direction: int) -> Iterator[Draft]:
        if draft.day and draft.time:
            wanted = moment_of(draft.day, draft.time, self.business)
            for steps in range(1, _STEPS + 1):
                moment = wanted + direction * steps * _STEP
                yield draft.copy(update={"day": moment.date(), "time": f"{moment:%H:%M}"})

    def _days(self, draft: Draft, direction: int) -> Iterator[Draft]:
        for days in range(1, _DAYS + 1):
            shift = timedelta(days=direction * days)
            dates = {"day": draft.day, "checkout": draft.checkout}
            yield draft.copy(update={field: day + shift for field, day in dates.items() if day})

    def _other_suites(self, draft: Draft) -> list[Draft]:
        wanted = stay_of(draft, self.business)
        others = (draft.copy(update={"suite": suite.name}) for suite in self.business.suites)
        priced = [
            (abs(stay.total - wanted.total), other)
            for other in others
            if wanted and (stay := stay_of(other, self.business)) and stay.suite != wanted.suite
        ]
        return [other for _, other in sorted(priced, key=lambda pair: pair[0])]
