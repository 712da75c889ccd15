"""What the report counts as the store's work."""

from __future__ import annotations

from typing import Any

from sqlalchemy import select

from balcao.skills.reporting.parts import SkillReport
from balcao.storage.desk import Step


def _told() -> Any:
    was_told = Step.__table__.c.changes["order_told.at"].as_string().is_not(None)
    return select(Step.conversation, Step.ran_at).where(was_told)


REPORTS = [SkillReport("order_form", _told, answers=["store_shelf.names"])]
