"""Fill a stopped bot's SQLite files with copies of the conversations that they hold."""

from __future__ import annotations

import math
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from sqlalchemy import Integer, String, Table

from balcao.skills.privacy.rows import owned_tables
from balcao.storage.trackers import Trackers


def multiply(data: Path, wanted: int) -> int:
    """Gives how many conversations there then are."""
    trackers = Trackers(data)
    copies = math.ceil(wanted / len(trackers.conversations())) - 1
    trackers.engines.reader.dispose()
    _copy(trackers.file, trackers.metadata.sorted_tables, copies)
    _copy(data / "balcao.db", owned_tables(), copies)
    return len(trackers.conversations())


def _copy(file: Path, tables: Iterable[Table], copies: int) -> None:
    numbers = "WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < ?)"
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000")
        for table in tables:
            if not any(isinstance(key.column.type, Integer) for key in table.foreign_keys):
                values = _values_of_a_copy(table)
                rows = f"SELECT {', '.join(values.values())} FROM copy CROSS JOIN {table.name}"
                connection.execute(f"{numbers} INSERT INTO {table.name} ({', '.join(values)}) {rows}", [copies])


def _values_of_a_copy(table: Table) -> dict[str, str]:
    """Whatever names a row or a conversation gets the copy's number. Numbered rows are numbered afresh."""
    values = {}
    for column in table.c:
        is_a_key = column.primary_key or column.unique or column.foreign_keys
        if column.name in ("conversation", "sender_id") or (is_a_key and isinstance(column.type, String)):
            values[f'"{column.name}"'] = f"\"{column.name}\" || '-' || n"
        elif list(table.primary_key) != [column]:
            values[f'"{column.name}"'] = f'"{column.name}"'
    return values
