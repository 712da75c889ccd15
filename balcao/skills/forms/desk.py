"""The page of requests, and a customer's own."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from aiohttp import web
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from balcao.desk.contacts import Contact
from balcao.desk.paging import paged
from balcao.desk.skills import MOST_RECORDS, Record, SkillDesk
from balcao.desk.visit import Routes, Visit
from balcao.errors import BalcaoError
from balcao.skills.forms.skill import Forms
from balcao.skills.forms.tables import PROTOCOL_LENGTH, Request

_COLUMNS = Request.__table__.c
_UNSENT = _COLUMNS.delivery.in_(("waiting", "failed"))
_DELIVERIES = {
    "none": ("com a equipe", ""),
    "waiting": ("webhook: tentando", "warn"),
    "delivered": ("webhook: entregue", "good"),
    "failed": ("webhook: falhou", "bad"),
}

routes = Routes()


@routes.get("/solicitacoes")
def listing(visit: Visit) -> web.StreamResponse:
    """Those that have not reached their webhook come first."""
    form, protocol = visit["formulario"], visit["protocolo"]
    query = select(Request).where(_COLUMNS.id.startswith(protocol.lower(), autoescape=True))
    query = query.filter_by(form=form) if form else query
    query = query.order_by(_UNSENT.desc(), _COLUMNS.accepted_at.desc(), _COLUMNS.id)
    with visit.app.database.reading() as session:
        requests = paged(session, query, visit.page_number)
        titles = dict(session.execute(select(Request.form, Request.title).distinct().order_by(Request.title)).all())
    shown = {"requests": requests, "titles": titles, "deliveries": _DELIVERIES}
    return visit.page("forms/requests", 200, **shown, form=form, protocol=protocol)


@routes.post("/solicitacoes/repetir")
def try_again(visit: Visit) -> web.StreamResponse:
    request = visit.app.database.first(Request, id=visit["id"])
    if not (request and visit.app.skill(Forms).sender.try_again(request.id)):
        raise BalcaoError("Essa solicitação já foi entregue, ou foi apagada.")
    why_not = Contact.of(visit.app, request.conversation).why_not_told(visit.app.business())
    news = f"O cliente não recebe aviso: {why_not}." if why_not else "Se der certo, o cliente é avisado."
    return visit.done(f"Nova tentativa pedida. {news}")


def _records(visit: Visit, session: Session, conversation: str) -> Iterator[Record]:
    own = select(Request).filter_by(conversation=conversation).order_by(_COLUMNS.accepted_at.desc())
    for request in session.scalars(own.limit(MOST_RECORDS)):
        lines, (status, tone) = visit.app.skill(Forms).sender.lines(request.answers), _DELIVERIES[request.delivery]
        page = f"/solicitacoes?protocolo={request.protocol}"
        yield Record(f"{request.title} · {request.protocol}", lines, status, tone, page)


def _with_code(code: str) -> Any:
    return select(_COLUMNS.conversation).where(func.substr(_COLUMNS.id, 1, PROTOCOL_LENGTH) == code.lower())


DESK = SkillDesk(
    records=_records,
    with_code=_with_code,
    routes=routes,
    work_tabs=[("/solicitacoes", "Solicitações")],
)
