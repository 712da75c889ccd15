"""Equipe, where the owner gives each person a login, and Registro, which says who did what."""

from __future__ import annotations

from typing import get_args

from aiohttp import web
from sqlalchemy import select

from balcao.desk.accounts import SHORTEST_PASSWORD
from balcao.desk.paging import paged
from balcao.desk.visit import Routes, Visit
from balcao.errors import BalcaoError
from balcao.storage.accounts import ActKind, RecordedAct

ROLES = {"attendant": "atendente", "owner": "proprietário"}
routes = Routes(owner=True)


@routes.get("/equipe")
def listing(visit: Visit) -> web.StreamResponse:
    return visit.page("team", people=visit.desk.accounts.everyone(), roles=ROLES, shortest=SHORTEST_PASSWORD)


@routes.post("/equipe")
def add(visit: Visit) -> web.StreamResponse:
    person = visit.desk.accounts.add(visit["login"], visit["name"], visit["role"], visit["password"])
    visit.record("account", f"Deu acesso a {person.name}, como {ROLES[person.role]}.")
    return visit.done(f"{person.name} já pode entrar, com o usuário {person.login}.")


@routes.post("/equipe/alterar")
def change(visit: Visit) -> web.StreamResponse:
    person = visit.desk.accounts.change(_someone_else(visit), visit["role"], visit["password"])
    news = f"{person.name} é {ROLES[person.role]}{', e tem uma senha nova' if visit['password'] else ''}."
    visit.record("account", news)
    return visit.done(news)


@routes.post("/equipe/remover")
def remove(visit: Visit) -> web.StreamResponse:
    person = visit.desk.accounts.remove(_someone_else(visit))
    visit.record("account", f"Tirou o acesso de {person.name}.")
    return visit.done(f"{person.name} não entra mais no painel.")


@routes.get("/registro")
def record(visit: Visit) -> web.StreamResponse:
    kind = visit["tipo"] if visit["tipo"] in get_args(ActKind) else ""
    newest = select(RecordedAct).order_by(RecordedAct.__table__.c.id.desc())
    with visit.app.database.reading() as session:
        acts = paged(session, newest.filter_by(kind=kind) if kind else newest, visit.page_number)
        return visit.page("record", acts=acts, kind=kind)


def _someone_else(visit: Visit) -> str:
    if visit["login"] == visit.me.login:
        raise BalcaoError("O seu próprio acesso é alterado por outro proprietário. A sua senha, em Minha conta.")
    return visit["login"]
