"""Unanswered questions. An answer written here becomes an article."""

from __future__ import annotations

from aiohttp import web

from balcao.desk.articles import Draft
from balcao.desk.pages.team_questions import answers_of, ids_in
from balcao.desk.proposals import accept, proposals
from balcao.desk.questions import settle, unanswered
from balcao.desk.visit import Routes, Visit

_MOST_SHOWN = 50
routes = Routes()


@routes.get("/perguntas")
def listing(visit: Visit) -> web.StreamResponse:
    groups = unanswered(visit.app)
    shown = [(group, group.samples(visit.app)) for group in groups[:_MOST_SHOWN]]
    proposed = proposals(visit.app, visit.desk.shelf)
    return visit.page("questions", groups=shown, total=len(groups), proposals=proposed)


@routes.post("/perguntas/exemplo")
def add_as_a_sample(visit: Visit) -> web.StreamResponse:
    accept(visit.desk.shelf, visit["reference"], visit["wording"])
    settle(visit.app, [], ids_in(visit["waiting"]))
    return visit.done("Exemplo acrescentado. A assistente já responde a essa pergunta com o artigo.")


@routes.post("/perguntas/responder")
def answer(visit: Visit) -> web.StreamResponse:
    name = visit.desk.shelf.create(Draft(visit["title"], visit["questions"], visit["text"]))
    visit.record("article", f"Criou o artigo “{visit.desk.shelf.title(name)}”.")
    waiting = ids_in(visit["waiting"])
    sent, left = answers_of(visit).send_article(waiting, visit["text"])
    settle(visit.app, visit["turns"].split(), waiting)
    news = [f"Artigo “{visit.desk.shelf.title(name)}” criado. A assistente já responde com ele."]
    if sent:
        news.append(f"A resposta vai para {_customers(sent)} à espera dela.")
    if left:
        news.append(f"Não foi possível enviá-la a {_customers(left)}: veja em Conversas.")
    return visit.done(" ".join(news))


@routes.post("/perguntas/ignorar")
def dismiss(visit: Visit) -> web.StreamResponse:
    settle(visit.app, visit["turns"].split(), ids_in(visit["waiting"]))
    return visit.done("Pergunta ignorada. Ela volta à lista se for feita de novo.")


def _customers(count: int) -> str:
    return "1 cliente" if count == 1 else f"{count} clientes"
