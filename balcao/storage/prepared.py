"""Run the few statements that every turn makes. On SQLite, SQLAlchemy's own work is most of their cost."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy.engine import Dialect, Engine
from sqlalchemy.exc import DBAPIError

from balcao.storage.characters import storable

_Conversions = list[tuple[str, Callable[[Any], Any]]]


class _Prepared(NamedTuple):
    sql: str
    parameters: _Conversions
    columns: _Conversions
    constants: dict[str, object]


def run(engine: Engine, statement: Any, values: Mapping[str, object]) -> list[Mapping[str, Any]]:
    """Its rows, if any. The statement is a transaction by itself, and must be made once and kept."""
    if engine.dialect.name != "sqlite":
        with engine.begin() as connection:
            result = connection.execute(statement, values)
            return list(result.mappings()) if result.returns_rows else []
    sql, parameters, columns, constants = _prepared(statement, engine.dialect)
    driver, values = engine.raw_connection(), {**constants, **values}
    try:
        rows = driver.execute(sql, [storable(convert(values[name])) for name, convert in parameters]).fetchall()
    except sqlite3.Error as error:
        raise DBAPIError.instance(sql, None, error, sqlite3.Error) from None
    finally:
        driver.close()
    return [{name: convert(value) for (name, convert), value in zip(columns, row, strict=True)} for row in rows]


@cache
def _prepared(statement: Any, dialect: Dialect) -> _Prepared:
    compiled = statement.compile(dialect=dialect)
    taken = ((name, compiled.binds[name].type.dialect_impl(dialect)) for name in compiled.positiontup)
    given = ((column.key, column.type.dialect_impl(dialect)) for column in getattr(statement, "selected_columns", ()))
    return _Prepared(
        compiled.string,
        [(name, kind.bind_processor(dialect) or _as_it_is) for name, kind in taken],
        [(name, kind.result_processor(dialect, None) or _as_it_is) for name, kind in given],
        {name: compiled.binds[name].value for name in compiled.positiontup if not compiled.binds[name].required},
    )


def _as_it_is(value: Any) -> Any:
    return value
