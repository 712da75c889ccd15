"""A customer's orders."""

from __future__ import annotations

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.desk.skills import MOST_RECORDS, Record, SkillDesk
from balcao.desk.visit import Visit
from balcao.storage.desk import Step

_NUMBER = Step.__table__.c.changes["order_told.number"].as_string()


def _records(visit: Visit, session: Session, conversation: str) -> list[Record]:
    """The orders that the customer proved to be theirs. How each stands now is in the store."""
    told = select(_NUMBER, Step.ran_at).where(Step.conversation == conversation, _NUMBER.is_not(None))
    asked_at = dict(session.execute(told.order_by(Step.ran_at)).all())
    newest = sorted(asked_at, key=asked_at.__getitem__, reverse=True)[:MOST_RECORDS]
    zone = visit.now.tzinfo
    return [
        Record(f"Pedido {each}", [f"Consultado em {asked_at[each].astimezone(zone):%d/%m %H:%M}"]) for each in newest
    ]


DESK = SkillDesk(records=_records)
