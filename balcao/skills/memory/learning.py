"""The facts in a conversation that has ended: from what was confirmed or paid, and from what the customer stated."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.brazil.text import fold
from balcao.skills.memory.statements import Patterns, statements_in
from balcao.storage.memory import FactKind

_RECORDS_READ = 10


class Learned(NamedTuple):
    kind: FactKind
    value: str
    source: str  # worded by utter_memory_source_SOURCE
    known_at: datetime


FromRecords = Callable[[Session, str], Iterable[Learned]]


def latest(session: Session, table: Any, by: str, **where: str) -> list[Any]:
    """The few records that are worth learning from, newest first."""
    query = select(table).filter_by(**where).order_by(table.__table__.c[by].desc())
    return list(session.scalars(query.limit(_RECORDS_READ)))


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
