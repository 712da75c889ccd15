"""Erasures under way, and the digests that let an erased message still be known as a duplicate."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from functools import cache
from hashlib import sha256
from typing import Any

from sqlalchemy import JSON, Boolean, Column, String, Text, bindparam, select
from sqlalchemy.orm import Session

from balcao.storage import prepared
from balcao.storage.columns import Instant
from balcao.storage.tables import Base

NOBODY = "erased/"  # owns what is kept without a customer. No channel can have this name.
UNIDENTIFIED = "restored/"  # starts the name of a sale's conversation, if a restore lost who bought it
LONGEST_DELAY = timedelta(days=7)  # for which Meta tries a webhook again
_DIGITS_OF_A_SENDER = 7
BY_THE_STAFF = "counter/"  # starts that of a booking made by phone or at the door
HAS_NO_CHANNEL = (NOBODY, UNIDENTIFIED, BY_THE_STAFF)


class Erasure(Base):
    """Stored before anything is deleted. It goes, with the customer's address, once nothing needs that any more."""

    __tablename__ = "erasures"

    conversation: str = Column(String, primary_key=True)
    asked_at: datetime = Column(Instant, nullable=False)
    turn: str | None = Column(String)  # in which the customer confirmed it
    farewell: str = Column(Text, nullable=False)
    is_wiped: bool = Column(Boolean, nullable=False, default=False)
    reservations: list[str] = Column(JSON, nullable=False, default=list)  # that still need the address
    check_at: datetime = Column(Instant, nullable=False, index=True)


class Tombstone(Base):
    """A WhatsApp message id has the phone in it, so only its digest is kept."""

    __tablename__ = "tombstones"

    digest: str = Column(String, primary_key=True)
    written_before: datetime | None = Column(Instant)  # of a sender: what was written earlier is erased, come as it may


def digest_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()


@cache
def _among(count: int) -> Any:
    table = Tombstone.__table__
    return select(table).where(table.c.digest.in_([bindparam(f"digest_{at}") for at in range(count)]))


def was_erased(session: Session, digests: Collection[str], aliases: Iterable[str], written_at: datetime | None) -> bool:
    """Whether one of these messages was, or all that their sender had written by then, which no digest can know."""
    sought = {f"digest_{at}": each for at, each in enumerate([*digests, *map(sender_digest, aliases)])}
    found = ((row["digest"], row["written_before"]) for row in prepared.read(session, _among(len(sought)), **sought))
    return any(digest in digests or (written_at and before and written_at < before) for digest, before in found)


def message_digest(channel: str, message_id: str) -> str:
    return digest_of(f"{channel}/{message_id}")


def thread_digest(alias: str) -> str:
    return digest_of(f"thread:{alias}")


def sender_digest(alias: str) -> str:
    """So short that trying every phone would find dozens that fit. It is kept only for `LONGEST_DELAY`."""
    return digest_of(f"sender:{alias}")[:_DIGITS_OF_A_SENDER]
