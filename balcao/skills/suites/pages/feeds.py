"""The desk's page on other sales channels: how each imported feed stands, and the addresses to give them."""

from __future__ import annotations

import os

from aiohttp import web

from balcao.desk.visit import Routes, Visit
from balcao.errors import BalcaoError
from balcao.skills.suites.skill import Suites

routes = Routes()


@routes.get("/calendarios")
def calendars(visit: Visit) -> web.StreamResponse:
    skill, domain = visit.app.skill(Suites), os.environ.get("WEBHOOKS_DOMAIN", "").strip()
    exported = {
        suite.name: skill.feed_export.paths(suite) for suite in visit.app.business().suites if suite.export_calendar
    }
    server = visit.desk.bot_url if visit.desk.is_demo else f"https://{domain}" if domain else None
    return visit.page("suites/feeds", copies=skill.feed_import.copies(), exported=exported, server=server)


@routes.post("/calendarios/trocar", owner=True)
def change_addresses(visit: Visit) -> web.StreamResponse:
    if (suite := visit.app.business().suite(visit["suite"])) is None:
        raise BalcaoError("Essa suíte não está no business.yml.")
    visit.app.skill(Suites).feed_export.revoke(suite)
    return visit.done("Os endereços antigos deixaram de valer. Cole os novos em cada site.")
