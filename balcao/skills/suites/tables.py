"""The calendars that are shared with other sales channels."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Column, Integer, String, Text

from balcao.storage.columns import Instant
from balcao.storage.tables import Base


class FeedCopy(Base):
    """The last good copy of an imported feed: only its dates."""

    __tablename__ = "feed_copies"

    id: str = Column(String, primary_key=True)  # a digest of its address
    events: list[list[Any]] = Column(JSON, nullable=False)
    tried_at: datetime = Column(Instant, nullable=False)
    read_at: datetime | None = Column(Instant)
    problem: str | None = Column(Text)  # of the last try
    empty_since: datetime | None = Column(Instant)  # while a feed that lost all its events is not yet believed


class ExportAddress(Base):
    __tablename__ = "export_addresses"

    secret: str = Column(String, primary_key=True)
    suite_id: str = Column(String, nullable=False)
    unit: int = Column(Integer, nullable=False)
