"""Make SQLite and PostgreSQL behave alike: a reader sees one moment, and writers take turns, as `locks` says."""

from __future__ import annotations

import select
import sqlite3
import time
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from psycopg2.extensions import ISOLATION_LEVEL_REPEATABLE_READ
from sqlalchemy import Table, bindparam, create_engine, event, text
from sqlalchemy.engine import URL, Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError, InterfaceError, InvalidatePoolError, OperationalError
from sqlalchemy.pool import QueuePool

from balcao.storage import locks
from balcao.storage.address import address_in
from balcao.storage.characters import as_json, storable
from balcao.storage.postgresql_driver import Driver
from balcao.storage.private_files import close_to_others, make_private

_SECONDS_FOR_THE_LOCK = 10
_SECONDS_WITHOUT_A_LOOK = 0.25  # in which no server restarts
_SECONDS_WITHOUT_A_PING = 5  # in which no network forgets a connection
_CONNECTIONS_KEPT = 10

_BEGUN_BY_US = {"recorder": f"BEGIN; {locks.RECORDS}", "alone": "BEGIN"}  # in the trip of their first statement
_OF_ONE_STATEMENT = {  # each with what PostgreSQL is sent before it, in the same trip and so in the same transaction
    "brief": f"{locks.BETWEEN_RECORDS}; ".encode(),
    "unhurried": b"SET LOCAL synchronous_commit = off; ",
    "autocommit": b"",
}


@dataclass(frozen=True)
class Engines:
    reader: Engine
    writer: Engine  # takes the one write lock as it begins
    recorder: Engine  # takes the records' lock
    alone: Engine  # for rows that only one process writes at a time, or a transaction that takes its own locks
    brief: Engine  # for one statement on records, which keeps writers out but not its like
    unhurried: Engine  # alone, for one statement that a power cut may lose
    autocommit: Engine  # for one statement that only reads, and so needs no transaction


def open_engines(file: Path, url: str | None = None) -> Engines:
    if url:
        engine = unhurried = _postgresql(url)
    else:
        make_private(file)  # SQLite gives a new log the database's own mode
        for suffix in ("-wal", "-shm"):
            close_to_others(file.with_name(file.name + suffix))
        engine, unhurried = _sqlite(file, "FULL"), _sqlite(file, "NORMAL")
    names = ("writer", "recorder", "alone", "brief", "autocommit")
    modes = {mode: engine.execution_options(mode=mode) for mode in names}
    return Engines(engine, unhurried=unhurried.execution_options(mode="unhurried"), **modes)


def is_an_outage(error: BaseException) -> bool:
    """Whether the same work may succeed in a moment."""
    is_cut_off = isinstance(error, DBAPIError) and error.connection_invalidated
    return is_cut_off or isinstance(error, OperationalError | InterfaceError)


@cache
def upsert(table: Table, *replaced: str) -> Any:
    """An insert that replaces these columns, or all, of the row with the same key.

    SQLAlchemy 1.4 would compile its own anew each time.
    """
    names, keys = table.c.keys(), table.primary_key.columns.keys()
    changes = (f"{name} = excluded.{name}" for name in replaced or names)
    statement = (
        f"INSERT INTO {table.name} ({', '.join(names)}) VALUES (:{', :'.join(names)}) "
        f"ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {', '.join(changes)}"
    )
    return text(statement).bindparams(*(bindparam(column.name, type_=column.type) for column in table.c))


def _engine(url: URL, **options: object) -> Engine:
    engine = create_engine(
        url,
        future=True,
        hide_parameters=True,  # they would put customers' text in error logs
        json_serializer=as_json,
        poolclass=QueuePool,
        max_overflow=-1,  # or those who wait for the write lock could take the connection that its holder needs
        **options,
    )
    event.listen(engine, "before_cursor_execute", _with_storable_text, retval=True)
    return engine


def _with_storable_text(_connection: object, _cursor: object, statement: str, parameters: Any, *_: object) -> Any:
    return statement, storable(parameters)


