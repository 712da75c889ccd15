"""The suites' prices."""

from __future__ import annotations

from aiohttp import web

from balcao.desk.prices import read_prices, save_prices
from balcao.desk.visit import Routes, Visit

routes = Routes()


@routes.get("/precos")
async def form(visit: Visit) -> web.StreamResponse:
    prices, version = read_prices(visit.app.settings.business)
    return visit.page("prices", prices=prices, version=version)


@routes.post("/precos")
async def save(visit: Visit) -> web.StreamResponse:
    typed = {int(name): visit[name] for name in visit.values if name.isdecimal() and len(name) <= 6}
    if save_prices(visit.app.settings.business, visit["version"], typed):
        return visit.done("Preços salvos. Valem a partir da próxima cotação.")
    return visit.done("Nenhum preço mudou.")
