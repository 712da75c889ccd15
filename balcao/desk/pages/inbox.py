"""Conversas: who waits, customers' questions, what is left to do, and every conversation."""

from __future__ import annotations

from dataclasses import replace
from datetime import timedelta
from typing import Any

from aiohttp import web

from balcao.desk import inbox
from balcao.desk.contacts import Contact
from balcao.desk.paging import USUAL_SIZE, Paged, paged
from balcao.desk.skills import Record, enabled_desks
from balcao.desk.visit import Routes, Visit
from balcao.errors import BalcaoError

VIEWS = {
    "": "Início",
    "esperando": "Esperando",
    "minhas": "Minhas",
    "equipe": "Com a equipe",
    "perguntas": "Perguntas",
    "pendencias": "Pendências",
    "avisos": "Avisos",
    "todas": "Todas",
}
_AT_A_GLANCE, _CARDS_OF_QUESTIONS, _LONGEST_SEARCH = 10, 15, 100
_RECENT = timedelta(days=2)
routes = Routes()


@routes.get("/")
def conversations(visit: Visit) -> web.StreamResponse:
    """The first view has the start of most of the others."""
    search = visit["q"][:_LONGEST_SEARCH].strip()
    view = "todas" if search else visit["ver"] if visit["ver"] in VIEWS else ""
    names = [view] if view else ["equipe", "perguntas", "pendencias", "avisos", "todas"]
    lists = {name: _listed(visit, name, search, is_alone=bool(view)) for name in names}
    records = _found(visit, search) if search and visit.page_number == 1 else []
    shown = {row.conversation for rows in lists.values() for row in rows if isinstance(row, inbox.Row)}
    contacts = Contact.of_each(visit.app, shown)
    return visit.page("inbox", views=VIEWS, view=view, search=search, lists=lists, records=records, contacts=contacts)


@routes.get("/contagem")
def header(visit: Visit) -> web.StreamResponse:
    """What a page that does not change by itself keeps fresh."""
    return visit.page("parts/header")


@routes.post("/pendencias/feita")
def finish_task(visit: Visit) -> web.StreamResponse:
    task = visit.app.handoffs.finish_task(visit["id"])
    if task is None:
        raise BalcaoError("Alguém já marcou essa pendência como feita.")
    if task.kind == "refund":
        visit.record("refund", "Marcou como feita uma devolução pendente.", task.conversation)
    elif task.kind == "erasure":
        visit.record("erasure", "Marcou como apagadas as cópias de um cliente em outros sistemas.")
    return visit.done("Pendência marcada como feita.")


def _found(visit: Visit, search: str) -> list[Record]:
    searches = [desk.found for desk in enabled_desks(visit.app.business()).values() if desk.found]
    with visit.app.database.reading() as session:
        return [record for found in searches for record in found(visit, session, search)]


def _listed(visit: Visit, name: str, search: str, is_alone: bool) -> Paged[Any]:
    app, number, size = visit.app, visit.page_number if is_alone else 1, USUAL_SIZE if is_alone else _AT_A_GLANCE
    if name == "avisos":
        return Paged.of(app.handoffs.notices(), number, size)
    if name == "pendencias":
        kinds: dict[str, list[Any]] = {
            "review": app.in_review(),
            "decision": app.decisions(),
            "task": app.handoffs.tasks(),
        }
        return Paged.of([(kind, each) for kind, listed in kinds.items() for each in listed], number, size)
    if name == "perguntas":
        query, size = inbox.with_questions(only_the_bots=not is_alone), min(size, _CARDS_OF_QUESTIONS)
    elif name == "todas":
        query = inbox.latest_first(search, since=None if is_alone else visit.now - _RECENT)
    else:
        query = inbox.with_the_staff(name == "esperando", visit.me.name if name == "minhas" else None)
    with app.database.reading() as session:
        page = paged(session, query, number, size)
        return replace(page, items=inbox.rows_of(session, page.items))
