"""What the report counts as a booking."""

from __future__ import annotations

from typing import Any

from sqlalchemy import select

from balcao.skills.experiences.tables import ExperienceBooking
from balcao.skills.reporting.parts import SkillReport


def _completed() -> Any:
    booked = ExperienceBooking.__table__.c
    return select(booked.conversation, booked.quoted_at).where(booked.status == "created")


REPORTS = [SkillReport("experience_form", _completed)]
