"""The store's tables."""

from __future__ import annotations

from datetime import datetime
from decimal import Decimal
from typing import Any, Literal

from sqlalchemy import JSON, BigInteger, Column, String

from balcao.storage.columns import Instant, Money, Wide
from balcao.storage.tables import Base

CheckoutStatus = Literal["sending", "created", "unknown", "failed", "withdrawn", "closed"]
WITH_A_LINK: tuple[CheckoutStatus, ...] = ("created", "closed")


class OrderMiss(Base):
    """An e-mail and an order number that did not go together. Who asked, and about whom, are kept as digests."""

    __tablename__ = "order_misses"

    id: int = Column(Wide, primary_key=True)
    asker: str = Column(String, nullable=False, index=True)
    email: str = Column(String, nullable=False, index=True)
    missed_at: datetime = Column(Instant, nullable=False)


class Checkout(Base):
    """An accepted cart, and what became of it. Its id is written in the draft's note, by which a lost one is found."""

    __tablename__ = "checkouts"

    id: str = Column(String, primary_key=True)
    conversation: str = Column(String, nullable=False, index=True)
    status: CheckoutStatus = Column(String, nullable=False, index=True)
    terms: dict[str, Any] = Column(JSON, nullable=False)
    total: Decimal = Column(Money, nullable=False)
    sent_at: datetime = Column(Instant, nullable=False, index=True)
    number: int | None = Column(BigInteger)  # the draft's id. Its link opens with the customer's data, and is not kept.
