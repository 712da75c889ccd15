"""The day's outings, and a customer's."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from sqlalchemy import String, cast, select
from sqlalchemy.orm import Session

from balcao.brazil.money import format_reais
from balcao.desk.period import Period
from balcao.desk.skills import MOST_RECORDS, Record, SkillDesk
from balcao.desk.visit import Visit
from balcao.skills.experiences.bookings import order_in
from balcao.skills.experiences.tables import ExperienceBooking

_BOOKED = ExperienceBooking.__table__.c
_SENT = ("created", "unknown")


def _day(_visit: Visit, session: Session, day: Period) -> dict[str, Any]:
    sent = select(ExperienceBooking).where(
        _BOOKED.status.in_(_SENT), _BOOKED.terms["day"].as_string() == str(day.first)
    )
    in_order = sent.order_by(_BOOKED.terms["time"].as_string().nulls_first(), _BOOKED.sent_at)
    return {"outings": session.scalars(in_order).all()}


def _records(_visit: Visit, session: Session, conversation: str) -> Iterator[Record]:
    sent = select(ExperienceBooking).where(_BOOKED.conversation == conversation, _BOOKED.status.in_(_SENT))
    for each in session.scalars(sent.order_by(_BOOKED.quoted_at.desc()).limit(MOST_RECORDS)):
        order = order_in(each)
        details = [f"{order.day:%d/%m/%Y} {each.terms.get('time') or ''}", f"Total {format_reais(each.total)}"]
        state = (f"nº {each.number} na iFriend", "good") if each.status == "created" else ("Confira na iFriend", "bad")
        yield Record(f"Passeio: {order.experience.name}", details, *state, f"/reservas?dia={order.day}")


def _with_code(code: str) -> Any:
    return select(_BOOKED.conversation).where(cast(_BOOKED.number, String) == code)


DESK = SkillDesk(day=_day, records=_records, with_code=_with_code)
