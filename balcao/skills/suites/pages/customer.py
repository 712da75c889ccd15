"""A customer's bookings, beside their conversation, and finding the customer by a booking's code."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from sqlalchemy import false, select
from sqlalchemy.orm import Session

from balcao.brazil.money import format_reais
from balcao.desk.skills import MOST_RECORDS, Record
from balcao.desk.visit import Visit
from balcao.storage.tables import Reservation

_BOOKED = Reservation.__table__.c
_TONES = {"confirmed": "good", "held": "warn", "review": "bad"}
_SHORTEST_PART = 5  # of a code. Fewer letters would be found in many by chance.


def records(visit: Visit, session: Session, conversation: str) -> Iterator[Record]:
    statuses = vars(visit.desk.templates.get_template("parts/labels.html").module)["statuses"]
    own = select(Reservation).where(_BOOKED.conversation == conversation, _BOOKED.status.in_(statuses))
    for each in session.scalars(own.order_by(_BOOKED.quoted_at.desc()).limit(MOST_RECORDS)):
        start, end = (moment.astimezone(visit.now.tzinfo) for moment in (each.starts_at, each.ends_at))
        amounts = {"Total": each.total, "pago": each.on_account + each.refunded, "devolução de": each.refunded}
        amounts |= {"na chegada": each.balance} if each.status == "confirmed" else {}
        details = [
            f"{start:%d/%m/%Y %H:%M} até {end:%d/%m %H:%M}",
            " · ".join(f"{name} {format_reais(amount)}" for name, amount in amounts.items() if amount),
            *([f"Em nome de {each.guest_name}"] if each.guest_name else []),
        ]
        state = statuses[each.status], _TONES.get(each.status, "")
        yield Record(f"Reserva {each.id}: {each.suite}", details, *state, f"/reserva?id={each.id}")


def with_code(code: str) -> Any:
    has_it = _BOOKED.id.contains(code, autoescape=True) if len(code) >= _SHORTEST_PART else false()
    return select(_BOOKED.conversation).where(has_it)
