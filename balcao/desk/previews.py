"""Before an article is written, its answer is shown as the customer will get it, beside any other on its subject."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from balcao.desk.articles import Draft
from balcao.desk.subjects import on_the_subject
from balcao.desk.visit import Visit
from balcao.knowledge.articles import Passage

USE, REWRITE = "add", "rewrite"
_LONGEST_QUOTE, _WORDINGS_COMPARED = 300, 3


def confirm_the_answer(visit: Visit, text: str, button: str) -> None:
    visit.confirm("O cliente vai receber assim:", [], button, preview=text)


def article_instead_of(visit: Visit, draft: Draft, asked: Sequence[str], wrong: Collection[str] = ()) -> Passage | None:
    """None once a new article is agreed to. Or else the old one that was chosen, rewritten if the owner said so.

    `asked` are the questions that wait for it, and `wrong` the articles that were said to answer them badly.
    """
    shelf, text = visit.desk.shelf, draft.as_sent
    passages, wordings = shelf.passages().values(), draft.questions.splitlines()[:_WORDINGS_COMPARED]
    alike = (each for each in on_the_subject(passages, wordings) if each.reference not in wrong)
    twin = next(iter(on_the_subject(passages, [draft.title])), None) or next(alike, None)
    if twin is None:
        confirm_the_answer(visit, text, "Criar o artigo")
        return None
    choices = {USE: "Usar o que já existe"} if asked and twin.reference not in wrong else {}
    if visit.me.is_owner and shelf.can_rewrite(twin.reference):
        choices[REWRITE] = "Trocar a resposta dele"
    question = f"O artigo “{twin.label}” parece ser do mesmo assunto. Dois podem deixar a assistente em dúvida."
    details = [f"Ele responde: {twin.answer[:_LONGEST_QUOTE]}", "Com o seu texto, o cliente recebe:"]
    visit.confirm(question, details, "Criar outro", preview=text, **choices)
    if visit["choice"] not in choices:
        return None
    if visit["choice"] == REWRITE:
        shelf.rewrite(twin.reference, draft)
        visit.record("article", f"Alterou o artigo “{twin.label}”.")
    return shelf.passages()[twin.reference]
