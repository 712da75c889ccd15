"""Answer or dismiss a customer's card of questions."""

from __future__ import annotations

from functools import partial

from aiohttp import web

from balcao.desk.contacts import Contact
from balcao.desk.sessions import Flash
from balcao.desk.team_answers import AlreadyClosed, TeamAnswers
from balcao.desk.visit import Routes, Visit
from balcao.errors import BalcaoError

_LONGEST_ID = 18
routes = Routes()


@routes.post("/duvidas/responder")
def answer(visit: Visit) -> web.StreamResponse:
    try:
        answers_of(visit).send(visit["c"], _ticked(visit), visit["answer"])
    except AlreadyClosed as error:
        return visit.redirect(Flash(str(error), is_error=True, lost=visit["answer"]))
    return visit.done("A resposta está a caminho do cliente.")


@routes.post("/duvidas/dispensar")
def dismiss(visit: Visit) -> web.StreamResponse:
    if not (ids := _ticked(visit)):
        raise BalcaoError("Marque a pergunta que você quer dispensar.")
    if not visit.app.team_questions.dismiss(visit["c"], ids):
        raise AlreadyClosed
    return visit.done("Pergunta dispensada. O cliente não foi avisado.")


def answers_of(visit: Visit) -> TeamAnswers:
    return TeamAnswers(visit.app.team_questions, visit.app.business, partial(Contact.of, visit.app), visit.me.name)


def ids_in(written: str) -> set[int]:
    return {int(each) for each in written.split() if each.isdecimal() and len(each) <= _LONGEST_ID}


def _ticked(visit: Visit) -> set[int]:
    return ids_in(" ".join(value for name, value in visit.values.items() if name.startswith("question_")))
