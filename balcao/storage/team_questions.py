"""What the bot could not answer, and asked the staff while it carried on."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Boolean, Column, String, Text, null, select, union_all
from sqlalchemy.orm import Session

from balcao.storage.columns import Instant, Wide
from balcao.storage.desk import Step
from balcao.storage.tables import Base

MOST_LISTED = 2000

# On its card; by a new article; by one that the customer picked; by a person in the conversation; not at all.
Ending = Literal["answered", "article", "suggestion", "in_person", "dismissed"]


class TeamQuestion(Base):
    """It waits until `closed_at`. A conversation's waiting questions are one card."""

    __tablename__ = "team_questions"

    id: int = Column(Wide, primary_key=True)
    conversation: str = Column(String, nullable=False, index=True)
    turn: str = Column(String, nullable=False)
    text: str = Column(Text, nullable=False)
    summary: str = Column(Text, nullable=False)  # what the staff were told
    team: str = Column(String, nullable=False)
    priority: str = Column(String, nullable=False)
    is_listed: bool = Column(Boolean, nullable=False, default=True)  # among the questions that may become articles
    asked_at: datetime = Column(Instant, nullable=False, index=True)
    closed_at: datetime | None = Column(Instant, index=True)
    ending: Ending | None = Column(String)
    set_apart_at: datetime | None = Column(Instant)  # from the questions that it was grouped with
    picked: str | None = Column(String)  # the suggested article, which the owner is asked to add the wording to


def open_questions(session: Session, conversation: str) -> list[TeamQuestion]:
    waiting = select(TeamQuestion).filter_by(conversation=conversation, closed_at=None)
    return list(session.scalars(waiting.order_by("id")))


def listed_questions(session: Session) -> list[Any]:
    """The latest that no article answered, newest first. `id` is a waiting question's, and None for a turn's."""
    step, asked = Step.__table__.c, TeamQuestion.__table__.c
    missed = select(
        step.unanswered.label("text"), step.conversation, step.turn, step.ran_at, step.set_apart_at, null().label("id")
    )
    waiting = select(asked.text, asked.conversation, asked.turn, asked.asked_at, asked.set_apart_at, asked.id)
    both = union_all(missed.where(step.unanswered > ""), waiting.where(asked.closed_at.is_(None), asked.is_listed))
    return list(session.execute(both.order_by(both.selected_columns.ran_at.desc()).limit(MOST_LISTED)))