def _sqlite(file: Path, synchronous: str) -> Engine:
    arguments = {"check_same_thread": False, "timeout": _SECONDS_FOR_THE_LOCK}
    url = URL.create("sqlite", database=str(file))
    engine = _engine(url, connect_args=arguments)
    event.listen(engine, "connect", partial(_configure_sqlite, synchronous))
    event.listen(engine, "begin", _begin_on_sqlite)
    return engine


def _configure_sqlite(synchronous: str, connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `_begin_on_sqlite` starts the transactions, not the driver
    for pragma in ("journal_mode = WAL", "foreign_keys = ON", "secure_delete = ON", f"synchronous = {synchronous}"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_on_sqlite(connection: Connection) -> None:
    """One statement is a transaction by itself, and then the lock is not held while a thread waits for Python's."""
    if (mode := connection.get_execution_options().get("mode")) not in _OF_ONE_STATEMENT:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if mode else "BEGIN")


def _postgresql(url: str) -> Engine:
    """A worker that freezes inside a transaction is cut off, or it would hold the write lock for good."""
    address = address_in(url)
    limits = f"-c lock_timeout={_SECONDS_FOR_THE_LOCK}s -c idle_in_transaction_session_timeout=30s"
    options = " ".join([limits, *address.normalized_query.get("options", ())])
    query = {"connect_timeout": "3", "tcp_user_timeout": "10000", **address.query, "options": options}
    driver = {"client_encoding": "utf8", "connect_args": {"connection_factory": Driver}}
    engine = _engine(address.set(query=query), pool_size=_CONNECTIONS_KEPT, pool_use_lifo=True, **driver)
    event.listen(engine, "checkin", lambda _, record: record.info.update(used_at=time.monotonic()))
    event.listen(engine, "checkout", partial(_ping_if_idle, engine))
    event.listen(engine, "begin", _begin_on_postgresql)
    event.listen(engine, "handle_error", lambda context: hide_the_row(context.sqlalchemy_exception))
    return engine


def _ping_if_idle(engine: Engine, driver: Any, record: Any, _proxy: object) -> None:
    """SQLAlchemy's own ping comes before every transaction, and is a fifth of a busy worker's time in the database."""
    now = time.monotonic()
    idle = now - record.info.get("used_at", now)
    is_in_doubt = idle > _SECONDS_WITHOUT_A_PING or (idle > _SECONDS_WITHOUT_A_LOOK and _has_spoken(driver))
    if is_in_doubt and not engine.dialect.do_ping(driver):
        raise InvalidatePoolError


def _has_spoken(driver: Driver) -> bool:
    """On an idle connection, a server does so only to end it. Looking takes no trip."""
    if driver.closed:
        return True
    socket = select.poll()
    socket.register(driver, select.POLLIN)
    return bool(socket.poll(0))


def hide_the_row(error: Exception | None) -> None:
    """PostgreSQL quotes the row or the key that it refuses, and errors reach logs."""
    if isinstance(error, IntegrityError) and hasattr(error.orig, "diag"):
        error.args = error.orig.args = (error.orig.diag.message_primary,)


def _begin_on_postgresql(connection: Connection) -> None:
    begin_on(connection.connection.dbapi_connection, mode := connection.get_execution_options().get("mode"))
    if mode == "writer":
        connection.exec_driver_sql(locks.ALONE)


def begin_on(driver: Driver, mode: str | None) -> None:
    """A reader's and the writer's transactions are left to psycopg2, which streams rows only inside its own."""
    is_ours = mode in _OF_ONE_STATEMENT or mode in _BEGUN_BY_US
    level = None if mode else ISOLATION_LEVEL_REPEATABLE_READ
    if (driver.autocommit, driver.isolation_level) != (is_ours, level):
        driver.autocommit = False  # in this order, none of the three is sent to the server
        driver.isolation_level = level
        driver.autocommit = is_ours
    driver.before_each = _OF_ONE_STATEMENT.get(mode or "", b"")
    if first := _BEGUN_BY_US.get(mode or ""):
        driver.put_off(first)
