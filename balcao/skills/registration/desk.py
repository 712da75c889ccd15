"""The page of failed syncs, and what the report counts as a registration."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from aiohttp import web
from sqlalchemy import select

from balcao.desk.skills import SkillDesk
from balcao.desk.visit import Routes, Visit
from balcao.skills.registration.skill import Registrations
from balcao.skills.registration.tables import Registration, Sync

routes = Routes()


@routes.get("/cadastros")
async def listing(visit: Visit) -> web.StreamResponse:
    return visit.page("registration/syncs", registrations=visit.app.skill(Registrations).stuck.latest())


@routes.get("/cadastros/lista")
async def listing_alone(visit: Visit) -> web.StreamResponse:
    return visit.part("registration/sync_list", registrations=visit.app.skill(Registrations).stuck.latest())


@routes.post("/cadastros/repetir")
async def retry(visit: Visit) -> web.StreamResponse:
    visit.app.skill(Registrations).stuck.retry(visit["id"])
    return visit.done("Nova tentativa pedida. Se der certo, o cadastro sai desta lista.")


def _completed(since: datetime) -> Any:
    syncs, columns = Sync.__table__.c, Registration.__table__.c
    unwritten = select(syncs.registration_id).where(syncs.system != "deal", syncs.status.not_in(("synced", "kept")))
    accepted = select(columns.conversation, columns.accepted_at).where(columns.accepted_at >= since)
    return accepted.where(columns.id.not_in(unwritten))


DESK = SkillDesk("registration_form", _completed, routes=routes, work_tabs=[("/cadastros", "Cadastros")])
