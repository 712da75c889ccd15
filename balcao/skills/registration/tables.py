"""Leads, accepted registrations, where each stands in each system, and what is known of eGestor's contacts."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Literal

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, String, Text, false
from sqlalchemy.orm import relationship
from sqlalchemy.orm.collections import attribute_mapped_collection

from balcao.storage.columns import Instant, Wide
from balcao.storage.tables import Base

System = Literal["hubspot", "egestor", "deal"]
SyncStatus = Literal[
    "waiting", "retrying", "synced", "kept", "conflict", "withheld", "failed", "superseded", "dismissed"
]


class Sync(Base):
    """One registration in one system. It is due from `retry_at`, and finished when that is None."""

    __tablename__ = "registration_syncs"

    registration_id: str = Column(ForeignKey("registrations.id"), primary_key=True)
    system: System = Column(String, primary_key=True)
    status: SyncStatus = Column(String, nullable=False)
    payload: dict[str, Any] = Column(JSON, nullable=False)
    record: str | None = Column(String)
    creates: bool = Column(Boolean, nullable=False, default=False)  # set before a call that may make the record
    detail: str = Column(Text, nullable=False, default="")
    is_vouched_for: bool = Column(Boolean, nullable=False, server_default=false())  # `record` is theirs, say the staff
    attempts: int = Column(Integer, nullable=False, default=0)
    retry_at: datetime | None = Column(Instant, index=True)


class Registration(Base):
    """Stored before the first outside write. `outcome` is what the customer and the staff were told."""

    __tablename__ = "registrations"

    id: str = Column(String, primary_key=True)
    conversation: str = Column(String, nullable=False, index=True)
    document: str = Column(String, nullable=False, index=True)  # without one, the e-mail, or else the conversation
    customer: dict[str, Any] = Column(JSON, nullable=False)
    verified_phone: str | None = Column(String)
    case: dict[str, Any] = Column(JSON, nullable=False)
    accepted_at: datetime = Column(Instant, nullable=False)
    is_settled: bool = Column(Boolean, nullable=False, default=False, index=True)
    outcome: dict[str, Any] | None = Column(JSON(none_as_null=True))
    syncs: dict[System, Sync] = relationship(
        Sync,
        collection_class=attribute_mapped_collection("system"),
        lazy="selectin",
        cascade="all",
        order_by=Sync.system,
    )


class Lead(Base):
    """A registration that was begun and not accepted. It goes to no outside system."""

    __tablename__ = "registration_leads"

    conversation: str = Column(String, primary_key=True)
    customer: dict[str, Any] = Column(JSON, nullable=False)
    heard_at: datetime = Column(Instant, nullable=False, index=True)
    handled_at: datetime | None = Column(Instant)


class DocumentLease(Base):
    """Whoever holds it is the only one writing about this `Registration.document`."""

    __tablename__ = "registration_leases"

    document: str = Column(String, primary_key=True)
    until: datetime = Column(Instant, nullable=False)


class EGestorEntry(Base):
    __tablename__ = "egestor_entries"

    code: int = Column(Wide, primary_key=True, autoincrement=False)
    document: str = Column(String, nullable=False, index=True)


class EGestorScan(Base):
    """One row. Every contact up to `highest`, which was on `page`, has been seen."""

    __tablename__ = "egestor_scan"

    id: int = Column(Integer, primary_key=True)
    page: int = Column(Integer, nullable=False)
    highest: int = Column(Wide, nullable=False)
    sweep_page: int = Column(Integer, nullable=False)
    swept_at: datetime | None = Column(Instant)
    key_check: str | None = Column(String)  # tells whether the entries' digests are of the present key
