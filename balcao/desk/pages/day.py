"""What is booked for a day, in each skill that books."""

from __future__ import annotations

from datetime import timedelta

from aiohttp import web

from balcao.desk.period import Period
from balcao.desk.skills import enabled_desks
from balcao.desk.visit import Routes, Visit

routes = Routes()


@routes.get("/reservas")
def bookings(visit: Visit) -> web.StreamResponse:
    day, business = visit.day("dia", visit.now.date()), visit.app.business()
    period, before, after = Period(day, day, business.zone), day - timedelta(days=1), day + timedelta(days=1)
    readers = {skill: desk.day for skill, desk in enabled_desks(business).items() if desk.day}
    with visit.app.database.reading() as session:
        values = {name: value for read in readers.values() for name, value in read(visit, session, period).items()}
        return visit.page("bookings", day=day, before=before, after=after, skills=list(readers), **values)
