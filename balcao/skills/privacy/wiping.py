"""Delete a conversation's rows. Whatever is not named here as kept is deleted."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import and_, delete, false, not_, or_, select, true, update
from sqlalchemy.orm import Session

from balcao.skills.privacy import holdings
from balcao.skills.privacy.personal_data import PersonalData
from balcao.skills.privacy.rows import deletion_from, owned_tables
from balcao.storage import prepared
from balcao.storage.engines import upsert
from balcao.storage.erasure_log import marks_of
from balcao.storage.messaging import Alias, InboxMessage, OutboxMessage, StaffNotice, Thread
from balcao.storage.privacy import NOBODY, Tombstone, digest_of, sender_digest, thread_digest


def wipe(
    session: Session, skills: Sequence[PersonalData], conversation: str, live: Collection[str], is_in_a_turn: bool
) -> None:
    """`live` are the records that still need the customer. They, and a last reply, need the address too."""
    kept = _kept(live, is_in_a_turn)
    for skill in skills:
        skill.before_wipe(session, conversation, live)
        kept |= skill.spared_rows(live)
    session.flush()
    refunds = update(StaffNotice.__table__).filter_by(conversation=conversation, kind="refund", is_to_do=True)
    session.execute(refunds.values(conversation=NOBODY))
    _bury(session, conversation)
    for table in reversed(owned_tables()):
        if table.name in kept:
            session.execute(deletion_from(table).where(not_(kept[table.name])), {"whose": conversation})
        else:  # most of them, which so take few trips while every sale waits
            prepared.write(session, deletion_from(table), whose=conversation)


def draw_the_line(session: Session, conversation: str, asked_at: datetime) -> None:
    """What was written before the request goes unread, whether it waits in the inbox or is still on its way.

    A provider's times are by its own clock and to the second, so a message that may be later is taken to be.
    """
    if (thread := session.get(Thread, conversation)) is None:
        return
    _bury(session, conversation)
    waiting = delete(InboxMessage.__table__).filter_by(conversation=conversation, turn=None)
    session.execute(waiting.where(InboxMessage.sent_at < asked_at))
    written_before = asked_at - timedelta(seconds=(thread.least_lag or 0) + 1)
    for alias in session.scalars(select(Alias.name).filter_by(conversation=conversation)).all():
        session.merge(Tombstone(digest=sender_digest(alias), written_before=written_before))


def release(session: Session, skills: Sequence[PersonalData], conversation: str, ids: Collection[str]) -> None:
    """What was kept for a while stops naming the customer, who may have begun a new conversation since."""
    for skill in skills:
        skill.release(session, ids)
    notices = update(StaffNotice.__table__).filter_by(conversation=conversation, kind="erasure")
    session.execute(notices.values(conversation=NOBODY))


def _kept(live: Collection[str], is_in_a_turn: bool) -> dict[str, Any]:
    outbox, inbox = OutboxMessage.__table__.c, InboxMessage.__table__.c
    announces_one = or_(false(), *(outbox.key.startswith(f"{each}:") for each in live))
    has_an_address = true() if live or is_in_a_turn else false()
    return {
        "outbox": and_(outbox.delivered_at.is_(None), announces_one),
        "inbox": inbox.done_at.is_(None) if is_in_a_turn else false(),
        "threads": has_an_address,
        "thread_aliases": has_an_address,
        "staff_notices": StaffNotice.__table__.c.kind == "erasure",
        "erasures": true(),
    }


def _bury(session: Session, conversation: str) -> None:
    messages = session.execute(select(InboxMessage.key, InboxMessage.source).filter_by(conversation=conversation))
    digests = [digest_of(name) for names in messages for name in names if name]
    digests += [*map(thread_digest, holdings.chatwoot_aliases(session, conversation)), *marks_of(session, conversation)]
    if digests:
        session.execute(upsert(Tombstone.__table__), [{"digest": d, "written_before": None} for d in set(digests)])
