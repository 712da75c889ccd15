"""One attempt at each system. Every attempt looks before it writes, so repeating one makes no duplicate."""

from __future__ import annotations

import asyncio
import logging
import math
from collections.abc import Awaitable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import TypeVar

from balcao.clock import Clock
from balcao.errors import BalcaoError, Postponed, ServiceRefused, ServiceUnavailable, TurnedAway
from balcao.services.retry import Retries
from balcao.skills.registration.crm import Deals
from balcao.skills.registration.matching import Destination, Plan
from balcao.skills.registration.records import FOR_A_SLOW_WRITE_TO_LAND, Records
from balcao.skills.registration.tables import Registration, Sync, System
from balcao.storage.off_loop import to_thread_uncancelled

logger = logging.getLogger(__name__)

RETRY_SECONDS = (5, 10, 15, 30, 60, 120, 300, 900, 1800, 3600)
MOST_ATTEMPTS = 80  # about three days
_LOOK_SECONDS, _WRITE_SECONDS, _DEAL_SECONDS = 9, 6, 14
_NOBODY_WAITS = -math.inf

Plans = dict[System, Plan | BalcaoError]
_Written = tuple[str, tuple[str, ...]]  # the record, and the fields that it kept
Result = TypeVar("Result")


@dataclass(frozen=True)
class Syncer:
    records: Records
    destinations: Mapping[System, Destination]
    deals: Deals
    clock: Clock

    async def look(self, registration: Registration, until: float = _NOBODY_WAITS) -> Plans:
        """Only reads, and from both systems, so that a conflict in one stops the write to the other.

        `until` is that of a waiting customer's `Retries`.
        """
        systems = [system for system in self.destinations if self._is_due(registration.syncs.get(system))]
        plans = await asyncio.gather(*(self._look(registration, system, Retries(until)) for system in systems))
        return dict(zip(systems, plans, strict=True))

    async def write(self, registration: Registration, plans: Plans, until: float = _NOBODY_WAITS) -> None:
        conflicts = {system: plan for system, plan in plans.items() if isinstance(plan, Plan) and plan.is_conflict}
        if conflicts:
            await to_thread_uncancelled(self._withhold, registration, conflicts)
            return
        for system, plan in plans.items():
            sync = registration.syncs[system]
            result = await self._keep_writing(registration, sync, plan, until) if isinstance(plan, Plan) else plan
            if isinstance(result, BalcaoError):
                await to_thread_uncancelled(self._failed, sync, result, was_a_write=isinstance(plan, Plan))
            else:
                record, kept = result
                written = {"status": "kept" if kept else "synced", "record": record, "detail": ", ".join(kept)}
                await to_thread_uncancelled(self.records.save, sync, **written, retry_at=None)

    async def make_deal(self, registration: Registration) -> None:
        deal = registration.syncs.get("deal")
        if deal is None or (contact := registration.syncs["hubspot"].record) is None or not self._is_due(deal):
            return
        was_sent = deal.creates
        creating = self.deals.create(
            deal.payload, contact, was_sent, lambda: to_thread_uncancelled(self.records.save, deal, creates=True)
        )
        result = await _within(_DEAL_SECONDS, "hubspot", creating)
        if isinstance(result, Postponed):
            await to_thread_uncancelled(self.records.save, deal, creates=was_sent)
        if isinstance(result, BalcaoError):
            await to_thread_uncancelled(self._failed, deal, result, was_a_write=False)
        else:
            await to_thread_uncancelled(
                self.records.save, deal, status="synced", record=result, detail="", retry_at=None
            )

    async def _look(self, registration: Registration, system: System, retries: Retries) -> Plan | BalcaoError:
        while True:
            claim = await asyncio.to_thread(self.records.claim, registration, system)
            plan = await _within(_LOOK_SECONDS, system, self.destinations[system].plan(claim))
            if isinstance(plan, Plan) or not await retries.outlasts(plan):
                return plan

    async def _keep_writing(
        self, registration: Registration, sync: Sync, plan: Plan, until: float
    ) -> _Written | BalcaoError:
        """HubSpot refuses a second contact with the same e-mail. eGestor would take it, if the first were slow."""
        retries = Retries(until)
        while True:
            result = await _within(_WRITE_SECONDS, sync.system, self._write(registration, sync, plan))
            may_double = sync.system == "egestor" and not plan.record and not isinstance(result, TurnedAway | Postponed)
            if not isinstance(result, BalcaoError) or may_double or not await retries.outlasts(result):
                return result
            again = await self._look(registration, sync.system, retries)
            if not isinstance(again, Plan) or again.is_conflict:
                return result
            plan = again

    async def _write(self, registration: Registration, sync: Sync, plan: Plan) -> _Written:
        if plan.record and not plan.body:
            return plan.record, plan.kept
        destination = self.destinations[sync.system]
        await to_thread_uncancelled(self.records.save, sync, creates=sync.creates or plan.record is None)
        try:
            return await destination.write(plan), plan.kept
        except Postponed:
            raise
        except ServiceUnavailable:  # the reply may have been lost after the write
            with suppress(ServiceUnavailable):
                now = await destination.plan(await asyncio.to_thread(self.records.claim, registration, sync.system))
                if now.record and not (now.body or now.is_conflict):
                    return now.record, now.kept
            raise

    def _withhold(self, registration: Registration, conflicts: Mapping[System, Plan]) -> None:
        for sync in registration.syncs.values():
            if sync.system in conflicts:
                found = {"record": conflicts[sync.system].record, "is_vouched_for": False}
                self.records.save(sync, status="conflict", retry_at=None, **found)
            elif sync.retry_at:
                self.records.save(sync, status="withheld", retry_at=None)

    def _failed(self, sync: Sync, error: BalcaoError, was_a_write: bool) -> None:
        logger.warning("Registration %s is not in %s: %s", sync.registration_id, sync.system, error)
        attempts = sync.attempts + 1
        wait = timedelta(seconds=RETRY_SECONDS[min(attempts, len(RETRY_SECONDS)) - 1])
        if isinstance(error, Postponed):
            wait = max(wait, error.wait)
        elif was_a_write:
            wait = max(wait, FOR_A_SLOW_WRITE_TO_LAND)
        is_final = isinstance(error, ServiceRefused) or attempts >= MOST_ATTEMPTS
        status, retry_at = ("failed", None) if is_final else ("retrying", self.clock.now() + wait)
        self.records.save(sync, status=status, detail=str(error), attempts=attempts, retry_at=retry_at)

    def _is_due(self, sync: Sync | None) -> bool:
        return sync is not None and sync.retry_at is not None and sync.retry_at <= self.clock.now()


async def _within(seconds: float, service: str, work: Awaitable[Result]) -> Result | BalcaoError:
    try:
        return await asyncio.wait_for(work, seconds)
    except asyncio.TimeoutError:
        return ServiceUnavailable(service, "não respondeu a tempo")
    except BalcaoError as error:
        return error
    except Exception as error:  # a reply of a shape that nobody foresaw must end in a status too
        return BalcaoError(f"{service}: {type(error).__name__}")
