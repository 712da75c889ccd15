"""The page of requests, and what the report counts as one."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from aiohttp import web
from sqlalchemy import select

from balcao.desk.skills import SkillDesk
from balcao.desk.visit import Routes, Visit
from balcao.errors import BalcaoError
from balcao.skills.forms.draft import FORM
from balcao.skills.forms.skill import Forms
from balcao.skills.forms.tables import Request

PER_PAGE = 30
_COLUMNS = Request.__table__.c
_UNSENT = _COLUMNS.delivery.in_(("waiting", "failed"))

routes = Routes()


@routes.get("/solicitacoes")
async def listing(visit: Visit) -> web.StreamResponse:
    """Those that have not reached their webhook come first."""
    page = int(visit["pagina"]) if visit["pagina"].isdecimal() and len(visit["pagina"]) < 7 else 1
    page, form, protocol = max(page, 1), visit["formulario"], visit["protocolo"].lower()
    query = select(Request).where(_COLUMNS.id.startswith(protocol, autoescape=True))
    query = query.filter_by(form=form) if form else query
    query = query.order_by(_UNSENT.desc(), _COLUMNS.accepted_at.desc(), _COLUMNS.id)
    with visit.app.database.reading() as session:
        requests = session.scalars(query.offset((page - 1) * PER_PAGE).limit(PER_PAGE + 1)).all()
        titles = dict(session.execute(select(Request.form, Request.title).distinct().order_by(Request.title)).all())
    shown = {"requests": requests[:PER_PAGE], "has_more": len(requests) > PER_PAGE, "titles": titles}
    return visit.page("forms/requests", 200, **shown, number=page, form=form, protocol=visit["protocolo"])


@routes.post("/solicitacoes/repetir")
async def try_again(visit: Visit) -> web.StreamResponse:
    if not visit.app.skill(Forms).sender.try_again(visit["id"]):
        raise BalcaoError("Essa solicitação já foi entregue, ou foi apagada.")
    return visit.done("Nova tentativa pedida. Se der certo, o cliente é avisado.")


def _completed(since: datetime) -> Any:
    has_arrived = _COLUMNS.is_with_the_team | (_COLUMNS.delivery == "delivered")
    return select(_COLUMNS.conversation, _COLUMNS.accepted_at).where(_COLUMNS.accepted_at >= since, has_arrived)


DESK = SkillDesk(FORM, _completed, routes=routes, work_tabs=[("/solicitacoes", "Solicitações")])
