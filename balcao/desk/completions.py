"""What counts as each form's job being done. It is read from the effect, never from what the bot said."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.storage.tables import Reservation

SUITES = "suite_form"


def completions(session: Session, since: datetime) -> Iterator[tuple[str, str, datetime]]:
    """The form, the conversation and the moment."""
    paid = select(Reservation.conversation, Reservation.quoted_at).where(Reservation.quoted_at >= since)
    queries = {SUITES: paid.where(Reservation.__table__.c.confirmed_at.is_not(None))}
    for form, query in queries.items():
        for conversation, at in session.execute(query):
            yield form, conversation, at
