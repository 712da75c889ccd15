"""What a skill's `report.py` tells the report, in `REPORTS`, of each of its forms."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache
from typing import Any

from balcao.skills import parts


@dataclass(frozen=True)
class SkillReport:
    """Each query's first column is the conversation, and its second the moment in it."""

    form: str
    completed: Callable[[], Any]  # each job done. It reads the effect, not the replies.
    unpaid: Callable[[], Any] | None = None  # each Pix that was asked for and not paid, and third, its deadline
    answers: Collection[str] = ()  # the slots whose change means that a question was answered


@cache
def skill_reports() -> list[SkillReport]:
    return [report for module in parts("report").values() for report in module.REPORTS]
