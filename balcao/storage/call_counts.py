"""The recent calls to each service, which all workers count together to stay under its limit."""

from __future__ import annotations

import uuid
from dataclasses import dataclass

from sqlalchemy import Column, String, text

from balcao.storage import prepared
from balcao.storage.database import Database
from balcao.storage.tables import Base

_SWAP = text(
    """INSERT INTO call_counts AS stored (name, version, moments) VALUES (:name, :version, :moments)
    ON CONFLICT (name) DO UPDATE SET
        version = CASE WHEN stored.version = :seen THEN excluded.version ELSE stored.version END,
        moments = CASE WHEN stored.version = :seen THEN excluded.moments ELSE stored.moments END
    RETURNING version, moments"""
)


class CallCount(Base):
    __tablename__ = "call_counts"

    name = Column(String, primary_key=True)
    version = Column(String, nullable=False)
    moments = Column(String, nullable=False)


@dataclass(frozen=True)
class CallCounts:
    """For PostgreSQL. It waits neither for the write lock nor for the disk."""

    database: Database

    def swap(self, name: str, seen: str, moments: str) -> tuple[str, str | None]:
        values = {"name": name, "seen": seen, "version": uuid.uuid4().hex, "moments": moments}
        [row] = prepared.run(self.database.engines.unhurried, _SWAP, values)
        return row["version"], None if row["version"] == values["version"] else row["moments"]
