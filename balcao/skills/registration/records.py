"""Storing a registration, and claiming the right to work on it."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import bindparam, delete, or_, select, update

from balcao.clock import Clock
from balcao.errors import BalcaoError
from balcao.skills.handoff.summary import Case
from balcao.skills.registration import crm, erp
from balcao.skills.registration.customer import Customer
from balcao.skills.registration.describing import Describer
from balcao.skills.registration.matching import Claim
from balcao.skills.registration.systems import NEEDS
from balcao.skills.registration.tables import DocumentLease, Lead, Registration, Sync, System
from balcao.storage.database import Database
from balcao.storage.off_loop import to_thread_uncancelled

LEASE = timedelta(seconds=40)  # longer than any one attempt may take
FOR_A_SLOW_WRITE_TO_LAND = timedelta(seconds=15)
PROMISED = "news_promised"
_BATCH = 5
_CHANGE_SYNC = update(Sync.__table__).filter_by(registration_id=bindparam("of"), system=bindparam("in_system"))
_UNSETTLE = update(Registration.__table__).filter_by(id=bindparam("of")).values(is_settled=False)
_COLUMNS = Registration.__table__.c
_LATE = select(Sync.registration_id).where(Sync.__table__.c.retry_at <= bindparam("now"))
_LEASED = select(DocumentLease.document).where(DocumentLease.until > bindparam("now"))
_DUE = (
    select(_COLUMNS.id, _COLUMNS.document)
    .where(or_(_COLUMNS.id.in_(_LATE), _COLUMNS.is_settled.is_(False)), _COLUMNS.document.not_in(_LEASED))
    .order_by(_COLUMNS.accepted_at)
    .limit(_BATCH)
)


@dataclass(frozen=True)
class Records:
    database: Database
    describe: Describer
    clock: Clock
    in_use: Callable[[], list[System]]

    def prepare(self, id: str, conversation: str, customer: Customer, phone: str | None, case: Case) -> Registration:
        """With a payload for each system that it has the data for. Nothing is stored yet."""
        now, lines, profile = self.clock.now(), self.describe.lines(customer), self.describe.profile(customer)
        payloads: dict[System, Callable[[], dict[str, Any]]] = {
            "hubspot": lambda: crm.contact_payload(customer, "\n".join(profile)),
            "egestor": lambda: erp.customer_payload(customer, "\n".join([*profile, customer.description])),
        }
        syncs, done = dict[System, Sync](), list(case.done)
        for system in self.in_use():
            if lacking := customer.lacks(NEEDS[system]):
                done.append(self.describe.not_sent(system, lacking))
            else:
                syncs[system] = Sync(
                    registration_id=id,
                    system=system,
                    status="waiting",
                    payload=payloads[system](),
                    is_vouched_for=False,
                    attempts=0,
                    retry_at=now,
                )
        return Registration(
            id=id,
            conversation=conversation,
            document=customer.document or customer.email or conversation,
            customer=customer.dict(),
            verified_phone=phone,
            case=asdict(case)
            | {"done": done, "collected": lines + [line for line in case.collected if line not in lines]},
            accepted_at=now,
            is_settled=False,
            syncs=syncs,
        )

    def begin(self, registration: Registration) -> None:
        """From here on it will be finished. Older data of the same customer must not be written over it later."""
        with self.database.recording() as session:
            if session.get(Registration, registration.id):  # by another run of the same message
                return
            for earlier in session.scalars(_history(registration)).all():
                for sync in earlier.syncs.values():
                    if sync.status in ("waiting", "retrying"):
                        sync.status, sync.retry_at = "superseded", None
            session.merge(registration)
            session.execute(delete(Lead).filter_by(conversation=registration.conversation))

    def promise_news(self, id: str) -> Registration:
        """The customer is about to be told to wait, so whichever run finishes it must write to the outbox."""
        with self.database.recording() as session:
            registration: Registration = session.get(Registration, id)
            registration.case = {**registration.case, PROMISED: True}
            return registration

    def save(self, sync: Sync, **changes: object) -> None:
        """Until it is settled again, the worker comes back to it, so that a crash here loses no news."""
        for name, value in changes.items():
            setattr(sync, name, value)
        with self.database.engines.recorder.begin() as connection:
            connection.execute(_CHANGE_SYNC, {"of": sync.registration_id, "in_system": sync.system, **changes})
            if not connection.execute(_UNSETTLE, {"of": sync.registration_id}).rowcount:
                raise BalcaoError("o cadastro foi apagado")

    def get(self, id: str | None) -> Registration | None:
        with self.database.reading() as session:
            return session.get(Registration, id) if id else None

    def history(self, registration: Registration) -> list[Registration]:
        """This conversation's other registrations of the same document, newest first."""
        with self.database.reading() as session:
            return list(session.scalars(_history(registration)))

    def claim(self, registration: Registration, system: System) -> Claim:
        syncs = [each.syncs[system] for each in self.history(registration) if system in each.syncs]
        created = next((sync.record for sync in syncs if sync.creates and sync.status == "synced"), None)
        customer, sync = Customer.parse_obj(registration.customer), registration.syncs[system]
        vouched_for = sync.record if sync.is_vouched_for else None
        return Claim(customer, sync.payload, registration.verified_phone, created, vouched_for)

    def due(self) -> list[tuple[str, str]]:
        """The id and the document of those with work that nobody is doing."""
        return [(row["id"], row["document"]) for row in self.database.rows(_DUE, now=self.clock.now())]

    @asynccontextmanager
    async def lease(self, document: str) -> AsyncIterator[bool]:
        """False if another holds it. A holder that dies loses it when it runs out.

        One that is cut short may have a write on its way, which the next holder must be able to find.
        """
        if (until := await to_thread_uncancelled(self.take_lease, document)) is None:
            yield False
            return
        ours = {"document": document, "until": until}
        try:
            yield True
        except BaseException:
            landed_at = self.clock.now() + FOR_A_SLOW_WRITE_TO_LAND
            await to_thread_uncancelled(self._write, update(DocumentLease).filter_by(**ours).values(until=landed_at))
            raise
        await to_thread_uncancelled(self._write, delete(DocumentLease).filter_by(**ours))

    def take_lease(self, document: str) -> datetime | None:
        """When it will run out. None if another holds it."""
        with self.database.recording() as session:
            other, now = session.get(DocumentLease, document), self.clock.now()
            if other and other.until > now:
                return None
            session.merge(DocumentLease(document=document, until=now + LEASE))
            return now + LEASE

    def _write(self, statement: Any) -> None:
        with self.database.engines.brief.begin() as connection:
            connection.execute(statement)


def _history(registration: Registration) -> Any:
    same = select(Registration).filter_by(conversation=registration.conversation, document=registration.document)
    return same.where(Registration.id != registration.id).order_by(_COLUMNS.accepted_at.desc())
