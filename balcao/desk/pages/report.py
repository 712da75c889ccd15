"""The report, and its two spreadsheets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Any

from aiohttp import web

from balcao.desk.contacts import Contact
from balcao.desk.period import Period
from balcao.desk.report import Report, as_csv
from balcao.desk.visit import Routes, Visit, download

_USUAL_DAYS = 30
routes = Routes(owner=True)


@routes.get("/relatorio")
def charts(visit: Visit) -> web.StreamResponse:
    return visit.page("report", report=_report(visit))


@routes.get("/relatorio/atendimentos.csv")
def attendances(visit: Visit) -> web.StreamResponse:
    rows = _attendance_rows(visit, _report(visit), _labels(visit))
    visit.record("export", "Baixou a planilha de atendimentos.")
    return download("atendimentos.csv", as_csv(rows), "text/csv")


@routes.get("/relatorio/pix.csv")
def payments(visit: Visit) -> web.StreamResponse:
    rows = _payment_rows(visit, _report(visit), _labels(visit))
    visit.record("export", "Baixou a planilha de Pix.")
    return download("pix.csv", as_csv(rows), "text/csv")


def _report(visit: Visit) -> Report:
    last = visit.day("ate", visit.now.date())
    period = Period(visit.day("de", last - timedelta(days=_USUAL_DAYS - 1)), last, visit.app.business().zone)
    database, away = visit.app.database, visit.app.business().away
    return Report.of(database, period, visit.now, away, visit.desk.is_demo)


def _labels(visit: Visit) -> Any:
    return visit.desk.templates.get_template("parts/labels.html").module


def _attendance_rows(visit: Visit, report: Report, labels: Any) -> Iterator[Sequence[object]]:
    yield labels.attendance_columns
    for each in report.attendances:
        contact = Contact.of(visit.app, each.conversation)
        yield (
            f"{each.started_at.astimezone(report.period.zone):%d/%m/%Y %H:%M}",
            contact.address,
            labels.channels[contact.channel],
            each.messages,
            labels.outcomes[each.outcome],
            ", ".join(labels.forms.get(form, form) for form in sorted(each.completed)),
            labels.reasons.get(each.handoff, each.handoff or ""),
            labels.stop(*each.stop).unescape() if each.outcome == "abandoned" else "",
            len(each.asked_team),
            each.opening,
        )


def _payment_rows(visit: Visit, report: Report, labels: Any) -> Iterator[Sequence[object]]:
    """The # keeps Excel from reading a code such as 2345E678 as a number."""
    yield labels.payment_columns
    for each in report.payments:
        yield (
            f"{each.charge.paid_at.astimezone(report.period.zone):%d/%m/%Y %H:%M}",
            each.charge.amount_paid,
            f"#{each.id}",
            labels.statuses[each.status],
            each.suite,
            f"{each.starts_at.astimezone(report.period.zone):%d/%m/%Y %H:%M}",
            each.total,
            Contact.of(visit.app, each.conversation).address,
            each.charge.txid,
        )
