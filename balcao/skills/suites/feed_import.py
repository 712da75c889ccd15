"""What other sales channels have sold becomes blocks here. A feed that fails keeps its last good copy."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from typing import Any, NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.background import repeat
from balcao.business import Business, Suite
from balcao.business.calendars import Feed
from balcao.clock import Clock
from balcao.errors import ServiceError
from balcao.services.ical import Busy, read_feed
from balcao.skills.handoff.queue import HandoffQueue
from balcao.skills.suites.availability import Availability
from balcao.skills.suites.tables import FeedCopy
from balcao.storage.database import Database
from balcao.storage.desk import Block
from balcao.storage.messaging import StaffNotice
from balcao.storage.off_loop import to_thread_uncancelled
from balcao.storage.privacy import NOBODY
from balcao.wording import Wording

READ_EVERY, _FRESH_FOR_A_SALE = timedelta(minutes=10), timedelta(minutes=1)
_EMPTINESS_BELIEVED_AFTER = timedelta(hours=1)
_SECONDS_FOR_A_FEED, _SECONDS_OF_A_CUSTOMER, _TICK_SECONDS = 20, 3, 5
_USUAL_HOURS = (time(14), time(12))  # for a room that is let by the period
_DAY = timedelta(days=1)


class _Span(NamedTuple):
    start: datetime
    end: datetime
    site: str
    is_a_stay: bool


def hours_of(nights: tuple[date, date], suite: Suite, zone: tzinfo) -> tuple[datetime, datetime]:
    """From the check-in of the first day to the check-out of the second."""
    check_in, check_out = (suite.nightly.check_in, suite.nightly.check_out) if suite.nightly else _USUAL_HOURS
    return datetime.combine(nights[0], check_in, zone), datetime.combine(nights[1], check_out, zone)


async def read(feed: Feed, business: Business, now: datetime, seconds: float = _SECONDS_FOR_A_FEED) -> list[Busy]:
    """As far ahead as a booking can reach."""
    today, booking = now.astimezone(business.zone).date(), business.booking
    last = today + (booking.days_ahead + booking.max_nights) * _DAY
    return await read_feed(feed.url.get_secret_value(), today - _DAY, last, seconds)


@dataclass
class FeedImport:
    database: Database
    handoffs: HandoffQueue
    business: Callable[[], Business]
    clock: Clock
    say: Wording
    _applied: Business | None = None  # the version of business.yml that the blocks follow

    async def run_forever(self) -> None:
        await repeat("calendars", self.run_once, _TICK_SECONDS)

    async def run_once(self) -> None:
        business = self.business()
        due = await asyncio.to_thread(self._older_than, READ_EVERY, business.suites)
        await asyncio.gather(*(self._update(suite, feed) for suite, feed in due))
        if business is not self._applied:
            await to_thread_uncancelled(self._follow_the_edit)
            self._applied = business

    async def refresh(self, suite_id: str) -> None:
        """Just before a sale. A feed that is slow or failing holds nothing up: its copy is used."""
        suite = self.business().suite_with_id(suite_id)
        if suite and suite.import_calendars:
            due = await asyncio.to_thread(self._older_than, _FRESH_FOR_A_SALE, [suite])
            await asyncio.gather(*(self._update(suite, feed, is_in_a_hurry=True) for suite, feed in due))

    def copies(self) -> dict[str, FeedCopy]:
        with self.database.reading() as session:
            return {copy.id: copy for copy in session.scalars(select(FeedCopy))}

    def _follow_the_edit(self) -> None:
        with self.database.writing() as session:
            self._rewrite_blocks(session)

    def _older_than(self, age: timedelta, suites: list[Suite]) -> list[tuple[Suite, Feed]]:
        feeds = {feed.id: (suite, feed) for suite in suites for feed in suite.import_calendars}
        copies, limit = self.copies() if feeds else {}, self.clock.now() - age
        return [each for key, each in feeds.items() if key not in copies or copies[key].tried_at <= limit]

    async def _update(self, suite: Suite, feed: Feed, is_in_a_hurry: bool = False) -> None:
        now, problem = self.clock.now(), None
        seconds = _SECONDS_OF_A_CUSTOMER if is_in_a_hurry else _SECONDS_FOR_A_FEED
        try:
            busy = await read(feed, self.business(), now, seconds)
        except ServiceError as error:
            if is_in_a_hurry:
                return
            busy, problem = [], error.problem
        await to_thread_uncancelled(self._store, suite, feed, now, busy, problem)

    def _store(self, suite: Suite, feed: Feed, now: datetime, busy: list[Busy], problem: str | None) -> None:
        with self.database.writing() as session:
            copy = session.get(FeedCopy, feed.id) or FeedCopy(id=feed.id, events=[], tried_at=now)
            if copy.tried_at > now:  # a later reading came back first
                return
            session.add(copy)
            about = {"suite": suite.name, "site": feed.site, "problem": problem}
            if problem and not copy.problem:
                self._tell(session, "staff_feed_failed" if copy.read_at else "staff_feed_never_read", about, feed.id)
            elif copy.problem and not problem:
                self._withdraw_the_task(session, feed.id)
            copy.tried_at, copy.problem = now, problem
            if not problem and self._is_believed(session, copy, busy, suite, about):
                copy.events = [[each.start.isoformat(), each.end.isoformat(), each.is_a_stay] for each in busy]
                copy.read_at, copy.empty_since = now, None
                self._rewrite_blocks(session)

    def _is_believed(
        self, session: Session, copy: FeedCopy, busy: list[Busy], suite: Suite, about: dict[str, Any]
    ) -> bool:
        """A platform in trouble has been seen to answer with an empty calendar."""
        now, zone = self.clock.now(), self.business().zone
        if busy or all(_moments(start, end, suite, zone)[1] <= now for start, end, _ in copy.events):
            return True
        if copy.empty_since is None:
            copy.empty_since = now
            self._tell(session, "staff_feed_emptied", about)
        return now - copy.empty_since >= _EMPTINESS_BELIEVED_AFTER

    def _rewrite_blocks(self, session: Session) -> None:
        """They follow from the copies and business.yml alone, so a feed that is removed takes its blocks along."""
        business = self.business()
        in_use = {feed.id for suite in business.suites for feed in suite.import_calendars}
        for copy in session.scalars(select(FeedCopy)).all():
            if copy.id not in in_use:
                self._withdraw_the_task(session, copy.id)
                session.delete(copy)
        imported = select(Block).where(Block.__table__.c.imported_unit.is_not(None))
        stale, new = {block.id: block for block in session.scalars(imported)}, []
        for suite in business.suites:
            for unit in sorted({feed.unit or 1 for feed in suite.import_calendars}):
                for span in _merged(self._spans(session, suite, unit)):
                    key = f"{suite.id}/{unit}/{span.start.timestamp():.0f}/{span.end.timestamp():.0f}"
                    new += [] if stale.pop(key, None) else [(key, suite, unit, span)]
        for block in stale.values():
            session.delete(block)
        for key, suite, unit, span in new:
            if span.is_a_stay and self._is_sold_here(session, suite, span):
                first, last = (f"{moment.astimezone(business.zone):%d/%m}" for moment in (span.start, span.end))
                about = {"suite": suite.name, "site": span.site, "first": first, "last": last}
                self._tell(session, "staff_feed_clash", about, key)
            named = {"suite_id": suite.id, "suite": suite.name, "note": span.site}
            session.add(Block(id=key, **named, units=1, imported_unit=unit, starts_at=span.start, ends_at=span.end))

    def _spans(self, session: Session, suite: Suite, unit: int) -> Iterator[_Span]:
        for feed in suite.import_calendars:
            copy = session.get(FeedCopy, feed.id) if feed.unit == unit else None
            for start, end, is_a_stay in copy.events if copy else ():
                span = _Span(*_moments(start, end, suite, self.business().zone), feed.site, is_a_stay)
                if (is_a_stay or feed.blocks) and span.end > max(span.start, self.clock.now()):
                    yield span

    def _is_sold_here(self, session: Session, suite: Suite, span: _Span) -> bool:
        availability = Availability(session, self.business(), self.clock.now())
        return suite.units > 0 and not availability.has_room(suite.id, span.start, span.end)

    def _tell(self, session: Session, response: str, about: dict[str, Any], task: str | None = None) -> None:
        note = {"summary": self.say(response, **about), **({"calendar": task} if task else {})}
        self.handoffs.notify(session, NOBODY, "calendar", note, is_to_do=task is not None)

    def _withdraw_the_task(self, session: Session, feed_id: str) -> None:
        for task in session.scalars(select(StaffNotice).filter_by(kind="calendar", is_to_do=True)):
            if task.note.get("calendar") == feed_id:
                task.is_to_do, task.note = False, {"summary": self.say("staff_feed_mended", task=task.note["summary"])}


def _moments(start: str, end: str, suite: Suite, zone: tzinfo) -> tuple[datetime, datetime]:
    """Dates and hours with no zone are the business's own."""
    first, last = datetime.fromisoformat(start), datetime.fromisoformat(end)
    if "T" not in start:
        first, last = hours_of((first.date(), max(last.date(), first.date() + _DAY)), suite, zone)
    first, last = (each.replace(tzinfo=each.tzinfo or zone).astimezone(timezone.utc) for each in (first, last))
    return first, last


def _merged(spans: Iterator[_Span]) -> list[_Span]:
    """Two channels that follow each other both show the same stay, which takes one unit."""
    merged: list[_Span] = []
    for span in sorted(spans):
        if merged and span.start < merged[-1].end:
            last = merged.pop()
            span = last._replace(end=max(last.end, span.end), is_a_stay=last.is_a_stay or span.is_a_stay)
        merged.append(span)
    return merged
