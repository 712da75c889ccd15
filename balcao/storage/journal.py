"""Write the log of turns. It is only for people to read, so it never fails a reply or waits for the disk."""

from __future__ import annotations

import logging
from pathlib import Path

from balcao.errors import name_of
from balcao.storage import prepared
from balcao.storage.database import Database
from balcao.storage.desk import LoggedTurn, Step
from balcao.storage.engines import open_engines, upsert

logger = logging.getLogger(__name__)


class Journal:
    """A power cut can lose the last lines, and nothing else."""

    def __init__(self, file: Path | Database) -> None:
        self._engine = (file.engines if isinstance(file, Database) else open_engines(file)).unhurried

    def write(self, table: type[LoggedTurn | Step], **line: object) -> None:
        """A line with the same key, from a turn that a crash cut short, is replaced."""
        try:
            prepared.run(self._engine, upsert(table.__table__), dict.fromkeys(table.__table__.c.keys()) | line)
        except Exception as error:
            logger.error("A line of %s was not written: %s", table.__tablename__, name_of(error))
