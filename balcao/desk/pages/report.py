"""The report, and its two spreadsheets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Any

from aiohttp import web
from sqlalchemy import select

from balcao.desk.contacts import Contact, address_of
from balcao.desk.period import Period
from balcao.desk.report import Report, attendances
from balcao.desk.spreadsheets import as_csv
from balcao.desk.visit import Routes, Visit, download
from balcao.storage.messaging import Thread

_USUAL_DAYS = 30
_EXPORTED = (
    *("started_at", "conversation", "channel", "messages", "outcome", "completed"),
    *("handoffs", "stop_form", "stop_step", "questions", "opening"),
)
routes = Routes(owner=True)


@routes.get("/relatorio")
def charts(visit: Visit) -> web.StreamResponse:
    period = _period(visit)
    counted = _counted(visit, period)
    with visit.app.database.reading() as session:
        return visit.page("report", report=Report.of(session, period, counted))


@routes.get("/relatorio/atendimentos.csv")
def attendances_as_csv(visit: Visit) -> web.StreamResponse:
    content = as_csv(_attendance_rows(visit, _period(visit), _labels(visit)))
    visit.record("export", "Baixou a planilha de atendimentos.")
    return download("atendimentos.csv", content, "text/csv")


@routes.get("/relatorio/pix.csv")
def payments_as_csv(visit: Visit) -> web.StreamResponse:
    content = as_csv(_payment_rows(visit, _period(visit), _labels(visit)))
    visit.record("export", "Baixou a planilha de Pix.")
    return download("pix.csv", content, "text/csv")


def _period(visit: Visit) -> Period:
    last = visit.day("ate", visit.now.date())
    return Period(visit.day("de", last - timedelta(days=_USUAL_DAYS - 1)), last, visit.app.business().zone)


def _counted(visit: Visit, period: Period) -> Any:
    visit.app.attendances.catch_up()
    return attendances(period, visit.now, visit.app.business().away, with_try_outs=visit.desk.is_demo)


def _labels(visit: Visit) -> Any:
    return visit.desk.templates.get_template("parts/labels.html").module


def _attendance_rows(visit: Visit, period: Period, labels: Any) -> Iterator[Sequence[object]]:
    yield labels.attendance_columns
    counted = _counted(visit, period).subquery()
    with_phones = select(*(counted.c[name] for name in _EXPORTED), Thread.phone).outerjoin(
        Thread, Thread.conversation == counted.c.conversation
    )
    with visit.app.database.reading() as session:
        rows = session.execute(with_phones.order_by(counted.c.started_at)).all()
    stops = {stop: labels.stop(*stop).unescape() for stop in {(each.stop_form, each.stop_step) for each in rows}}
    for each in rows:
        yield (
            f"{each.started_at.astimezone(period.zone):%d/%m/%Y %H:%M}",
            address_of(each.conversation, each.phone),
            labels.channels[each.channel],
            each.messages,
            labels.outcomes[each.outcome],
            ", ".join(labels.forms.get(form, form) for form in each.completed.split()),
            ", ".join(labels.reasons[reason] for reason in each.handoffs.split()),
            stops[each.stop_form, each.stop_step] if each.outcome == "abandoned" else "",
            len(each.questions.split()),
            each.opening,
        )


def _payment_rows(visit: Visit, period: Period, labels: Any) -> Iterator[Sequence[object]]:
    """The # keeps Excel from reading a code such as 2345E678 as a number."""
    yield labels.payment_columns
    with visit.app.database.reading() as session:
        paid = session.scalars(period.payments).all()
    for each in paid:
        yield (
            f"{each.charge.paid_at.astimezone(period.zone):%d/%m/%Y %H:%M}",
            each.charge.amount_paid,
            f"#{each.id}",
            labels.statuses[each.status],
            each.suite,
            f"{each.starts_at.astimezone(period.zone):%d/%m/%Y %H:%M}",
            each.total,
            Contact.of(visit.app, each.conversation).address,
            each.charge.txid,
            each.refunded,
        )
