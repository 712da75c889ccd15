"""Unanswered questions and wrong replies. Each is taught to an article, new or old."""

from __future__ import annotations

from typing import Any
from urllib.parse import urlencode

from aiohttp import web

from balcao.brazil.text import fold
from balcao.desk.articles import Draft
from balcao.desk.contacts import Contact
from balcao.desk.pages.team_questions import answers_of, ids_in
from balcao.desk.paging import Paged
from balcao.desk.previews import REWRITE, article_instead_of, confirm_the_answer
from balcao.desk.proposals import proposals
from balcao.desk.questions import Group, mark_as_wrong, set_apart, settle, unanswered
from balcao.desk.rendering import element_id
from balcao.desk.subjects import on_the_subject
from balcao.desk.transcript import reply_to
from balcao.desk.visit import Routes, Visit
from balcao.errors import BalcaoError
from balcao.knowledge.articles import Passage
from balcao.knowledge.samples import plain

_IN_A_PAGE, _MOST_WORDINGS, _LONGEST_WORDING = 10, 50, 300
routes = Routes()


@routes.get("/perguntas")
def listing(visit: Visit) -> web.StreamResponse:
    groups = _groups(visit)
    page = Paged.of(groups, visit.page_number, _IN_A_PAGE)
    samples = [group.samples(visit.app) for group in page]
    proposed = proposals(visit.app, visit.desk.shelf)
    return visit.page("questions", groups=page, samples=samples, total=len(groups), proposals=proposed)


@routes.get("/perguntas/artigos")
def choose_an_article(visit: Visit) -> web.StreamResponse:
    group, passages = _group(visit), list(visit.desk.shelf.passages().values())
    found = [each for each in passages if fold(visit["q"]) in fold(each.titled)]
    closest = {each.reference: each for each in (*on_the_subject(found, group.shortest_first[:3]), *found)}
    page = Paged.of(list(closest.values()), visit.page_number)
    return visit.page(
        "teaching", group=group, samples=group.samples(visit.app), passages=page, q=visit["q"], **_whence(visit)
    )


@routes.post("/perguntas/errada")
def mark(visit: Visit) -> web.StreamResponse:
    mark_as_wrong(visit.app, visit["turn"])
    return visit.done(to=f"/corrigir?de={visit['turn']}")


@routes.get("/corrigir")
def correction(visit: Visit) -> web.StreamResponse:
    group, shelf, whence = _group(visit), visit.desk.shelf, _whence(visit)
    if (reply := whence["reply"]) is None:
        raise BalcaoError("Essa mensagem não está mais guardada.")
    sources = (reply.reason.answer or {}).get("sources", []) if reply.reason else []
    files = {name: shelf.title(name) for name in filter(None, map(shelf.file_of, sources))}
    return visit.page("correction", group=group, samples=group.samples(visit.app), files=files, **whence)


@routes.post("/perguntas/responder")
def answer(visit: Visit) -> web.StreamResponse:
    shelf, draft = visit.desk.shelf, Draft(visit["title"], visit["questions"], visit["text"])
    wordings = _wordings(visit["questions"])
    if old := article_instead_of(visit, draft, wordings, wrong=visit["wrong"].split()):
        return _taught(visit, old, wordings)
    shelf.teach(None, wordings)
    title = shelf.title(shelf.create(draft))
    visit.record("article", f"Criou o artigo “{title}”.")
    return _settled(visit, f"Artigo “{title}” criado. A assistente já responde com ele.", draft.as_sent)


@routes.post("/perguntas/exemplo")
def add_to_an_article(visit: Visit) -> web.StreamResponse:
    if (passage := visit.desk.shelf.passages().get(visit["reference"])) is None:
        raise BalcaoError("Escolha um artigo. Se já escolheu, ele não está mais na pasta dos artigos.")
    if not (wordings := _wordings(visit["questions"])):
        raise BalcaoError("Escreva como os clientes perguntam.")
    if "is_shown" not in visit.values:
        confirm_the_answer(visit, passage.answer, "Acrescentar")
    return _taught(visit, passage, wordings)


