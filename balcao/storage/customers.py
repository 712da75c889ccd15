"""What customers are called, and the files, places and contacts that go with messages."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Literal

from sqlalchemy import JSON, Column, Integer, LargeBinary, String, Text
from sqlalchemy.orm import Session, deferred

from balcao.brazil.text import fold
from balcao.storage import prepared
from balcao.storage.columns import Instant, Wide
from balcao.storage.engines import upsert
from balcao.storage.tables import Base

# In order of trust: given as their own, on their WhatsApp profile or Chatwoot contact, or given for a booking.
NameSource = Literal["told", "profile", "booking"]
AttachmentState = Literal["fetching", "kept", "too_large", "over_quota", "lost"]
_LONGEST_NAME = 80


class CustomerName(Base):
    __tablename__ = "customer_names"

    conversation: str = Column(String, primary_key=True)
    source: NameSource = Column(String, primary_key=True)
    name: str = Column(Text, nullable=False)
    folded: str = Column(Text, nullable=False)  # for searching


class Attachment(Base):
    """A file is kept here, and so is erased, exported and backed up as any row is."""

    __tablename__ = "attachments"

    id: int = Column(Wide, primary_key=True)
    conversation: str = Column(String, nullable=False, index=True)
    message: str = Column(String, nullable=False)  # its key, in the inbox or in the outbox
    kind: str = Column(String, nullable=False)
    name: str = Column(Text, nullable=False)
    details: dict[str, Any] = Column(JSON, nullable=False, default=dict)  # of a place or a contact
    state: AttachmentState = Column(String, nullable=False)
    source: str | None = Column(Text)  # where the provider has it, until it is fetched
    attempts: int = Column(Integer, nullable=False, default=0)
    due_at: datetime | None = Column(Instant, index=True)
    created_at: datetime = Column(Instant, nullable=False)
    mime_type: str | None = Column(String)  # by its first bytes, whatever the sender said
    size: int = Column(Integer, nullable=False, default=0)
    content: bytes | None = deferred(Column(LargeBinary))


def note_name(session: Session, conversation: str, source: NameSource, name: str) -> None:
    """A provider that knows no name gives the phone, or a dot."""
    name = "".join(filter(str.isprintable, " ".join(name.split())))[:_LONGEST_NAME].strip()
    if any(map(str.isalpha, name)):
        row = {"conversation": conversation, "source": source, "name": name, "folded": fold(name)}
        prepared.write(session, upsert(CustomerName.__table__), **row)
