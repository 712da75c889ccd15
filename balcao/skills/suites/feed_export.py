"""A feed for each unit, with the nights that other sales channels may not sell. It says nothing of who or why."""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import accumulate, groupby

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from balcao.business import Business, Suite
from balcao.clock import Clock
from balcao.services.ical import write_feed
from balcao.skills.suites.availability import TAKES_A_UNIT
from balcao.skills.suites.feed_import import hours_of
from balcao.skills.suites.pricing import tariffs_on
from balcao.skills.suites.tables import ExportAddress
from balcao.storage.bookings import Reservation
from balcao.storage.database import Database
from balcao.storage.desk import Block
from balcao.wording import Wording

ROUTE = "/webhooks/calendar/{secret}.ics"
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class FeedExport:
    database: Database
    business: Callable[[], Business]
    clock: Clock
    say: Wording

    def paths(self, suite: Suite) -> list[str]:
        """By unit. Each is made up when it is first asked for."""
        with self.database.writing() as session:
            known = {each.unit: each.secret for each in session.scalars(select(ExportAddress).where(self._of(suite)))}
            units = range(1, max(suite.units, 1) + 1)
            for unit in set(units) - set(known):
                known[unit] = secrets.token_hex(20)
                session.add(ExportAddress(secret=known[unit], suite_id=suite.id, unit=unit))
        return [ROUTE.format(secret=known[unit]) for unit in units]

    def revoke(self, suite: Suite) -> None:
        with self.database.writing() as session:
            session.execute(delete(ExportAddress.__table__).where(self._of(suite)))

    def feed(self, secret: str) -> bytes | None:
        """None for an address that is unknown, or whose room is no longer exported."""
        business = self.business()
        with self.database.reading() as session:
            address = session.get(ExportAddress, secret)
            suite = business.suite_with_id(address.suite_id) if address else None
            if suite is None or not suite.export_calendar:
                return None
            nights = self._closed_nights(session, suite, address.unit)
        runs = [[night for _, night in run] for _, run in groupby(enumerate(nights), lambda n: n[1] - n[0] * _DAY)]
        closed = [(_uid(secret, run[-1]), run[0], run[-1] + _DAY) for run in runs]
        return write_feed(closed, self.say("calendar_closed"), self.clock.now())

    def _closed_nights(self, session: Session, suite: Suite, unit: int) -> list[date]:
        """Units are alike, so our stays fill them from the last, around those that other channels have sold.

        What was imported closes nothing itself, or it would echo between the channels for ever.
        """
        business, now = self.business(), self.clock.now()
        ids = sorted(business.ids_of(suite))
        sold = select(Reservation.starts_at, Reservation.ends_at, Reservation.rooms).where(
            Reservation.__table__.c.suite_id.in_(ids),
            Reservation.ends_at > now,
            TAKES_A_UNIT,
            Reservation.status != "held",
        )
        blocks = session.scalars(select(Block).where(Block.__table__.c.suite_id.in_(ids), Block.ends_at > now)).all()
        own = [*session.execute(sold), *((b.starts_at, b.ends_at, b.units) for b in blocks if not b.imported_unit)]
        today, closed = now.astimezone(business.zone).date(), []
        for ahead in range(business.booking.days_ahead + business.booking.max_nights):
            night = today + ahead * _DAY
            start, end = hours_of((night, night + _DAY), suite, business.zone)
            elsewhere = {b.imported_unit for b in blocks if b.starts_at < end and b.ends_at > start}
            order = sorted(range(suite.units, 0, -1), key=lambda each: each in elsewhere)
            taken = _most_at_once(each for each in own if each[0] < end and each[1] > start)
            if unit not in order[taken:] or not tariffs_on(night, suite, business):
                closed.append(night)
        return closed

    def _of(self, suite: Suite) -> object:
        return ExportAddress.__table__.c.suite_id.in_(sorted(self.business().ids_of(suite)))


def _most_at_once(spans: Iterable[tuple[datetime, datetime, int]]) -> int:
    changes = sorted(change for start, end, units in spans for change in ((start, units), (end, -units)))
    return max(accumulate(step for _, step in changes), default=0)


def _uid(secret: str, last_night: date) -> str:
    """By its end, as its start moves on with each day that passes."""
    return f"{hashlib.sha256(f'{secret}/{last_night}'.encode()).hexdigest()[:32]}@balcao"
