"""What an erasure must work around: records in use, a turn under way, and the copies at other services."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.skills.privacy.personal_data import A_TURN_AT_MOST, Copy, PersonalData
from balcao.storage.messaging import Alias, InboxMessage


def is_being_answered(session: Session, conversation: str, now: datetime) -> bool:
    waiting = select(InboxMessage.id).filter_by(conversation=conversation, done_at=None)
    return session.scalar(waiting.where(InboxMessage.received_at > now - A_TURN_AT_MOST)) is not None


def chatwoot_aliases(session: Session, conversation: str) -> list[str]:
    """Those of the form chatwoot/ACCOUNT/CONVERSATION."""
    names = session.scalars(select(Alias.name).filter_by(conversation=conversation))
    return sorted(name for name in names if name.startswith("chatwoot/") and name.count("/") == 2)


def copies_of(session: Session, skills: Sequence[PersonalData], conversation: str) -> list[Copy]:
    copies = [copy for skill in skills for copy in skill.copies(session, conversation)]
    copies += [
        Copy("Chatwoot", "chatwoot", name.rpartition("/")[2]) for name in chatwoot_aliases(session, conversation)
    ]
    return list(dict.fromkeys(copies))


def live_records(session: Session, skills: Sequence[PersonalData], conversation: str) -> list[str]:
    return [each for skill in skills for each in skill.live(session, conversation)]
