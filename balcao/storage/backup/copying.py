"""Rows go out and in as the database describes its tables, so a backup fits the migration that it was made at."""

from __future__ import annotations

import base64
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from datetime import datetime, timezone
from itertools import islice
from pathlib import Path

from sqlalchemy import JSON, DateTime, Integer, LargeBinary, MetaData, Table, func, select
from sqlalchemy.engine import Connection
from sqlalchemy.exc import CompileError, DataError, IntegrityError, NoSuchTableError
from sqlalchemy.orm import Session

from balcao.errors import BalcaoError
from balcao.storage import accounts
from balcao.storage.backup import archive
from balcao.storage.backup.archive import Header, Section
from balcao.storage.bookings import Restore
from balcao.storage.call_counts import CallCount
from balcao.storage.claims import Claim
from balcao.storage.database import Database
from balcao.storage.erasure_log import erased_since
from balcao.storage.privacy import Erasure
from balcao.storage.schema import all_tables, known_versions, migrate
from balcao.storage.tables import Base
from balcao.storage.trackers import Trackers

_BATCH = 500


def back_up(database: Database, trackers: Trackers, file: Path, now: datetime) -> Counter[str]:
    """Gives the rows of each table. Writers wait only while both readers fix the moment that they will see."""
    copied = Counter[str]()

    def sections(connection: Connection, tables: Iterable[Table]) -> Iterator[Section]:
        for table in tables:
            stored, names = _reflected(connection, table.name), [column.name for column in table.c]
            copied[table.name] = connection.scalar(select(func.count()).select_from(stored))
            rows = select(*(stored.c[name] for name in names)).order_by(*stored.primary_key)
            yield Section(table.name, names, connection.execute(rows.execution_options(yield_per=_batch(stored))))

    with database.engine.connect() as records, trackers.engines.reader.connect() as history:
        parts = {records: _our_tables(), history: trackers.metadata.sorted_tables}
        with database.engines.writer.begin():
            for connection, tables in parts.items():
                _allow_pauses(connection)
                _has_rows(connection, tables[0])
        header = Header(migration=known_versions()[0], made_at=now, data=str(trackers.data.resolve()))
        archive.write(file, header, (section for part in parts.items() for section in sections(*part)))
    return copied


def restore(
    database: Database, trackers: Trackers, file: Path, header: Header, erasures: set[str] | None = None
) -> Counter[str]:
    """`header` is what `archive.check` gave, and `erasures` the marks that survive. All is committed at once."""
    copied, for_history = Counter[str](), trackers.engines.writer
    with ExitStack() as stack:
        records = stack.enter_context(database.engines.writer.begin())
        history = records if database.is_shared else stack.enter_context(for_history.begin())
        _allow_pauses(records)
        parts = ((records, _our_tables()), (history, trackers.metadata.sorted_tables))
        if any(_has_rows(connection, table) for connection, tables in parts for table in tables):
            where = "Aponte DATABASE_URL para um banco novo" if database.is_shared else "Use uma pasta nova, com --data"
            raise BalcaoError(f"Esse banco de dados já foi usado, e nada foi restaurado. {where}.")
        if header.migration != known_versions()[0]:
            Base.metadata.drop_all(records)
            records.exec_driver_sql("DROP TABLE alembic_version")
            migrate(records, header.migration)
        with archive.refusing_damage(file, CompileError, DataError, IntegrityError, NoSuchTableError):
            for section in archive.sections_in(file):
                copied[section.table] = _fill(history if section.table in trackers.metadata else records, section)
        migrate(records)
        with Session(records, future=True) as session:
            _mind_what_came_later(session, header, erasures or set())
            session.flush()
    return copied


def _mind_what_came_later(session: Session, header: Header, erasures: set[str]) -> None:
    """Stored as intents: the bot sells nothing until the bank has been asked, and finishes each erasure."""
    session.merge(Restore(backup_made_at=header.made_at))
    for conversation in erased_since(session, erasures):
        times = {"asked_at": header.made_at, "check_at": datetime.fromtimestamp(0, timezone.utc)}
        session.merge(Erasure(conversation=conversation, turn=None, farewell="", is_wiped=False, **times))


def _fill(connection: Connection, section: Section) -> int:
    table, count = _reflected(connection, section.table), 0
    times = [name for name in section.columns if isinstance(table.c[name].type, DateTime)]
    files = [name for name in section.columns if isinstance(table.c[name].type, LargeBinary)]
    rows = (dict(zip(section.columns, row, strict=True)) for row in section.rows)
    while batch := list(islice(rows, _batch(table))):
        for row in batch:
            row.update({name: datetime.fromisoformat(row[name]) for name in times if row[name]})
            row.update({name: base64.b64decode(row[name]) for name in files if row[name] is not None})
        connection.execute(table.insert(), batch)
        count += len(batch)
    for key in table.primary_key:
        if connection.dialect.name == "postgresql" and isinstance(key.type, Integer):
            connection.execute(select(func.setval(func.pg_get_serial_sequence(table.name, key.name), func.max(key))))
    return count


def _our_tables() -> list[Table]:
    """Claims and counts are of workers that run now, and a restore must not bring back a session that was ended."""
    return [table for table in all_tables() if table not in (Claim.__table__, CallCount.__table__, *accounts.PASSING)]


def _batch(table: Table) -> int:
    """Files go one at a time, or a batch could fill the memory."""
    return 1 if any(isinstance(column.type, LargeBinary) for column in table.c) else _BATCH


def _reflected(connection: Connection, name: str) -> Table:
    table = Table(name, MetaData(), autoload_with=connection, resolve_fks=False)
    for column in table.c:
        if isinstance(column.type, JSON):
            column.type = JSON(none_as_null=column.nullable)
    return table


def _has_rows(connection: Connection, table: Table) -> bool:
    return bool(connection.scalar(select(select(table).exists())))


def _allow_pauses(connection: Connection) -> None:
    """One connection waits while the other is read, and both while the disk is slow."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
