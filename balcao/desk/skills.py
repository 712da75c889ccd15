"""What a skill's `desk.py` and `desk.yml` add to the desk."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

import yaml
from sqlalchemy.orm import Session

from balcao.business import Business
from balcao.skills import files, parts

if TYPE_CHECKING:
    from balcao.desk.period import Period
    from balcao.desk.visit import Route, Visit

Tab = tuple[str, str]  # its path and its name


class Record(NamedTuple):
    """Something of a customer's, shown beside their conversation."""

    title: str
    details: Sequence[str] = ()
    status: str = ""
    tone: str = ""  # good, warn or bad
    page: str | None = None


MOST_RECORDS = 10  # of each skill's


@dataclass(frozen=True)
class SkillDesk:
    day: Callable[[Visit, Session, Period], dict[str, Any]] | None = None  # the values of its day.html, in Reservas
    records: Callable[[Visit, Session, str], Iterable[Record]] | None = None  # of a conversation, the newest first
    with_code: Callable[[str], Any] | None = None  # a query for the conversations that have this code, in capitals
    found: Callable[[Visit, Session, str], Iterable[Record]] | None = None  # by a search, and in no conversation
    routes: Sequence[Route] = ()
    work_tabs: Sequence[Tab] = ()
    settings_tabs: Sequence[Tab] = ()


@cache
def skill_desks() -> dict[str, SkillDesk]:
    return {skill: module.DESK for skill, module in parts("desk").items()}


def enabled_desks(business: Business) -> dict[str, SkillDesk]:
    return {skill: desk for skill, desk in skill_desks().items() if skill in business.enabled_skills}


@cache
def of_skills(key: str) -> dict[str, Any]:
    """What every skill's desk.yml has under that key."""
    contents = (yaml.load(file.read_bytes(), yaml.BaseLoader) for file in files("desk.yml").values())
    return {name: value for content in contents for name, value in content.get(key, {}).items()}
