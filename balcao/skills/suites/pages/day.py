"""A day's arrivals, guests and departures, the week's occupancy, and blocks."""

from __future__ import annotations

from datetime import date, datetime, time, timedelta
from typing import Any

from aiohttp import web
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from balcao.business import Business, Suite
from balcao.desk.paging import paged
from balcao.desk.period import Period
from balcao.desk.visit import Routes, Visit
from balcao.errors import BalcaoError
from balcao.skills.suites.availability import Availability
from balcao.skills.suites.skill import Suites
from balcao.storage.bookings import Charge, Reservation
from balcao.storage.desk import Block

_STAY = Reservation.__table__.c
_DAY, _WEEK = timedelta(days=1), 7
_AFTERNOON, _NOON = time(14), time(12)
_MOST_UNITS, _LONGEST_NOTE = 999, 200
routes = Routes()


def values_of(visit: Visit, session: Session, day: Period) -> dict[str, Any]:
    """All the lists turn their pages together."""
    now, business = visit.now, visit.app.business()
    is_today = day.start <= now < day.end
    touches = (_STAY.starts_at < day.end) & (_STAY.ends_at > day.start)
    since, until = (now, now) if is_today else (day.start, day.end)
    is_sold = touches & (_STAY.status == "confirmed")
    wanted = {
        "review": (_STAY.status == "review", _STAY.starts_at),
        "arrivals": (_STAY.status.in_(("confirmed", "held")) & day.holds(_STAY.starts_at), _STAY.starts_at),
        "staying": (is_sold & (_STAY.starts_at <= since) & (_STAY.ends_at > until), _STAY.ends_at),
        "departures": (is_sold & (_STAY.ends_at <= day.end) & (_STAY.starts_at < max(day.start, now)), _STAY.ends_at),
        "cancelled": (touches & _STAY.status.in_(("voided", "called_off")), _STAY.starts_at),
    }
    queries = {
        name: select(Reservation).where(which).order_by(order, _STAY.id) for name, (which, order) in wanted.items()
    }
    blocks = select(Block).where(Block.ends_at > min(day.start, now)).order_by(Block.starts_at, Block.id)
    lists = {
        name: paged(session, query, visit.page_number)
        for name, query in (queries | {"payments": day.payments, "blocks": blocks}).items()
    }
    received = select(func.sum(Charge.amount_paid)).where(day.holds(Charge.paid_at))
    return {
        "lists": lists,
        "totals": {name: session.scalar(select(func.count()).where(which)) for name, (which, _) in wanted.items()},
        "longest": max(lists.values(), key=lambda page: page.has_more),
        "received": session.scalar(received),
        "night": _whole_night(day.first, business),
        "why_in_review": visit.app.skill(Suites).describe.why_in_review,
    }


def _whole_night(day: date, business: Business) -> tuple[datetime, datetime]:
    """From the earliest check-in to the next day's latest check-out."""
    nightly = [suite.nightly for suite in business.suites if suite.nightly]
    first = min((each.check_in for each in nightly), default=_AFTERNOON)
    last = max((each.check_out for each in nightly), default=_NOON)
    return datetime.combine(day, first, business.zone), datetime.combine(day + _DAY, last, business.zone)


@routes.get("/reservas/ocupacao")
def occupancy(visit: Visit) -> web.StreamResponse:
    first, business = visit.day("dia", visit.now.date()), visit.app.business()
    days = [first + number * _DAY for number in range(_WEEK)]
    with visit.app.database.reading() as session:
        availability = Availability(session, business, visit.now)
        free = [
            (suite, availability.free_in_each(suite, [_span(day, suite, business) for day in days]))
            for suite in business.suites
        ]
    return visit.page("suites/occupancy", days=days, free=free, before=first - _WEEK * _DAY, after=first + _WEEK * _DAY)


def _span(day: date, suite: Suite, business: Business) -> tuple[datetime, datetime]:
    """The night that begins on that day, or the day as the price list counts it."""
    first, last = (
        (suite.nightly.check_in, suite.nightly.check_out) if suite.nightly else [business.booking.day_starts] * 2
    )
    return datetime.combine(day, first, business.zone), datetime.combine(day + _DAY, last, business.zone)


@routes.post("/reservas/bloquear")
def block(visit: Visit) -> web.StreamResponse:
    if not 1 <= (units := visit.number("units") or 0) <= _MOST_UNITS:
        raise BalcaoError(f"Escreva quantas unidades bloquear, de 1 a {_MOST_UNITS}.")
    span = {"starts_at": visit.moment("starts_at"), "ends_at": visit.moment("ends_at")}
    wanted = Block(id=visit.nonce, suite=visit["suite"], units=units, note=visit["note"][:_LONGEST_NOTE], **span)
    visit.app.skill(Suites).calendar.block(wanted)
    return visit.done("Bloqueio feito. A assistente já não oferece essas unidades.")


@routes.post("/reservas/desbloquear")
def unblock(visit: Visit) -> web.StreamResponse:
    visit.app.skill(Suites).calendar.unblock(visit["id"])
    return visit.done("Bloqueio desfeito.")
