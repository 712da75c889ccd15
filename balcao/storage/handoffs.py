"""The tables of the staff's queue."""

from __future__ import annotations

from datetime import datetime

from sqlalchemy import Column, ForeignKey, Index, String, Text, text

from balcao.storage.columns import Instant, Wide
from balcao.storage.tables import Base


class Handoff(Base):
    """A card in the staff's queue, until `returned_at`. The bot is silent meanwhile, unless it has resumed."""

    __tablename__ = "handoffs"
    __table_args__ = (
        Index(
            "ix_handoffs_one_open",
            "conversation",
            unique=True,
            sqlite_where=text("returned_at IS NULL"),
            postgresql_where=text("returned_at IS NULL"),
        ),
    )

    id: int = Column(Wide, primary_key=True)
    conversation: str = Column(String, nullable=False, index=True)
    reason: str = Column(String, nullable=False)
    team: str = Column(String, nullable=False)
    priority: str = Column(String, nullable=False)
    summary: str = Column(Text, nullable=False)
    opened_at: datetime = Column(Instant, nullable=False)
    returned_at: datetime | None = Column(Instant)
    attended_at: datetime | None = Column(Instant)  # when a person first took it or wrote in it
    called_at: datetime | None = Column(Instant)  # when the bot last fell silent, or heard of an emergency
    called_for: str | None = Column(String)  # the reason that the customer now waits for
    waiting_since: datetime | None = Column(Instant)  # until the staff are reminded, or a person comes
    reminded_at: datetime | None = Column(Instant)
    resumed_at: datetime | None = Column(Instant)  # since when the bot answers again, as nobody came
    attendant: str | None = Column(String)  # who has it, if they took it at the desk
    alarmed_at: datetime | None = Column(Instant)  # when an emergency was last reported in it

    @property
    def silent_since(self) -> datetime:
        return self.called_at or self.opened_at


class HeldMessage(Base):
    """What a customer wrote while the bot was silent."""

    __tablename__ = "held_messages"

    id: int = Column(Wide, primary_key=True)
    handoff_id: int = Column(ForeignKey("handoffs.id"), nullable=False, index=True)
    text: str = Column(Text, nullable=False)
    received_at: datetime = Column(Instant, nullable=False)
