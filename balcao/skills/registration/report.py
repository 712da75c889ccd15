"""What the report counts as a registration."""

from __future__ import annotations

from typing import Any

from sqlalchemy import select

from balcao.skills.registration.tables import Registration, Sync
from balcao.skills.reporting.parts import SkillReport


def _completed() -> Any:
    syncs, accepted = Sync.__table__.c, Registration.__table__.c
    unwritten = select(syncs.system).where(
        syncs.registration_id == accepted.id, syncs.system != "deal", syncs.status.not_in(("synced", "kept"))
    )
    return select(accepted.conversation, accepted.accepted_at).where(~unwritten.exists())


REPORTS = [SkillReport("registration_form", _completed)]
