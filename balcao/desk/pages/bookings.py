"""A day's reservations, payments and blocks."""

from __future__ import annotations

from datetime import timedelta

from aiohttp import web
from sqlalchemy import select

from balcao.brazil.money import format_reais
from balcao.desk.bookings import Calendar
from balcao.desk.contacts import Contact
from balcao.desk.period import Period
from balcao.desk.visit import Routes, Visit
from balcao.errors import BalcaoError
from balcao.skills.experiences.tables import ExperienceBooking
from balcao.storage.desk import Block
from balcao.storage.tables import Reservation

_SHOWN = ("held", "confirmed", "review", "voided")
_SENT = ("created", "unknown")
_MOST_UNITS, _LONGEST_NOTE = 999, 200
routes = Routes()


@routes.get("/reservas")
async def day(visit: Visit) -> web.StreamResponse:
    day = visit.day("dia", visit.now.date())
    period = Period(day, day, visit.app.business().zone)
    stays = select(Reservation).where(Reservation.__table__.c.status.in_(_SHOWN))
    stays = stays.order_by(Reservation.starts_at, Reservation.quoted_at)
    blocks = select(Block).where(Block.ends_at > min(period.start, visit.now)).order_by(Block.starts_at, Block.id)
    booked = ExperienceBooking.__table__.c
    outings = select(ExperienceBooking).where(booked.status.in_(_SENT), booked.terms["day"].as_string() == str(day))
    with visit.app.database.reading() as session:
        during = stays.where(Reservation.starts_at < period.end, Reservation.ends_at > period.start)
        return visit.page(
            "bookings",
            day=day,
            before=day - timedelta(days=1),
            after=day + timedelta(days=1),
            stays=session.scalars(during).all(),
            outings=session.scalars(
                outings.order_by(booked.terms["time"].as_string().nulls_first(), booked.sent_at)
            ).all(),
            in_review=Calendar(visit.app).in_review(),
            payments=period.payments(session),
            blocks=session.scalars(blocks).all(),
        )


@routes.post("/reservas/bloquear")
async def block(visit: Visit) -> web.StreamResponse:
    units = int(visit["units"]) if visit["units"].isdecimal() and len(visit["units"]) <= 4 else 0
    if not 1 <= units <= _MOST_UNITS:
        raise BalcaoError(f"Escreva quantas unidades bloquear, de 1 a {_MOST_UNITS}.")
    span = {"starts_at": visit.moment("starts_at"), "ends_at": visit.moment("ends_at")}
    wanted = Block(
        id=visit["nonce"][:32], suite=visit["suite"], units=units, note=visit["note"][:_LONGEST_NOTE], **span
    )
    Calendar(visit.app).block(wanted)
    return visit.done("Bloqueio feito. A assistente já não oferece essas unidades.")


@routes.post("/reservas/desbloquear")
async def unblock(visit: Visit) -> web.StreamResponse:
    Calendar(visit.app).unblock(visit["id"])
    return visit.done("Bloqueio desfeito.")


@routes.post("/reservas/confirmar")
async def confirm(visit: Visit) -> web.StreamResponse:
    reservation = Calendar(visit.app).confirm(visit["id"])
    owed = f" Falta devolver {format_reais(-reservation.balance)}, que ficam nas pendências." * (
        reservation.balance < 0
    )
    told = " O aviso ao cliente está a caminho." * Contact.of(visit.app, reservation.conversation).is_known
    return visit.done(f"Reserva confirmada.{told}{owed}")


@routes.post("/reservas/cancelar")
async def void(visit: Visit) -> web.StreamResponse:
    Calendar(visit.app).void(visit["id"])
    return visit.done("Reserva cancelada. O Balcão não devolve o Pix: a devolução fica nas pendências, em Conversas.")
