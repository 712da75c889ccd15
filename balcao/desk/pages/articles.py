"""List, write, edit and delete articles."""

from __future__ import annotations

import asyncio
from dataclasses import asdict

from aiohttp import web

from balcao.desk.articles import EDITABLE, Draft, NoSuchArticle
from balcao.desk.sessions import Flash
from balcao.desk.visit import Routes, Visit

routes = Routes()


@routes.get("/artigos")
async def listing(visit: Visit) -> web.StreamResponse:
    files, faults = await asyncio.to_thread(visit.desk.shelf.listing)
    editable = {name for name in files if name.lower().endswith(EDITABLE)}
    return visit.page("articles", files=files, faults=faults, editable=editable)


@routes.get("/artigo")
async def form(visit: Visit) -> web.StreamResponse:
    if not (name := visit["nome"]):
        return visit.page("article", name="", version="", source="", draft=Draft("", "", ""))
    source, version = await asyncio.to_thread(visit.desk.shelf.read, name)
    draft = Draft.of(source) if name.endswith(".md") else None
    return visit.page("article", name=name, version=version, source=source, draft=draft)


@routes.post("/artigo")
async def save(visit: Visit) -> web.StreamResponse:
    shelf, draft = visit.desk.shelf, Draft(visit["title"], visit["questions"], visit["text"])
    if name := visit["name"]:
        source = visit["source"] if "source" in visit.values else draft.markdown()
        try:
            await asyncio.to_thread(shelf.replace, name, visit["version"], source)
        except NoSuchArticle:
            return _as_a_new_article(visit, draft)
    else:
        name = await asyncio.to_thread(shelf.create, draft)
    return visit.done(f"{name} foi salvo. A assistente já responde com ele.", to="/artigos")


def _as_a_new_article(visit: Visit, draft: Draft) -> web.Response:
    text = "Esse artigo não está na pasta: alguém o apagou. Nada foi salvo, e seu texto está aqui para criá-lo de novo."
    return visit.redirect(Flash(text, is_error=True, typed=asdict(draft), lost=visit["source"]), to="/artigo")


@routes.post("/artigo/apagar")
async def delete(visit: Visit) -> web.StreamResponse:
    await asyncio.to_thread(visit.desk.shelf.delete, visit["name"], visit["version"])
    return visit.done(f"{visit['name']} foi apagado.", to="/artigos")
