"""Make deleted rows leave an SQLite file's bytes too."""

from __future__ import annotations

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

logger = logging.getLogger(__name__)

LARGEST_REBUILT = 128 * 1024 * 1024  # a rebuild holds up every writer
_TRIES = 3


def scrub(file: Path, rebuilding: bool) -> None:
    """`secure_delete` zeroes a row where it is. Older copies stay in the log, and in pages that it moved out of."""
    if not file.is_file():
        return
    try:
        with closing(sqlite3.connect(file, timeout=2, isolation_level=None)) as connection:
            if rebuilding and file.stat().st_size <= LARGEST_REBUILT:
                connection.execute("VACUUM")
            checkpoints = (connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone() for _ in range(_TRIES))
            if all(is_busy for is_busy, *_ in checkpoints):
                logger.warning("The log of %s is in use, and keeps erased bytes until it is reused", file.name)
    except sqlite3.OperationalError as error:
        logger.warning("%s may keep erased bytes: %s", file.name, error)
