"""Whether units are free, with the time to clean them between stays."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import accumulate
from typing import Any

from sqlalchemy import and_, or_, select
from sqlalchemy.orm import Session

from balcao.business import Business, Suite
from balcao.skills.suites.stay import Stay
from balcao.storage.bookings import Reservation
from balcao.storage.desk import Block

_COLUMNS = Reservation.__table__.c
_IS_SOLD = or_(_COLUMNS.status == "confirmed", and_(_COLUMNS.status == "review", _COLUMNS.is_restored))
TAKES_A_UNIT = or_(_IS_SOLD, _COLUMNS.status == "held")
_Taken = tuple[datetime, datetime, int]  # from, until, and how many units


@dataclass(frozen=True)
class Availability:
    session: Session
    business: Business
    now: datetime

    def has_room(self, suite_id: str, starts_at: datetime, ends_at: datetime) -> bool:
        """For a block, which needs no cleaning."""
        return self._free(suite_id, starts_at, ends_at, TAKES_A_UNIT, is_cleaned=False) > 0

    def fits(self, stay: Stay) -> bool:
        """The units of a booking that it would replace are its own."""
        others = and_(TAKES_A_UNIT, _COLUMNS.id != stay.replaces) if stay.replaces else TAKES_A_UNIT
        return self._free(stay.suite_id, stay.starts_at, stay.ends_at, others) >= stay.rooms

    def can_honour(self, paid: Reservation) -> bool:
        """If the owner has cut the units or lengthened the cleaning, a hold that is paid still comes first."""
        is_held = paid.status == "held"
        others = and_(_IS_SOLD if is_held else TAKES_A_UNIT, _COLUMNS.id.not_in((paid.id, paid.replaces or paid.id)))
        return self._free(paid.suite_id, paid.starts_at, paid.ends_at, others, is_cleaned=not is_held) >= paid.rooms

    def free_in_each(self, suite: Suite, spans: Sequence[tuple[datetime, datetime]]) -> list[int]:
        """The spans are in order."""
        taken = self._taken(suite, spans[0][0], spans[-1][1], TAKES_A_UNIT, timedelta())
        return [
            suite.units - _busiest([each for each in taken if each[0] < end and each[1] > start])
            for start, end in spans
        ]

    def _free(
        self, suite_id: str, starts_at: datetime, ends_at: datetime, counted: Any, is_cleaned: bool = True
    ) -> int:
        """Units are alike, so as many are free as the busiest instant of the span leaves.

        A suite let by the night is cleaned between its check-out and its check-in.
        """
        suite = self.business.suite_with_id(suite_id)
        if suite is None:
            return 0
        cleaning = timedelta(minutes=self.business.booking.cleaning_minutes if is_cleaned and suite.prices else 0)
        return suite.units - _busiest(self._taken(suite, starts_at, ends_at, counted, cleaning))

    def _taken(
        self, suite: Suite, starts_at: datetime, ends_at: datetime, counted: Any, cleaning: timedelta
    ) -> list[_Taken]:
        ids, blocked = sorted(self.business.ids_of(suite)), Block.__table__.c
        stays = select(_COLUMNS.starts_at, _COLUMNS.ends_at, _COLUMNS.rooms).where(
            _COLUMNS.suite_id.in_(ids),
            _COLUMNS.ends_at > starts_at - cleaning,
            _COLUMNS.starts_at < ends_at + cleaning,
            counted,
        )
        blocks = select(Block.starts_at, Block.ends_at, Block.units).where(
            blocked.suite_id.in_(ids), blocked.ends_at > starts_at, blocked.starts_at < ends_at
        )
        spans = [(start, end + cleaning, rooms) for start, end, rooms in self.session.execute(stays)]
        return [*spans, *self.session.execute(blocks)]


def _busiest(taken: Sequence[_Taken]) -> int:
    changes = sorted(change for start, end, units in taken for change in ((start, units), (end, -units)))
    return max(accumulate(step for _, step in changes), default=0)
