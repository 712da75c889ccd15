"""A customer's bookings, beside their conversation, and finding a customer by a booking."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from sqlalchemy import false, select
from sqlalchemy.orm import Session

from balcao.brazil.money import format_reais
from balcao.brazil.text import fold
from balcao.desk.skills import MOST_RECORDS, Record
from balcao.desk.visit import Visit
from balcao.storage.bookings import Reservation
from balcao.storage.privacy import BY_THE_STAFF

_BOOKED = Reservation.__table__.c
_TONES = {"confirmed": "good", "held": "warn", "review": "bad"}
_SHORTEST_PART = 5  # of a code. Fewer letters would be found in many by chance.
_FEWEST_DIGITS, _MOST_SEARCHED = 3, 5_000


def records(visit: Visit, session: Session, conversation: str) -> Iterator[Record]:
    return _records(visit, session, _BOOKED.conversation == conversation)


def found(visit: Visit, session: Session, search: str) -> Iterator[Record]:
    """Those that the staff entered, by the guest's name, part of the phone or the code."""
    words, digits = fold(search).split(), re.sub(r"[ ()+.-]", "", search)
    entered = select(_BOOKED.id, _BOOKED.guest_name, _BOOKED.guest_phone).where(
        _BOOKED.conversation.startswith(BY_THE_STAFF)
    )
    named = [
        code
        for code, name, phone in session.execute(entered.order_by(_BOOKED.quoted_at.desc()).limit(_MOST_SEARCHED))
        if all(word in fold(name or "") for word in words)
        or (len(digits) >= _FEWEST_DIGITS and digits in (phone or ""))
    ]
    is_found = _BOOKED.id.in_(named) | _has_the_code(search.lstrip("#").upper())
    return _records(visit, session, is_found & _BOOKED.conversation.startswith(BY_THE_STAFF))


def _records(visit: Visit, session: Session, condition: Any) -> Iterator[Record]:
    statuses = vars(visit.desk.templates.get_template("parts/labels.html").module)["statuses"]
    own = select(Reservation).where(condition, _BOOKED.status.in_(statuses))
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
    return select(_BOOKED.conversation).where(_has_the_code(code))


def _has_the_code(code: str) -> Any:
    return _BOOKED.id.contains(code, autoescape=True) if len(code) >= _SHORTEST_PART else false()
