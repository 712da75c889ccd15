"""What the report counts as the store's work."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from sqlalchemy import select

from balcao.desk.skills import SkillDesk
from balcao.storage.desk import Step


def _completed(since: datetime) -> Any:
    was_told = Step.__table__.c.changes["order_told.at"].as_string().is_not(None)
    return select(Step.conversation, Step.ran_at).where(Step.ran_at >= since, was_told)


DESK = SkillDesk("order_form", _completed, answers=["store_shelf.names"])
