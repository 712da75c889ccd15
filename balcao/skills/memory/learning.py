"""The facts in a conversation that has ended: from what was confirmed or paid, and from what the customer stated."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.brazil.documents import is_cpf
from balcao.brazil.people import COMPANY_WORDS, GIVEN_NAMES
from balcao.brazil.text import fold
from balcao.skills.experiences.bookings import order_in
from balcao.skills.experiences.tables import ExperienceBooking
from balcao.skills.memory.statements import Patterns, statements_in
from balcao.skills.registration.tables import Registration
from balcao.storage.memory import Fact, FactKind, Source
from balcao.storage.tables import Reservation

_STAYS_COUNTED = 10


def from_records(session: Session, conversation: str) -> Iterator[Fact]:
    def fact(kind: FactKind, value: str, source: Source, known_at: datetime) -> Fact:
        return Fact(conversation=conversation, kind=kind, subject="", value=value, source=source, known_at=known_at)

    def own(table: Any, order: str, **where: str) -> list[Any]:
        query = select(table).filter_by(conversation=conversation, **where).order_by(table.__table__.c[order].desc())
        return list(session.scalars(query.limit(_STAYS_COUNTED)))

    for registration in own(Registration, "accepted_at")[:1]:
        customer, at = registration.customer, registration.accepted_at
        yield fact("name" if _is_a_person(customer) else "company", customer["name"], "registration", at)
        yield fact("city", customer["city"], "registration", at)
    if stays := own(Reservation, "confirmed_at", status="confirmed"):
        times = Counter(stay.suite for stay in stays)
        usual = max(stays, key=lambda stay: times[stay.suite])  # of equals, the latest
        yield fact("suite", usual.suite, "reservation", usual.confirmed_at)
    for booking in own(ExperienceBooking, "quoted_at", status="created"):
        if guide := order_in(booking).guide:
            yield fact("guide", guide.name, "experience", booking.sent_at or booking.quoted_at)
            break


def stated_in(events: Iterable[Mapping[str, Any]], patterns: Patterns, before: Mapping[str, str]) -> dict[str, str]:
    """What now stands, by subject. What came before a "reiniciar" in these events is not read."""
    stated = dict(before)
    for event in events:
        if event["event"] == "restart":
            stated = dict(before)
        for statement in statements_in(event.get("text") or "", patterns):
            if not statement.is_withdrawn:
                stated[statement.subject] = statement.text
            elif statement.text in fold(stated.get(statement.subject, "")):
                del stated[statement.subject]
    return stated


def _is_a_person(customer: Mapping[str, Any]) -> bool:
    words = fold(customer["name"]).split()
    return is_cpf(customer["document"]) or (words[0] in GIVEN_NAMES and not COMPANY_WORDS.intersection(words))
