"""What the report counts as the store's work."""

from __future__ import annotations

from typing import Any

from sqlalchemy import select

from balcao.skills.reporting.parts import SkillReport
from balcao.skills.store.slots import CART_FORM, FORM
from balcao.skills.store.tables import WITH_A_LINK, Checkout
from balcao.storage.desk import Step


def _told() -> Any:
    was_told = Step.__table__.c.changes["order_told.at"].as_string().is_not(None)
    return select(Step.conversation, Step.ran_at).where(was_told)


def _linked() -> Any:
    columns = Checkout.__table__.c
    return select(columns.conversation, columns.sent_at).where(columns.status.in_(WITH_A_LINK))


REPORTS = [SkillReport(FORM, _told, answers=["store_shelf.names"]), SkillReport(CART_FORM, _linked)]
