"""What the bot could not answer, and asked the staff while it carried on."""

from __future__ import annotations

from datetime import datetime
from typing import Literal

from sqlalchemy import Boolean, Column, String, Text, select
from sqlalchemy.orm import Session

from balcao.storage.columns import Instant, Wide
from balcao.storage.tables import Base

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
    picked: str | None = Column(String)  # the suggested article, which the owner is asked to add the wording to


def open_questions(session: Session, conversation: str) -> list[TeamQuestion]:
    waiting = select(TeamQuestion).filter_by(conversation=conversation, closed_at=None)
    return list(session.scalars(waiting.order_by("id")))
