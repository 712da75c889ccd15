"""The tables behind the desk: what happened in each turn, saved replies, and the units that staff took off sale."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Column, Float, Index, Integer, String, Text, text

from balcao.storage.columns import Instant, Wide
from balcao.storage.tables import Base

_UNCOUNTED = text("counted_at IS NULL")
_WAITS = text("unanswered IS NOT NULL")


class LoggedTurn(Base):
    """A customer's message and the replies to it."""

    __tablename__ = "turn_log"
    __table_args__ = (
        Index("ix_turn_log_conversation_heard_at", "conversation", "heard_at"),
        Index("ix_turn_log_uncounted", "conversation", sqlite_where=_UNCOUNTED, postgresql_where=_UNCOUNTED),
    )

    turn: str = Column(String, primary_key=True)
    conversation: str = Column(String, nullable=False)
    text: str = Column(Text, nullable=False)
    replies: list[dict[str, Any]] = Column(JSON, nullable=False)
    intent: str | None = Column(String)
    confidence: float | None = Column(Float)
    acts: list[dict[str, Any]] | None = Column(JSON(none_as_null=True))  # each with the `words` that it covers
    heard_at: datetime = Column(Instant, nullable=False, index=True)
    answered_at: datetime = Column(Instant, nullable=False)
    counted_at: datetime | None = Column(Instant)  # in `attendances`
    marked_wrong_at: datetime | None = Column(Instant)  # by the staff


class Step(Base):
    """One run of an action in a turn. A turn that is played again has the same positions."""

    __tablename__ = "turn_steps"
    __table_args__ = (Index("ix_turn_steps_unanswered", "ran_at", sqlite_where=_WAITS, postgresql_where=_WAITS),)

    turn: str = Column(String, primary_key=True)
    position: int = Column(Integer, primary_key=True)
    conversation: str = Column(String, nullable=False, index=True)
    action: str = Column(String, nullable=False)
    intent: str | None = Column(String)
    confidence: float | None = Column(Float)
    form: str | None = Column(String)
    asked: str | None = Column(String)  # the kind of the question that the form then waits on
    changes: dict[str, Any] = Column(JSON, nullable=False)  # by slot, or by "slot.key"
    amounts: list[str] = Column(JSON, nullable=False)
    calls: list[dict[str, Any]] = Column(JSON, nullable=False)
    answer: dict[str, Any] | None = Column(JSON(none_as_null=True))
    unanswered: str | None = Column(Text)  # until the owner answers or dismisses it
    set_apart_at: datetime | None = Column(Instant)  # from the questions that it was grouped with
    ran_at: datetime = Column(Instant, nullable=False, index=True)


class SavedReply(Base):
    """A text that the staff send often."""

    __tablename__ = "saved_replies"

    id: int = Column(Wide, primary_key=True)
    title: str = Column(String, nullable=False)
    text: str = Column(Text, nullable=False)


class Block(Base):
    """Units that cannot be booked for a while."""

    __tablename__ = "blocks"
    __table_args__ = (Index("ix_blocks_suite_id_ends_at", "suite_id", "ends_at"),)

    id: str = Column(String, primary_key=True)
    suite_id: str = Column(String, nullable=False)
    suite: str = Column(String, nullable=False)  # its name when it was blocked
    units: int = Column(Integer, nullable=False)
    starts_at: datetime = Column(Instant, nullable=False)
    ends_at: datetime = Column(Instant, nullable=False)
    note: str = Column(Text, nullable=False)
    imported_unit: int | None = Column(Integer)  # the unit whose feed made it. None for the staff's own.
