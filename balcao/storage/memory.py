"""When each customer last wrote, and what is remembered of them."""

from __future__ import annotations

from datetime import datetime
from typing import Literal

from sqlalchemy import Boolean, Column, Index, String, Text

from balcao.storage.columns import Instant, Wide
from balcao.storage.tables import Base

FactKind = Literal["name", "company", "city", "suite", "guide", "stated"]


class Visit(Base):
    """A conversation's latest activity. Memory and the retention period both count from it."""

    __tablename__ = "visits"
    __table_args__ = (Index("ix_visits_is_learned_heard_at", "is_learned", "heard_at"),)

    conversation: str = Column(String, primary_key=True)
    heard_at: datetime = Column(Instant, nullable=False, index=True)
    is_learned: bool = Column(Boolean, nullable=False, default=False)
    last_event: int = Column(Wide, nullable=False, default=0)  # of the tracker, when it was last learned from
    share_at: datetime | None = Column(Instant, index=True)  # when Chatwoot's contact is due an update


class Fact(Base):
    __tablename__ = "memory_facts"

    conversation: str = Column(String, primary_key=True)
    kind: FactKind = Column(String, primary_key=True)
    subject: str = Column(String, primary_key=True, default="")  # of what was stated
    value: str = Column(Text, nullable=False)
    source: str = Column(String, nullable=False)
    known_at: datetime = Column(Instant, nullable=False)
