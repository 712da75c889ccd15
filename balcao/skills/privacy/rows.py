"""Which rows are a conversation's. This goes by the tables' metadata, so a new table is covered by default."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from sqlalchemy import Table, func, or_, select, union
from sqlalchemy.orm import Session

from balcao.storage.columns import Instant
from balcao.storage.privacy import NOBODY
from balcao.storage.schema import all_tables


def tables() -> list[Table]:
    """Parents first."""
    return all_tables()


def owned_by(table: Table, conversation: str) -> Any | None:
    """A row is the conversation's if it names it, or refers to a row that is. None if no row of the table can be."""
    if "conversation" in table.c:
        return table.c.conversation == conversation
    through = [
        key.parent.in_(select(key.column).where(parent))
        for key in table.foreign_keys
        if key.column.table is not table and (parent := owned_by(key.column.table, conversation)) is not None
    ]
    return or_(*through) if through else None


def owned_tables(conversation: str) -> Iterator[tuple[Table, Any]]:
    return ((table, owned) for table in tables() if (owned := owned_by(table, conversation)) is not None)


def rows_of(session: Session, conversation: str) -> dict[str, list[dict[str, Any]]]:
    found = {
        table.name: [dict(row) for row in session.execute(_oldest_first(table).where(owned)).mappings()]
        for table, owned in owned_tables(conversation)
    }
    return {name: rows for name, rows in found.items() if rows}


def _oldest_first(table: Table) -> Any:
    times = [column for column in table.c if isinstance(column.type, Instant) and not column.nullable]
    return select(table).order_by(*times[-1:], *table.primary_key)


def latest_moment(session: Session, conversation: str) -> datetime | None:
    """Of all the times in its rows. A stay that is still to come makes it lie in the future."""
    moments = [
        moment
        for table, owned in owned_tables(conversation)
        if (columns := [func.max(column) for column in table.c if isinstance(column.type, Instant)])
        for moment in session.execute(select(*columns).where(owned)).one()
    ]
    return max(filter(None, moments), default=None)


def conversations(session: Session) -> set[str]:
    named = (select(table.c.conversation).distinct() for table in tables() if "conversation" in table.c)
    return set(session.scalars(union(*named)).all()) - {NOBODY, None}
