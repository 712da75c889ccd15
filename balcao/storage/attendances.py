"""What the report counts. The rows are worked out from the other tables, and outlive their customer's erasure."""

from __future__ import annotations

from datetime import datetime

from sqlalchemy import Boolean, Column, Integer, String, Text

from balcao.storage.columns import Instant, Wide
from balcao.storage.tables import Base


class CountedAttendance(Base):
    """Each list is words with a space between them, so that the database can group by it."""

    __tablename__ = "attendances"

    id: int = Column(Wide, primary_key=True)
    conversation: str = Column(String, nullable=False, index=True)
    channel: str = Column(String, nullable=False)
    opening: str = Column(Text, nullable=False)
    day: str = Column(String, nullable=False, index=True)  # on which it began, as 2027-03-10 in the business's zone
    started_at: datetime = Column(Instant, nullable=False)
    last_at: datetime = Column(Instant, nullable=False)
    messages: int = Column(Integer, nullable=False)
    is_completed: bool = Column(Boolean, nullable=False)
    payable_until: datetime | None = Column(Instant)
    stop_form: str = Column(String, nullable=False)
    stop_step: str = Column(String, nullable=False)
    started: str = Column(Text, nullable=False)  # forms
    completed: str = Column(Text, nullable=False)
    handoffs: str = Column(Text, nullable=False)  # reasons
    questions: str = Column(Text, nullable=False)  # how each that went to the team ended
    first_replies: str = Column(Text, nullable=False)  # seconds, from each handoff to a person's first message
    answers: str = Column(Text, nullable=False)  # seconds, from each question to the team's answer


class AttendancesMark(Base):
    """One row. What happened before then has been counted."""

    __tablename__ = "attendances_mark"

    counted_at: datetime = Column(Instant, primary_key=True)
