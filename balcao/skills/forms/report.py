"""What the report counts as a request."""

from __future__ import annotations

from typing import Any

from sqlalchemy import select

from balcao.skills.forms.draft import FORM
from balcao.skills.forms.tables import Request
from balcao.skills.reporting.parts import SkillReport


def _completed() -> Any:
    columns = Request.__table__.c
    has_arrived = columns.is_with_the_team | (columns.delivery == "delivered")
    return select(columns.conversation, columns.accepted_at).where(has_arrived)


REPORTS = [SkillReport(FORM, _completed)]
