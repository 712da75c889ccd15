"""What the report counts as a sale."""

from __future__ import annotations

from typing import Any

from sqlalchemy import select

from balcao.skills.reporting.parts import SkillReport
from balcao.storage.bookings import Charge, Reservation

_STAYS = Reservation.__table__.c


def _completed() -> Any:
    return select(_STAYS.conversation, _STAYS.quoted_at).where(_STAYS.confirmed_at.is_not(None))


def _unpaid() -> Any:
    charged = select(_STAYS.conversation, _STAYS.quoted_at, _STAYS.held_until).join(Charge)
    return charged.where(_STAYS.status.in_(("held", "expired")))


REPORTS = [SkillReport("suite_form", _completed, _unpaid)]
