"""Those who began a registration and stopped, kept for the staff to follow up."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from sqlalchemy import delete, select, update

from balcao.clock import Clock
from balcao.skills.registration.customer import Customer
from balcao.skills.registration.tables import Lead
from balcao.storage import prepared
from balcao.storage.database import Database
from balcao.storage.engines import upsert

_LEADS = Lead.__table__


@dataclass(frozen=True)
class Leads:
    database: Database
    clock: Clock

    def keep(self, conversation: str, customer: Customer) -> None:
        """Only with a way to reach them. One whom the staff had dealt with is listed again."""
        if not (customer.phone or customer.email):
            self.drop(conversation)
            return
        lead = {"conversation": conversation, "customer": customer.dict(), "heard_at": self.clock.now()}
        prepared.run(self.database.engines.brief, upsert(_LEADS), {**lead, "handled_at": None})

    def drop(self, conversation: str) -> None:
        with self.database.recording() as session:
            session.execute(delete(Lead).filter_by(conversation=conversation))

    def mark_as_handled(self, conversation: str) -> None:
        with self.database.recording() as session:
            session.execute(update(Lead).filter_by(conversation=conversation).values(handled_at=self.clock.now()))


def open_leads() -> Any:
    return select(Lead).where(_LEADS.c.handled_at.is_(None)).order_by(_LEADS.c.heard_at.desc())
