"""The table of experience bookings."""

from __future__ import annotations

from datetime import datetime
from decimal import Decimal
from typing import Any, Literal

from sqlalchemy import JSON, BigInteger, Column, String

from balcao.storage.columns import Instant, Money
from balcao.storage.tables import Base

BookingStatus = Literal["quoted", "sending", "created", "unknown", "failed"]


class ExperienceBooking(Base):
    """A quote, and what became of it. `terms` is what the summary shows and what iFriend is sent."""

    __tablename__ = "experience_bookings"

    id: str = Column(String, primary_key=True)
    conversation: str = Column(String, nullable=False, index=True)
    status: BookingStatus = Column(String, nullable=False, index=True)
    terms: dict[str, Any] = Column(JSON, nullable=False)
    total: Decimal = Column(Money, nullable=False)
    quoted_at: datetime = Column(Instant, nullable=False)
    sent_at: datetime | None = Column(Instant)
    number: int | None = Column(BigInteger)  # iFriend's id
    total_at_ifriend: Decimal | None = Column(Money)
