"""The store's table."""

from __future__ import annotations

from datetime import datetime

from sqlalchemy import Column, String

from balcao.storage.columns import Instant, Wide
from balcao.storage.tables import Base


class OrderMiss(Base):
    """An e-mail and an order number that did not go together. Who asked, and about whom, are kept as digests."""

    __tablename__ = "order_misses"

    id: int = Column(Wide, primary_key=True)
    asker: str = Column(String, nullable=False, index=True)
    email: str = Column(String, nullable=False, index=True)
    missed_at: datetime = Column(Instant, nullable=False)
