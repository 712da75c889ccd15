"""A record of erasures outside the database, so that restoring an older backup does not undo them.

A conversation is named by the digests of the ids of its first turn and its first message. Those ids are random, so the
record leads to nobody without a backup that still has the conversation.
"""

from __future__ import annotations

import logging
import os
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.storage.desk import LoggedTurn
from balcao.storage.messaging import InboxMessage
from balcao.storage.privacy import Tombstone, digest_of
from balcao.storage.private_files import make_private

logger = logging.getLogger(__name__)

FILE = "erasures.log"


def marks_of(session: Session, conversation: str) -> list[str]:
    firsts = (
        select(LoggedTurn.turn).filter_by(conversation=conversation).order_by(LoggedTurn.heard_at, LoggedTurn.turn),
        select(InboxMessage.key).filter_by(conversation=conversation).order_by(InboxMessage.id),
    )
    return [digest_of(first) for query in firsts if (first := session.scalar(query.limit(1)))]


def record(folder: Path, marks: Iterable[str]) -> None:
    """A disk that refuses it does not hold up the erasure itself."""
    try:
        make_private(folder / FILE)
        with (folder / FILE).open("a", encoding="ascii") as log:
            log.writelines(f"{mark}\n" for mark in marks)
            log.flush()
            os.fsync(log.fileno())
    except OSError as error:
        logger.error("An erasure is not in %s, and a restore would undo it: %s", FILE, error.strerror)


def surviving_in(folder: Path) -> set[str] | None:
    """By the folder's log, and by its SQLite database if that can still be read. None if it has neither."""
    found: list[set[str]] = []
    with suppress(OSError):
        found.append(set((folder / FILE).read_text("ascii", "replace").split()))
    address = f"{(folder / 'balcao.db').resolve().as_uri()}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as database:
        found.append({digest for (digest,) in database.execute("SELECT digest FROM tombstones")})
    return set[str]().union(*found) if found else None


def erased_since(session: Session, marks: set[str]) -> set[str]:
    """The restored conversations that have a mark which the backup itself did not know."""
    later = marks - set(session.scalars(select(Tombstone.digest)))
    ids = (select(LoggedTurn.turn, LoggedTurn.conversation), select(InboxMessage.key, InboxMessage.conversation))
    rows = (row for query in ids if later for row in session.execute(query.execution_options(yield_per=1000)))
    return {conversation for name, conversation in rows if digest_of(name) in later}