@routes.post("/perguntas/separar")
def split(visit: Visit) -> web.StreamResponse:
    set_apart(visit.app, visit["turn"])
    return visit.done("Pergunta separada. Ela agora tem o seu próprio cartão.")


@routes.post("/perguntas/ignorar")
def dismiss(visit: Visit) -> web.StreamResponse:
    settle(visit.app, visit["turns"].split(), ids_in(visit["waiting"]))
    return visit.done("Pergunta ignorada. Ela volta à lista se for feita de novo.", to=_afterwards(visit))


def _taught(visit: Visit, passage: Passage, wordings: list[str]) -> web.StreamResponse:
    visit.desk.shelf.teach(passage.reference, wordings)
    visit.record("article", f"Acrescentou perguntas ao artigo “{passage.label}”.")
    done = "Resposta trocada" if visit["choice"] == REWRITE else "Acrescentado"
    return _settled(visit, f"{done}. A assistente já responde a essa pergunta com “{passage.label}”.", passage.answer)


def _settled(visit: Visit, news: str, text: str) -> web.StreamResponse:
    waiting = ids_in(visit["waiting"])
    sent, left = answers_of(visit).send_article(waiting, text)
    settle(visit.app, visit["turns"].split(), waiting)
    if sent:
        news += f" A resposta vai para {_customers(sent)} à espera dela."
    if left:
        news += f" Não foi possível enviá-la a {_customers(left)}: veja em Conversas."
    if visit["tell"] and not sent:
        news += _tell_the_correction(visit, text)
    return visit.done(news, to=_afterwards(visit))


def _tell_the_correction(visit: Visit, text: str) -> str:
    if why_not := Contact.of(visit.app, visit["c"]).why_not_told(visit.app.business()):
        return f" O cliente não recebe a correção: {why_not}."
    with visit.app.database.writing() as session:
        corrected = visit.app.say("correction", answer=text)
        message = visit.app.outbox.add(session, f"correction/{visit.nonce}", visit["c"], corrected)
        message.kind, message.author = "answer", visit.me.name
    return " A correção está a caminho do cliente."


def _afterwards(visit: Visit) -> str | None:
    """A group's own page is gone once it is settled."""
    if visit["c"]:
        return "/testar" if visit["c"] == visit.session.try_out else f"/conversa?{urlencode({'c': visit['c']})}"
    return None if visit.back.partition("?")[0] == "/perguntas" else "/perguntas"


def _whence(visit: Visit) -> dict[str, Any]:
    """The reply that is being corrected, if any."""
    with visit.app.database.reading() as session:
        reply = reply_to(session, visit["de"])
    return {"reply": reply if reply and reply.turn and reply.turn.marked_wrong_at else None}


def _groups(visit: Visit) -> list[Group]:
    passages = visit.desk.shelf.passages().values()
    return unanswered(visit.app, {plain(question) for passage in passages for question in passage.questions})


def _group(visit: Visit) -> Group:
    """The one whose anchor is in the address. With `n`, of several from one message."""
    found = [group for group in _groups(visit) if visit["de"] == group.anchor or visit["de"] in group.turns]
    if not found:
        raise BalcaoError("Essa pergunta já saiu da lista.")
    return next((group for group in found if element_id(group.shortest_first[0]) == visit["n"]), found[0])


def _wordings(written: str) -> list[str]:
    wordings = list(dict.fromkeys(" ".join(line.split()) for line in written.splitlines() if line.strip()))
    if len(wordings) > _MOST_WORDINGS or any(len(each) > _LONGEST_WORDING for each in wordings):
        raise BalcaoError(f"Escreva até {_MOST_WORDINGS} perguntas, cada uma com até {_LONGEST_WORDING} caracteres.")
    return wordings


def _customers(count: int) -> str:
    return "1 cliente" if count == 1 else f"{count} clientes"
