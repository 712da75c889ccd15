"""Notice, even on SQLite, a transaction that on PostgreSQL would race a webhook. See `balcao.storage.locks`.

Writes are noted and not raised, as the product's own guards would catch them.
"""

from contextlib import contextmanager

from sqlalchemy import event
from sqlalchemy.orm import Session

from balcao.storage.handoffs import Handoff
from balcao.storage.messaging import InboxMessage, OutboxMessage, StaffNotice, Thread
from balcao.storage.privacy import NOBODY
from balcao.storage.team_questions import TeamQuestion

_MESSAGES = (Thread, InboxMessage, OutboxMessage, Handoff, StaffNotice, TeamQuestion)


@contextmanager
def watching():
    noted = []

    def note(session, *_):
        if session.bind.get_execution_options().get("mode") == "recorder":
            written = (row for row in (*session.new, *session.dirty, *session.deleted) if isinstance(row, _MESSAGES))
            held = (NOBODY, session.info.get("conversation"))
            noted.extend(type(row).__name__ for row in written if row.conversation not in held)

    event.listen(Session, "before_flush", note)
    try:
        yield noted
    finally:
        event.remove(Session, "before_flush", note)
