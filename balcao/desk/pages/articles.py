"""List, write, edit and delete articles."""

from __future__ import annotations

from dataclasses import asdict

from aiohttp import web

from balcao.desk.articles import EDITABLE, Draft, NoSuchArticle, title_of
from balcao.desk.paging import Paged
from balcao.desk.previews import article_instead_of, confirm_the_answer
from balcao.desk.sessions import Flash
from balcao.desk.visit import Routes, Visit
from balcao.owner_files import ChangedMeanwhile

_IN_A_PAGE = 100
routes = Routes()


@routes.get("/artigos")
def listing(visit: Visit) -> web.StreamResponse:
    files, faults = visit.desk.shelf.listing()
    editable = {name for name in files if name.lower().endswith(EDITABLE) and visit.me.is_owner}
    listed = [(name, title_of(name, articles), articles) for name, articles in files.items() if articles]
    shown = Paged.of(listed, visit.page_number, _IN_A_PAGE)
    return visit.page("articles", files=shown, total=len(listed), faults=faults, editable=editable)


@routes.get("/artigo", owner=True)
def form(visit: Visit) -> web.StreamResponse:
    if not (name := visit["nome"]):
        return visit.page("article", name="", title="Novo artigo", version="", source="", draft=Draft("", "", ""))
    source, version = visit.desk.shelf.read(name)
    title, draft = visit.desk.shelf.title(name), Draft.of(source) if name.endswith(".md") else None
    return visit.page("article", name=name, version=version, source=source, title=title, draft=draft)


@routes.post("/artigo", owner=True)
def save(visit: Visit) -> web.StreamResponse:
    shelf, draft = visit.desk.shelf, Draft(visit["title"], visit["questions"], visit["text"])
    if name := visit["name"]:
        try:
            _change(visit, name, draft)
        except NoSuchArticle:
            return _as_a_new_article(visit, draft)
        except ChangedMeanwhile:
            return _beside_the_other_version(visit, name)
    elif old := article_instead_of(visit, draft, asked=()):
        return visit.done(f"A resposta de “{old.label}” foi trocada. A assistente já responde assim.", to="/artigos")
    else:
        name = shelf.create(draft)
    visit.record("article", f"{'Alterou' if visit['name'] else 'Criou'} o artigo “{shelf.title(name)}”.")
    return visit.done(f"“{shelf.title(name)}” foi salvo. A assistente já responde com ele.", to="/artigos")


def _change(visit: Visit, name: str, draft: Draft) -> None:
    """A new answer is shown first, unless someone else's change is about to refuse it."""
    shelf, is_a_file = visit.desk.shelf, "source" in visit.values
    source, version = shelf.read(name)
    if not is_a_file and version == visit["version"] and (old := Draft.of(source)) and old.text != draft.text:
        confirm_the_answer(visit, draft.as_sent, "Confirmar e salvar")
    shelf.replace(name, visit["version"], visit["source"] if is_a_file else draft.markdown())


def _as_a_new_article(visit: Visit, draft: Draft) -> web.Response:
    text = "Esse artigo não está na pasta: alguém o apagou. Nada foi salvo, e seu texto está aqui para criá-lo de novo."
    return visit.redirect(Flash(text, is_error=True, typed=asdict(draft), lost=visit["source"]), to="/artigo")


def _beside_the_other_version(visit: Visit, name: str) -> web.Response:
    source, version = visit.desk.shelf.read(name)
    theirs = Draft.of(source) if name.endswith(".md") else None
    text = "Alguém alterou esse artigo antes de você, e nada foi salvo. Se salvar de novo, seu texto substitui este:"
    details = list(filter(None, asdict(theirs).values())) if theirs else [source]
    return visit.redirect(Flash(text, is_error=True, details=details, typed=visit.typed | {"version": version}))


@routes.post("/artigo/apagar", owner=True)
def delete(visit: Visit) -> web.StreamResponse:
    title = visit.desk.shelf.title(visit["name"])
    visit.desk.shelf.delete(visit["name"], visit["version"])
    visit.record("article", f"Apagou o artigo “{title}”.")
    return visit.done(f"“{title}” foi apagado.", to="/artigos")
