"""The page of failed syncs, and what the report counts as a registration."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from aiohttp import web
from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.desk.skills import Record, SkillDesk
from balcao.desk.visit import Routes, Visit
from balcao.skills.memory.learning import latest
from balcao.skills.registration.customer import Customer
from balcao.skills.registration.skill import Registrations
from balcao.skills.registration.tables import Registration, Sync

routes = Routes()


@routes.get("/cadastros")
def listing(visit: Visit) -> web.StreamResponse:
    return visit.page("registration/syncs", registrations=visit.app.skill(Registrations).stuck.latest())


@routes.post("/cadastros/repetir")
def retry(visit: Visit) -> web.StreamResponse:
    visit.app.skill(Registrations).stuck.retry(visit["id"])
    return visit.done("Nova tentativa pedida. Se der certo, o cadastro sai desta lista.")


def _completed(since: datetime) -> Any:
    syncs, columns = Sync.__table__.c, Registration.__table__.c
    unwritten = select(syncs.registration_id).where(syncs.system != "deal", syncs.status.not_in(("synced", "kept")))
    accepted = select(columns.conversation, columns.accepted_at).where(columns.accepted_at >= since)
    return accepted.where(columns.id.not_in(unwritten))


def _records(_visit: Visit, session: Session, conversation: str) -> Iterator[Record]:
    for each in latest(session, Registration, "accepted_at", conversation=conversation)[:1]:
        customer = Customer.parse_obj(each.customer)
        place = ", ".join(filter(None, (customer.address.get("written"), customer.city, customer.state)))
        given = [customer.document, customer.email, customer.phone, place, *map(": ".join, customer.extras)]
        is_written = all(sync.status in ("synced", "kept", "superseded") for sync in each.syncs.values())
        state = ("Gravado", "good", None) if is_written else ("Não gravado", "warn", "/cadastros")
        yield Record(f"Cadastro de {customer.name}", list(filter(None, given)), *state)


DESK = SkillDesk(
    "registration_form", _completed, records=_records, routes=routes, work_tabs=[("/cadastros", "Cadastros")]
)
