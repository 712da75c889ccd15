"""Which rows are a conversation's. This goes by the tables' metadata, so a new table is covered by default."""

from __future__ import annotations

from datetime import datetime
from functools import cache
from typing import Any

from sqlalchemy import Table, bindparam, delete, func, or_, select, union
from sqlalchemy.orm import Session

from balcao.storage.columns import Instant
from balcao.storage.privacy import NOBODY
from balcao.storage.schema import all_tables


def tables() -> list[Table]:
    """Parents first."""
    return all_tables()


def _owned_in(table: Table) -> Any | None:
    """A row is the conversation's if it names it, or refers to a row that is. None if no row of the table can be."""
    if "conversation" in table.c:
        return table.c.conversation == bindparam("whose")
    through = [
        key.parent.in_(select(key.column).where(parent))
        for key in table.foreign_keys
        if key.column.table is not table and (parent := _owned_in(key.column.table)) is not None
    ]
    return or_(*through) if through else None


@cache
def owned_tables() -> dict[Table, Any]:
    """Parents first, each with the condition on the rows of the conversation that is given as `whose`."""
    return {table: owned for table in tables() if (owned := _owned_in(table)) is not None}


@cache
def deletion_from(table: Table) -> Any:
    return delete(table).where(owned_tables()[table])


def rows_of(session: Session, conversation: str) -> dict[str, list[dict[str, Any]]]:
    found = {
        table.name: [dict(row) for row in session.execute(_oldest_first(table), {"whose": conversation}).mappings()]
        for table in owned_tables()
    }
    return {name: rows for name, rows in found.items() if rows}


@cache
def _oldest_first(table: Table) -> Any:
    times = [column for column in table.c if isinstance(column.type, Instant) and not column.nullable]
    return select(table).where(owned_tables()[table]).order_by(*times[-1:], *table.primary_key)


def latest_moment(session: Session, conversation: str) -> datetime | None:
    """Of all the times in its rows. A stay that is still to come makes it lie in the future."""
    return max(filter(None, session.scalars(_latest_moments(), {"whose": conversation})), default=None)


@cache
def _latest_moments() -> Any:
    columns = ((column, owned) for table, owned in owned_tables().items() for column in table.c)
    return union(*(select(func.max(each)).where(owned) for each, owned in columns if isinstance(each.type, Instant)))


def conversations(session: Session) -> set[str]:
    named = (select(table.c.conversation).distinct() for table in tables() if "conversation" in table.c)
    return set(session.scalars(union(*named)).all()) - {NOBODY, None}
