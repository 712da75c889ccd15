"""What counts as each form's job being done. It is read from the effect, never from what the bot said."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.skills.experiences.tables import ExperienceBooking
from balcao.skills.registration.tables import Registration, Sync
from balcao.storage.desk import Step
from balcao.storage.tables import Reservation

SUITES = "suite_form"


def completions(session: Session, since: datetime) -> Iterator[tuple[str, str, datetime]]:
    """The form, the conversation and the moment."""
    reservations, syncs, steps = (table.__table__.c for table in (Reservation, Sync, Step))
    unwritten = select(syncs.registration_id).where(syncs.system != "deal", syncs.status.not_in(("synced", "kept")))
    done: dict[str, tuple[Any, Any, Any]] = {
        SUITES: (Reservation, Reservation.quoted_at, reservations.confirmed_at.is_not(None)),
        "experience_form": (ExperienceBooking, ExperienceBooking.quoted_at, ExperienceBooking.status == "created"),
        "registration_form": (Registration, Registration.accepted_at, Registration.__table__.c.id.not_in(unwritten)),
        "order_form": (Step, Step.ran_at, steps.changes["order_told.message_id"].as_string().is_not(None)),
    }
    for form, (table, moment, is_done) in done.items():
        for conversation, at in session.execute(select(table.conversation, moment).where(moment >= since, is_done)):
            yield form, conversation, at
