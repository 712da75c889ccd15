"""What counts as each form's job being done. It is read from the effect, never from what the bot said."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime

from sqlalchemy.orm import Session

from balcao.desk.skills import skill_desks


def completions(session: Session, since: datetime) -> Iterator[tuple[str, str, datetime]]:
    """The form, the conversation and the moment."""
    for desk in skill_desks().values():
        for conversation, at in session.execute(desk.completed(since)):
            yield desk.form, conversation, at
