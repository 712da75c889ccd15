"""The skill put together, and its background work."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Iterator, Mapping
from datetime import timedelta
from functools import cache
from typing import Any

from sqlalchemy import and_, delete, or_, select
from sqlalchemy.orm import Session

from balcao.background import repeat
from balcao.errors import ServiceUnavailable
from balcao.services.ifriend import Experience, IFriendClient, IFriendSettings
from balcao.services.ifriend.client import SERVICE
from balcao.skills.base import Job, Resources, Skill
from balcao.skills.experiences.bookings import Bookings, order_in
from balcao.skills.experiences.catalogue import Catalogue
from balcao.skills.experiences.describing import Describer
from balcao.skills.experiences.draft import BOOKING, DRAFT, Tour, draft_in, tour_in
from balcao.skills.experiences.privacy import ExperienceData
from balcao.skills.experiences.search import Index
from balcao.skills.experiences.tables import ExperienceBooking
from balcao.skills.handoff.summary import Case
from balcao.skills.memory.learning import Learned, latest
from balcao.storage.customers import NameSource

LOST_AFTER = timedelta(minutes=1)  # longer than the calls of a booking can take
QUOTES_KEPT = timedelta(days=1)
_TICK_SECONDS = 2
_COPY_SECONDS = 600
_COPY_AGAIN_SECONDS = 10
_LONGEST_WAIT_FOR_A_COPY_SECONDS = 10


class Experiences(Skill):
    required_keys = (IFriendSettings,)
    personal_data_class = ExperienceData

    def __init__(self, resources: Resources) -> None:
        super().__init__(resources)
        database, business, clock, say = self._database, self._business, self._clock, self._say
        self._handoffs, self._outbox = resources.handoffs, resources.outbox
        self._copy_at = 0.0
        self.client = cache(lambda: IFriendClient(resources.keys(IFriendSettings)))
        self.catalogue = Catalogue(resources.data)
        self.describe = Describer(business, clock, say)
        self.bookings = Bookings(database, self.client, business, clock)

    async def index(self) -> Index:
        if not self.catalogue().listings:
            try:
                await asyncio.wait_for(self._copy_catalogue(), _LONGEST_WAIT_FOR_A_COPY_SECONDS)
            except asyncio.TimeoutError:
                raise ServiceUnavailable(SERVICE, "não respondeu a tempo") from None
        return self.catalogue()

    async def tour(self, experience_id: int) -> Tour | None:
        experience = await self.client().experience(experience_id)
        if experience is None:
            return None
        guides = await self.client().guides(experience.guide_ids) if experience.needs_guide else []
        return Tour(experience=experience, guides=guides, fetched_at=self._clock.now())

    async def listed(self, ids: list[int]) -> list[Experience]:
        return [each for each in await asyncio.gather(*map(self.client().experience, ids)) if each]

    def add_to(self, case: Case, conversation: str, slots: Mapping[str, Any]) -> None:
        draft = draft_in(slots)
        case.collected += self.describe.draft(draft.copy(update={"travellers": []}), tour_in(slots, draft))
        case.collected += map(self.describe.traveller, draft.travellers)
        bookings = [*self.bookings.sent(conversation), self.bookings.get(conversation, slots.get(BOOKING))]
        case.done += dict.fromkeys(self.describe.for_staff(booking) for booking in bookings if booking)

    def names_in(self, slots: Mapping[str, Any]) -> dict[NameSource, str | None]:
        travellers = (slots.get(DRAFT) or {}).get("travellers")
        return {"booking": travellers[0].get("name")} if travellers else {}

    def facts(self, session: Session, conversation: str) -> Iterator[Learned]:
        for booking in latest(session, ExperienceBooking, "quoted_at", conversation=conversation, status="created"):
            if guide := order_in(booking).guide:
                yield Learned("guide", guide.name, "experience", booking.sent_at or booking.quoted_at)
                return

    def jobs(self) -> list[Job]:
        return [Job("experiences", lambda: repeat("experiences", self.run_once, _TICK_SECONDS), on_every_worker=True)]

    async def run_once(self) -> None:
        if self._business().skills.experiences:
            await asyncio.to_thread(self._settle_the_past)
            if time.monotonic() >= self._copy_at:
                self._copy_at = time.monotonic() + _COPY_AGAIN_SECONDS
                await self._copy_catalogue()

    async def _copy_catalogue(self) -> None:
        await asyncio.to_thread(self.catalogue.replace, await self.client().listings())
        self._copy_at = time.monotonic() + _COPY_SECONDS

    def _settle_the_past(self) -> None:
        """A call whose answer was never recorded goes to a person. Old quotes, with their documents, are erased."""
        now, table = self._clock.now(), ExperienceBooking.__table__
        is_lost = and_(table.c.status == "sending", table.c.sent_at < now - LOST_AFTER)
        is_old = and_(table.c.status == "quoted", table.c.quoted_at < now - QUOTES_KEPT)
        with self._database.reading() as session:
            if session.scalar(select(table.c.id).where(or_(is_lost, is_old)).limit(1)) is None:
                return
        with self._database.writing() as session:
            session.execute(delete(table).where(is_old))
            for booking in session.scalars(select(ExperienceBooking).where(is_lost)).all():
                booking.status = "unknown"
                failed = self._say("experience_staff_no_answer")
                case = Case("api_failure", done=[self.describe.for_staff(booking)], failed=[failed])
                note = self._handoffs.open(session, booking.conversation, case)
                text = f"{self._say('experience_outcome_unknown')} {self._handoffs.when_answered()}"
                self._outbox.add(session, f"{booking.id}:unknown", booking.conversation, text, note)


SKILL = Experiences
