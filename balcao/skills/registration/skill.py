"""The skill put together: the sequence that follows an acceptance, and the worker that finishes what is left."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime, timedelta
from functools import cache, partial
from typing import Any

from sqlalchemy.orm import Session

from balcao.background import repeat
from balcao.errors import BalcaoError
from balcao.services.cep import CepClient, CepSettings
from balcao.services.egestor import EGestorClient, EGestorSettings
from balcao.services.hubspot import HubSpotClient, HubSpotSettings
from balcao.services.retry import Retries
from balcao.skills.base import Job, Resources, Skill
from balcao.skills.handoff.summary import Case
from balcao.skills.memory.learning import Learned, latest
from balcao.skills.registration import crm, erp, systems
from balcao.skills.registration.customer import Customer
from balcao.skills.registration.describing import Describer
from balcao.skills.registration.draft import Draft
from balcao.skills.registration.erp_index import Index
from balcao.skills.registration.leads import Leads
from balcao.skills.registration.privacy import RegistrationData
from balcao.skills.registration.records import PROMISED, Records
from balcao.skills.registration.settling import Settler
from balcao.skills.registration.stuck import StuckSyncs
from balcao.skills.registration.syncing import Syncer
from balcao.skills.registration.tables import Registration
from balcao.storage.customers import NameSource
from balcao.storage.off_loop import to_thread_uncancelled

logger = logging.getLogger(__name__)

_TICK_SECONDS = 0.5
_TICKS_FOR_A_LEASE = 4
_AFTER_FAILED_UPKEEP = timedelta(minutes=5)


class Registrations(Skill):
    required_keys = (CepSettings,)
    personal_data_class = RegistrationData

    def __init__(self, resources: Resources) -> None:
        super().__init__(resources)
        database, business, clock, say = self._database, self._business, self._clock, self._say
        self.cep = cache(lambda: CepClient(resources.keys(CepSettings)))
        self.hubspot = cache(lambda: HubSpotClient(resources.keys(HubSpotSettings), clock, resources.shared))
        self.egestor = cache(lambda: EGestorClient(resources.keys(EGestorSettings), clock, resources.shared))
        self.describe = Describer(business, say)
        self._in_use = partial(systems.in_use, resources.given_keys)
        self.records = Records(database, self.describe, clock, self._in_use)
        self.index = Index(database, self.egestor, clock)
        contacts, customers = crm.Contacts(self.hubspot), erp.Customers(self.egestor, self.index)
        deals = crm.Deals(self.hubspot, business)
        self.syncer = Syncer(self.records, {"hubspot": contacts, "egestor": customers}, deals, clock)
        self.settler = Settler(self.records, resources.handoffs, resources.outbox, clock, say)
        self.leads = Leads(database, clock)
        self.stuck = StuckSyncs(database, clock)
        self._has_prepared_portal = False
        self._upkeep_at: datetime | None = None

    def check_keys(self) -> None:
        super().check_keys()
        for system in self._in_use():
            systems.KEYS[system].load()

    def add_to(self, case: Case, conversation: str, slots: Mapping[str, Any]) -> None:
        draft = Draft.in_slots(slots)
        case.collected += self.describe.draft(draft) if draft.has_data else []
        if sent := self.records.get(draft.sent_as):
            done, failed = self.describe.statuses(sent)
            case.done, case.failed = case.done + done, case.failed + failed

    def names_in(self, slots: Mapping[str, Any]) -> dict[NameSource, str | None]:
        return {"told": slots.get("registration_nome")}

    def facts(self, session: Session, conversation: str) -> Iterator[Learned]:
        for registration in latest(session, Registration, "accepted_at", conversation=conversation)[:1]:
            customer, at = Customer.parse_obj(registration.customer), registration.accepted_at
            if customer.persons_name:
                yield Learned("name", customer.persons_name, "registration", at)
            if customer.companys_name not in ("", customer.persons_name):
                yield Learned("company", customer.companys_name, "registration", at)
            if customer.city:
                yield Learned("city", customer.city, "registration", at)

    async def send(self, prepared: Registration, is_interrupted: Callable[[], bool]) -> Registration | None:
        """None if the guard stopped it. If it comes back without an outcome, the outbox will tell it."""
        for _ in range(_TICKS_FOR_A_LEASE):
            async with self.records.lease(prepared.document) as is_ours:
                begun = await asyncio.to_thread(self.records.get, prepared.id)
                if begun and begun.outcome:
                    return begun
                if is_ours:
                    registration, until = begun or prepared, Retries().until
                    plans = await self.syncer.look(registration, until)
                    if not begun and not await to_thread_uncancelled(self._begin, prepared, is_interrupted):
                        return None
                    await self.syncer.write(registration, plans, until)
                    settled = await to_thread_uncancelled(self.settler.settle, prepared.id, is_in_turn=True)
                    return registration if PROMISED in settled.case else settled
            await asyncio.sleep(_TICK_SECONDS)
        return await to_thread_uncancelled(self._leave_to_the_worker, prepared, is_interrupted)

    def _leave_to_the_worker(self, prepared: Registration, is_interrupted: Callable[[], bool]) -> Registration | None:
        is_begun = self.records.get(prepared.id) or self._begin(prepared, is_interrupted)
        return self.records.promise_news(prepared.id) if is_begun else None

    def _begin(self, prepared: Registration, is_interrupted: Callable[[], bool]) -> bool:
        if may_begin := not is_interrupted():
            self.records.begin(prepared)
        return may_begin

    def jobs(self) -> list[Job]:
        return [Job("registration", lambda: repeat("registration", self.run_once, _TICK_SECONDS))]

    async def run_once(self) -> None:
        if self._business().skills.registration:
            due = await asyncio.to_thread(self.records.due)
            await asyncio.gather(*(self._resume(id, document) for id, document in due))
            await self._upkeep()

    async def _resume(self, id: str, document: str) -> None:
        async with self.records.lease(document) as is_ours:
            if is_ours and (registration := await asyncio.to_thread(self.records.get, id)):
                await self.syncer.write(registration, await self.syncer.look(registration))
                await self.syncer.make_deal(registration)
                await to_thread_uncancelled(self.settler.settle, id, is_in_turn=False)

    async def _upkeep(self) -> None:
        """Done ahead of the first customer, so that their turn is short and a wrong key shows in the log early."""
        if self._upkeep_at and self._clock.now() < self._upkeep_at:
            return
        chores = {"hubspot": self._prepare_portal, "egestor": self.index.sweep}
        for outcome in await asyncio.gather(*(chores[system]() for system in self._in_use()), return_exceptions=True):
            if isinstance(outcome, BaseException):
                cause = outcome if isinstance(outcome, BalcaoError) else type(outcome).__name__
                logger.warning("Registration upkeep is put off: %s", cause)
                self._upkeep_at = self._clock.now() + _AFTER_FAILED_UPKEEP

    async def _prepare_portal(self) -> None:
        wanted: list[tuple[str, Mapping[str, Any]]] = [("contacts", each) for each in crm.CONTACT_PROPERTIES]
        for kind, definition in [] if self._has_prepared_portal else [*wanted, ("deals", crm.DEAL_PROPERTY)]:
            if not await self.hubspot().ensure_property(kind, definition):
                logger.warning("HubSpot does not allow the property %s. See docs/operations.md.", definition["name"])
        self._has_prepared_portal = True


SKILL = Registrations
