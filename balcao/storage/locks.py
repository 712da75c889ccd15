"""Who waits for whom on PostgreSQL. On SQLite, every writer waits for every other.

A conversation's messages are its thread, inbox, outbox, handoff and notices. Records are all the rest, such as sales.

| Transaction | Keeps out |
|---|---|
| `Database.writing` | Everything |
| `Database.recording` | Other writers of records, and the messages of the one conversation that it holds |
| `Threads.writing` | The messages of its conversation |
| `Threads.receiving` | Webhooks of the same senders, and the messages of the conversations that it holds |

So a webhook never waits for another customer's sale. Locks are taken in this order: the records, the whole, names, and
threads' rows. Whoever waits for the whole stops all who come later, so a writer first waits its turn among the sales.
A name is locked as well as its row, because a webhook may be about to make that row.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterable

from sqlalchemy.orm import Session

from balcao.storage.characters import storable

_WHOLE, _NAMES, _RECORDS = 0xBA1CA0, 0xBA1CA1, 0xBA1CA2
_MOST_NAME_LOCKS = 1024  # a server has room for a few thousand, and one webhook may name more

SHARED = f"SELECT pg_advisory_xact_lock_shared({_WHOLE})"
RECORDS = f"SELECT pg_advisory_xact_lock({_RECORDS})"
BETWEEN_RECORDS = f"SELECT pg_advisory_xact_lock_shared({_RECORDS})"
ALONE = f"{RECORDS}; SELECT pg_advisory_xact_lock({_WHOLE})"
_ROW = "SELECT FROM threads WHERE conversation = %s FOR UPDATE"


def lock_thread(session: Session, conversation: str) -> None:
    """First in a transaction that has no lock yet. It is taken with the next statement."""
    _put_off(session, [SHARED, _ROW], conversation)


def lock_senders(session: Session, names: Iterable[str]) -> None:
    """Likewise."""
    _put_off(session, [SHARED, *_of_names(names)])


def keep_to(session: Session, conversation: str) -> None:
    """In `Database.recording`, before it reads or writes any of the conversation's messages."""
    session.info["conversation"] = conversation
    if (connection := session.connection()).dialect.name == "postgresql":
        connection.exec_driver_sql("; ".join([*_of_names([conversation]), _ROW]), (conversation,))


def _of_names(names: Iterable[str]) -> list[str]:
    numbers = sorted({zlib.crc32(name.encode(errors="replace")) % _MOST_NAME_LOCKS for name in names})
    return [f"SELECT pg_advisory_xact_lock({_NAMES}, {number})" for number in numbers]


def _put_off(session: Session, statements: list[str], *values: str) -> None:
    if (connection := session.connection()).dialect.name == "postgresql":
        connection.connection.dbapi_connection.put_off("; ".join(statements), storable(values))
