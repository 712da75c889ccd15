"""Write the log of turns. It is only for people to read, so it never holds up or fails a reply."""

from __future__ import annotations

import logging
import sqlite3
from pathlib import Path

from sqlalchemy import create_engine, event, insert
from sqlalchemy.engine import URL
from sqlalchemy.pool import QueuePool

from balcao.errors import name_of
from balcao.storage.desk import LoggedTurn, Step

logger = logging.getLogger(__name__)


class Journal:
    """Its own connection does not wait for the disk. A power cut can lose the last lines, and nothing else."""

    def __init__(self, file: Path) -> None:
        self._engine = create_engine(
            URL.create("sqlite", database=str(file)),
            future=True,
            hide_parameters=True,
            poolclass=QueuePool,
            connect_args={"check_same_thread": False, "timeout": 1},
        )
        event.listen(self._engine, "connect", _without_waiting_for_the_disk)

    def write(self, table: type[LoggedTurn | Step], **line: object) -> None:
        """A line with the same key, from a turn that a crash cut short, is replaced."""
        try:
            with self._engine.begin() as connection:
                connection.execute(insert(table.__table__).prefix_with("OR REPLACE"), line)
        except Exception as error:
            logger.error("A line of %s was not written: %s", table.__tablename__, name_of(error))


def _without_waiting_for_the_disk(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous = NORMAL")
