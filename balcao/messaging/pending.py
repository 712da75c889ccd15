"""What there is to do, in one statement, so that a look that finds nothing is cheap."""

from __future__ import annotations

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, select, union

from balcao.storage.database import Database
from balcao.storage.messaging import InboxMessage, OutboxMessage, StaffNotice, Thread

_UNDONE = select(InboxMessage.conversation).filter_by(done_at=None)
_UNSENT = select(OutboxMessage.conversation).filter_by(delivered_at=None)
_UNTOLD = select(StaffNotice.conversation).where(StaffNotice.__table__.c.due_at.is_not(None))
_KINDS = {
    "messages": _UNDONE,
    "interrupted": _UNDONE.where(InboxMessage.__table__.c.turn.is_not(None)),
    "replies": _UNSENT,
    "notices": _UNTOLD,
}
_OF_ONE = select(
    *(rows.filter_by(conversation=bindparam("conversation")).exists().label(kind) for kind, rows in _KINDS.items())
)
_BUSY = union(_UNDONE, _UNSENT, _UNTOLD.where(StaffNotice.__table__.c.due_at <= bindparam("now")))
_OF_A_CHANNEL = (
    select(Thread.conversation)
    .filter_by(channel=bindparam("channel"))
    .where(Thread.__table__.c.conversation.in_(_BUSY))
)


class Pending(NamedTuple):
    messages: bool
    interrupted: bool
    replies: bool
    notices: bool


def pending_in(database: Database, conversation: str) -> Pending:
    [row] = database.rows(_OF_ONE, conversation=conversation)
    return Pending(**row)


def conversations_with_work(database: Database, channel: str, now: datetime) -> set[str]:
    return {row["conversation"] for row in database.rows(_OF_A_CHANNEL, channel=channel, now=now)}
