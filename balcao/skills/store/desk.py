"""The page of checkout links, and a customer's purchases and orders."""

from __future__ import annotations

from datetime import timedelta

from aiohttp import web
from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.brazil.money import format_reais
from balcao.desk.paging import paged
from balcao.desk.period import Period
from balcao.desk.skills import MOST_RECORDS, Record, SkillDesk
from balcao.desk.visit import Routes, Visit
from balcao.skills.store.tables import WITH_A_LINK, Checkout
from balcao.storage.desk import Step

routes = Routes()
_NUMBER = Step.__table__.c.changes["order_told.number"].as_string()
_COLUMNS = Checkout.__table__.c
_TAGS = {
    "created": ("link enviado", "good"),
    "closed": ("concluído ou apagado na Nuvemshop", ""),
    "withdrawn": ("link trocado ou cancelado", ""),
    "sending": ("criando o link", "warn"),
    "unknown": ("confira na Nuvemshop se foi criado", "bad"),
    "failed": ("a Nuvemshop não criou o link", "bad"),
}


@routes.get("/compras")
def checkouts(visit: Visit) -> web.StreamResponse:
    day, one_day = visit.day("dia", visit.now.date()), timedelta(days=1)
    of_the_day = Period(day, day, visit.app.business().zone).holds(_COLUMNS.sent_at)
    newest_first = select(Checkout).where(of_the_day).order_by(_COLUMNS.sent_at.desc(), _COLUMNS.id)
    with visit.app.database.reading() as session:
        found = paged(session, newest_first, visit.page_number)
        totals = session.scalars(select(_COLUMNS.total).where(of_the_day, _COLUMNS.status.in_(WITH_A_LINK))).all()
    days = {"day": day, "before": day - one_day, "after": day + one_day}
    return visit.page("store/checkouts", 200, **days, checkouts=found, totals=totals, tags=_TAGS)


def _records(visit: Visit, session: Session, conversation: str) -> list[Record]:
    own = select(Checkout).filter_by(conversation=conversation).order_by(_COLUMNS.sent_at.desc()).limit(MOST_RECORDS)
    purchases = (_purchase(visit, each) for each in session.scalars(own))
    return [*purchases, *_orders(visit, session, conversation)][:MOST_RECORDS]


def _purchase(visit: Visit, checkout: Checkout) -> Record:
    details = [f"{line['quantity']}x {line['name']}" for line in checkout.terms["lines"]]
    at = checkout.sent_at.astimezone(visit.now.tzinfo)
    known_as = f"rascunho {checkout.number}" if checkout.number else f"referência {checkout.id}"
    details.append(f"{at:%d/%m/%Y %H:%M} · {known_as}")
    title = f"Compra de {format_reais(checkout.total)}"
    return Record(title, details, *_TAGS[checkout.status], f"/compras?dia={at.date()}")


def _orders(visit: Visit, session: Session, conversation: str) -> list[Record]:
    """The orders that the customer proved to be theirs. How each stands now is in the store."""
    told = select(_NUMBER, Step.ran_at).where(Step.conversation == conversation, _NUMBER.is_not(None))
    asked_at = dict(session.execute(told.order_by(Step.ran_at)).all())
    newest = sorted(asked_at, key=asked_at.__getitem__, reverse=True)[:MOST_RECORDS]
    zone = visit.now.tzinfo
    return [
        Record(f"Pedido {each}", [f"Consultado em {asked_at[each].astimezone(zone):%d/%m %H:%M}"]) for each in newest
    ]


DESK = SkillDesk(records=_records, routes=routes, work_tabs=[("/compras", "Compras")])
