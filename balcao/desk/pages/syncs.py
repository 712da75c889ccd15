"""Failed syncs."""

from __future__ import annotations

from aiohttp import web

from balcao.desk.syncs import Syncs
from balcao.desk.visit import Routes, Visit

routes = Routes()


@routes.get("/cadastros")
async def listing(visit: Visit) -> web.StreamResponse:
    return visit.page("syncs", registrations=Syncs(visit.app).stuck())


@routes.get("/cadastros/lista")
async def listing_alone(visit: Visit) -> web.StreamResponse:
    return visit.part("parts/syncs", registrations=Syncs(visit.app).stuck())


@routes.post("/cadastros/repetir")
async def retry(visit: Visit) -> web.StreamResponse:
    Syncs(visit.app).retry(visit["id"])
    return visit.done("Nova tentativa pedida. Se der certo, o cadastro sai desta lista.")
