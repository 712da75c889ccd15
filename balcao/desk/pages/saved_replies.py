"""Texts that the staff send often, and pick in a conversation's reply box."""

from __future__ import annotations

from aiohttp import web
from sqlalchemy import delete, select

from balcao.brazil.text import fold
from balcao.desk.visit import Routes, Visit
from balcao.errors import BalcaoError
from balcao.storage.desk import SavedReply

MOST, LONGEST_TITLE, LONGEST_TEXT = 40, 40, 1000
routes = Routes()


@routes.get("/respostas")
def listing(visit: Visit) -> web.StreamResponse:
    replies = sorted(visit.app.database.find(SavedReply), key=lambda reply: fold(reply.title))
    return visit.page("saved_replies", replies=replies, longest_title=LONGEST_TITLE, longest_text=LONGEST_TEXT)


@routes.post("/respostas")
def save(visit: Visit) -> web.StreamResponse:
    title, text = " ".join(visit["title"].split()), visit["text"]
    if not (0 < len(title) <= LONGEST_TITLE and 0 < len(text) <= LONGEST_TEXT):
        raise BalcaoError(f"Escreva um título de até {LONGEST_TITLE} caracteres, e um texto de até {LONGEST_TEXT}.")
    with visit.app.database.writing() as session:
        others = {each.id: each for each in session.scalars(select(SavedReply))}
        reply = others.pop(visit.number("id") or 0, None) or SavedReply()
        if fold(title) in (fold(each.title) for each in others.values()):
            raise BalcaoError(f"Já existe uma resposta pronta chamada “{title}”.")
        if len(others) >= MOST:
            raise BalcaoError(f"Cabem {MOST} respostas prontas. Apague uma antes.")
        reply.title, reply.text = title, text
        session.add(reply)
    return visit.done(f"“{title}” foi salva.")


@routes.post("/respostas/apagar")
def remove(visit: Visit) -> web.StreamResponse:
    with visit.app.database.writing() as session:
        session.execute(delete(SavedReply.__table__).filter_by(id=visit.number("id")))
    return visit.done("Resposta pronta apagada.")
