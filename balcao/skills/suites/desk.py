"""A day's reservations, payments and blocks, the refunds, and what the report counts as a sale."""

from __future__ import annotations

from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from aiohttp import web
from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.brazil.money import format_reais, parse_reais
from balcao.desk.contacts import Contact
from balcao.desk.period import Period
from balcao.desk.skills import SkillDesk
from balcao.desk.visit import Routes, Visit
from balcao.errors import BalcaoError
from balcao.skills.suites.pages import customer, feeds, prices
from balcao.skills.suites.skill import REFUNDS_PAGE, Suites
from balcao.storage.desk import Block
from balcao.storage.tables import Charge, Refund, Reservation

_SHOWN = ("held", "confirmed", "review", "voided", "called_off")
_DAYS_OF_REFUNDS = 30
_MOST_UNITS, _LONGEST_NOTE = 999, 200
routes = Routes()


def _day(visit: Visit, session: Session, day: Period) -> dict[str, Any]:
    stays = select(Reservation).where(Reservation.__table__.c.status.in_(_SHOWN))
    stays = stays.where(Reservation.starts_at < day.end, Reservation.ends_at > day.start)
    blocks = select(Block).where(Block.ends_at > min(day.start, visit.now)).order_by(Block.starts_at, Block.id)
    return {
        "stays": session.scalars(stays.order_by(Reservation.starts_at, Reservation.quoted_at)).all(),
        "in_review": visit.app.skill(Suites).calendar.in_review(),
        "payments": day.payments(session),
        "blocks": session.scalars(blocks).all(),
    }


@routes.post("/reservas/bloquear")
def block(visit: Visit) -> web.StreamResponse:
    units = int(visit["units"]) if visit["units"].isdecimal() and len(visit["units"]) <= 4 else 0
    if not 1 <= units <= _MOST_UNITS:
        raise BalcaoError(f"Escreva quantas unidades bloquear, de 1 a {_MOST_UNITS}.")
    span = {"starts_at": visit.moment("starts_at"), "ends_at": visit.moment("ends_at")}
    wanted = Block(
        id=visit["nonce"][:32], suite=visit["suite"], units=units, note=visit["note"][:_LONGEST_NOTE], **span
    )
    visit.app.skill(Suites).calendar.block(wanted)
    return visit.done("Bloqueio feito. A assistente já não oferece essas unidades.")


@routes.post("/reservas/desbloquear")
def unblock(visit: Visit) -> web.StreamResponse:
    visit.app.skill(Suites).calendar.unblock(visit["id"])
    return visit.done("Bloqueio desfeito.")


@routes.post("/reservas/confirmar")
def confirm(visit: Visit) -> web.StreamResponse:
    reservation = visit.app.skill(Suites).calendar.confirm(visit["id"])
    owed = _next_step(visit, sum((each.amount for each in reservation.refunds if each.reason == "excess"), Decimal(0)))
    told = " O aviso ao cliente está a caminho." * Contact.of(visit.app, reservation.conversation).is_known
    visit.record("booking", f"Confirmou a reserva {reservation.id}, que estava em análise.", reservation.conversation)
    return visit.done(f"Reserva confirmada.{told}{owed}")


@routes.post("/reservas/cancelar")
def void(visit: Visit) -> web.StreamResponse:
    try:
        wanted = parse_reais(visit["refund"]) if "refund" in visit.values else None
    except ValueError:
        raise BalcaoError("Nada foi cancelado. Escreva quanto devolver, como 150,00, ou 0.") from None
    refund = visit.app.skill(Suites).calendar.void(visit["id"], wanted)
    visit.record("cancellation", f"Cancelou a reserva {visit['id']}, com devolução de {format_reais(refund)}.")
    return visit.done(f"Reserva cancelada.{_next_step(visit, refund)}")


def _next_step(visit: Visit, refund: Decimal) -> str:
    if refund and visit.app.skill(Suites).refunds.are_automatic:
        return f" A devolução de {format_reais(refund)} está indo ao banco."
    return f" Falta devolver {format_reais(refund)}: aprove em Devoluções." if refund else ""


@routes.get(REFUNDS_PAGE)
def refunds(visit: Visit) -> web.StreamResponse:
    book = visit.app.skill(Suites).refunds
    listed = book.listed(closed_since=visit.now - timedelta(days=_DAYS_OF_REFUNDS))
    return visit.page("suites/refunds", refunds=listed, days=_DAYS_OF_REFUNDS, reason=book.reason_of)


@routes.post(f"{REFUNDS_PAGE}/aprovar", owner=True)
def approve_refund(visit: Visit) -> web.StreamResponse:
    refund = visit.app.skill(Suites).refunds.approve(visit["id"])
    _record(visit, "Aprovou")
    return visit.done(f"Devolução de {format_reais(refund.amount)} aprovada. O cliente é avisado quando ela cair.")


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


def _completed(since: datetime) -> Any:
    quoted = select(Reservation.conversation, Reservation.quoted_at).where(Reservation.quoted_at >= since)
    return quoted.where(Reservation.__table__.c.confirmed_at.is_not(None))


def _unpaid(session: Session, since: datetime) -> list[tuple[str, datetime, datetime]]:
    charged = select(Reservation).join(Charge).where(Reservation.quoted_at >= since)
    unpaid = session.scalars(charged.where(Reservation.__table__.c.status.in_(("held", "expired"))))
    return [(each.conversation, each.quoted_at, each.held_until) for each in unpaid]


DESK = SkillDesk(
    "suite_form",
    _completed,
    _unpaid,
    day=_day,
    records=customer.records,
    with_code=customer.with_code,
    routes=[*routes, *prices.routes, *feeds.routes],
    work_tabs=[(REFUNDS_PAGE, "Devoluções")],
    settings_tabs=[(prices.PATH, "Preços")],
)
