"""Unanswered questions. An answer written here becomes an article."""

from __future__ import annotations

import asyncio

from aiohttp import web

from balcao.desk.articles import Draft
from balcao.desk.questions import settle, unanswered
from balcao.desk.visit import Routes, Visit

_MOST_SHOWN = 50
routes = Routes()


@routes.get("/perguntas")
async def listing(visit: Visit) -> web.StreamResponse:
    groups = await asyncio.to_thread(unanswered, visit.app)
    shown = await asyncio.to_thread(lambda: [(group, group.samples(visit.app)) for group in groups[:_MOST_SHOWN]])
    return visit.page("questions", groups=shown, total=len(groups))


@routes.post("/perguntas/responder")
async def answer(visit: Visit) -> web.StreamResponse:
    name = await asyncio.to_thread(visit.desk.shelf.create, Draft(visit["title"], visit["questions"], visit["text"]))
    settle(visit.app, visit["turns"].split())
    return visit.done(f"Artigo {name} criado. A assistente já responde com ele.")


@routes.post("/perguntas/ignorar")
async def dismiss(visit: Visit) -> web.StreamResponse:
    settle(visit.app, visit["turns"].split())
    return visit.done("Pergunta ignorada. Ela volta à lista se for feita de novo.")
