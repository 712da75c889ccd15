"""The refunds that wait for the owner, and those that went."""

from __future__ import annotations

from datetime import timedelta

from aiohttp import web

from balcao.brazil.money import format_reais
from balcao.desk.contacts import Contact
from balcao.desk.visit import Routes, Visit
from balcao.skills.suites.skill import REFUNDS_PAGE, Suites
from balcao.storage.bookings import Refund

_DAYS_OF_REFUNDS = 30
routes = Routes()


@routes.get(REFUNDS_PAGE)
def refunds(visit: Visit) -> web.StreamResponse:
    book = visit.app.skill(Suites).refunds
    listed = book.listed(closed_since=visit.now - timedelta(days=_DAYS_OF_REFUNDS))
    return visit.page("suites/refunds", refunds=listed, days=_DAYS_OF_REFUNDS, reason=book.reason_of)


@routes.post(f"{REFUNDS_PAGE}/aprovar", owner=True)
def approve_refund(visit: Visit) -> web.StreamResponse:
    refund = visit.app.skill(Suites).refunds.approve(visit["id"])
    _record(visit, "Aprovou")
    why_not = Contact.of(visit.app, refund.reservation.conversation).why_not_told(visit.app.business())
    news = f"O cliente não recebe aviso: {why_not}." if why_not else "O cliente é avisado quando ela cair."
    return visit.done(f"Devolução de {format_reais(refund.amount)} aprovada. {news}")


@routes.post(f"{REFUNDS_PAGE}/feita", owner=True)
def refund_made_by_hand(visit: Visit) -> web.StreamResponse:
    visit.app.skill(Suites).refunds.made_by_hand(visit["id"])
    _record(visit, "Anotou como feita por fora")
    return visit.done("Anotado como devolvido por fora. Nada foi pedido ao banco.")


@routes.post(f"{REFUNDS_PAGE}/recusar", owner=True)
def decline_refund(visit: Visit) -> web.StreamResponse:
    visit.app.skill(Suites).refunds.decline(visit["id"])
    _record(visit, "Recusou")
    return visit.done("Devolução recusada.")


def _record(visit: Visit, verb: str) -> None:
    with visit.app.database.reading() as session:
        refund = session.get(Refund, visit["id"])
    summary = f"{verb} a devolução de {format_reais(refund.amount)} da reserva {refund.reservation_id}."
    visit.record("refund", summary, refund.reservation.conversation)
