"""The day's outings, and what the report counts as a booking."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.desk.period import Period
from balcao.desk.skills import SkillDesk
from balcao.desk.visit import Visit
from balcao.skills.experiences.tables import ExperienceBooking

_BOOKED = ExperienceBooking.__table__.c
_SENT = ("created", "unknown")


def _day(_visit: Visit, session: Session, day: Period) -> dict[str, Any]:
    sent = select(ExperienceBooking).where(
        _BOOKED.status.in_(_SENT), _BOOKED.terms["day"].as_string() == str(day.first)
    )
    in_order = sent.order_by(_BOOKED.terms["time"].as_string().nulls_first(), _BOOKED.sent_at)
    return {"outings": session.scalars(in_order).all()}


def _completed(since: datetime) -> Any:
    return select(_BOOKED.conversation, _BOOKED.quoted_at).where(
        _BOOKED.quoted_at >= since, _BOOKED.status == "created"
    )


DESK = SkillDesk("experience_form", _completed, day=_day)
