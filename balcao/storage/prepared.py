"""Run the few statements that every message makes straight on the driver, as SQLAlchemy's work is most of their cost.

A statement must be made once and kept. Its values and its rows are converted as SQLAlchemy would.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy.engine import Dialect, Engine
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from balcao.storage.characters import storable
from balcao.storage.engines import begin_on, hide_the_row

Rows = list[Mapping[str, Any]]
_Conversions = list[tuple[str, Callable[[Any], Any]]]


class _Prepared(NamedTuple):
    sql: str
    parameters: _Conversions
    constants: dict[str, object]
    is_positional: bool

    def bound(self, values: Mapping[str, object]) -> object:
        values = {**self.constants, **values}
        pairs = [(name, storable(convert(values[name]))) for name, convert in self.parameters]
        return [value for _, value in pairs] if self.is_positional else dict(pairs)


def run(engine: Engine, statement: Any, values: Mapping[str, object]) -> Rows:
    """As a transaction by itself."""
    pooled = engine.raw_connection()
    try:
        if engine.dialect.name == "postgresql":
            begin_on(pooled.dbapi_connection, engine.get_execution_options()["mode"])
        return _execute(pooled, engine.dialect, statement, values, pooled.invalidate)
    finally:
        pooled.close()


def read(session: Session, statement: Any, **values: object) -> Rows:
    """In a session's transaction. It does not see what the session has yet to flush."""
    connection = session.connection()
    return _execute(connection.connection, connection.dialect, statement, values, connection.invalidate)


def write(session: Session, statement: Any, **values: object) -> None:
    """Likewise. On PostgreSQL it goes with the next statement or the commit, which then raises its failure."""
    connection = session.connection()
    if connection.dialect.name == "postgresql" and (driver := connection.connection.dbapi_connection).autocommit:
        prepared = _prepared(statement, connection.dialect)
        driver.put_off(prepared.sql, prepared.bound(values))
    else:
        read(session, statement, **values)


def _execute(
    pooled: Any, dialect: Dialect, statement: Any, values: Mapping[str, object], discard: Callable[[], object]
) -> Rows:
    prepared, driver = _prepared(statement, dialect), pooled.dbapi_connection
    try:
        cursor = driver.cursor()
        cursor.execute(prepared.sql, prepared.bound(values))
        if cursor.description is None or not (rows := cursor.fetchall()):
            return []
    except dialect.dbapi.Error as error:
        if is_cut_off := dialect.is_disconnect(error, driver, None):
            discard()
        failure = DBAPIError.instance(prepared.sql, None, error, dialect.dbapi.Error, connection_invalidated=is_cut_off)
        hide_the_row(failure)
        raise failure from None
    columns = _columns(statement, dialect, tuple((column[0], column[1]) for column in cursor.description))
    return [{name: convert(value) for (name, convert), value in zip(columns, row, strict=True)} for row in rows]


@cache
def _prepared(statement: Any, dialect: Dialect) -> _Prepared:
    compiled = statement.compile(dialect=dialect)
    binds = [(name, compiled.binds[name]) for name in compiled.positiontup or compiled.bind_names.values()]
    return _Prepared(
        compiled.string,
        [(name, bind.type.dialect_impl(dialect).bind_processor(dialect) or _as_it_is) for name, bind in binds],
        {name: bind.value for name, bind in binds if not bind.required},
        dialect.positional,
    )


@cache
def _columns(statement: Any, dialect: Dialect, described: tuple[tuple[str, object], ...]) -> _Conversions:
    """`described` has the driver's name and code for each. Only a SELECT knows their types."""
    if not (selected := getattr(statement, "selected_columns", ())):
        return [(name, _as_it_is) for name, _ in described]
    return [
        (column.key, column.type.dialect_impl(dialect).result_processor(dialect, code) or _as_it_is)
        for column, (_, code) in zip(selected, described, strict=True)
    ]


def _as_it_is(value: Any) -> Any:
    return value
