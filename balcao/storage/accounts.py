"""The people who sign in to the desk, their sessions, and the record of what they did."""

from __future__ import annotations

from datetime import datetime
from typing import Literal

from sqlalchemy import Column, ForeignKey, LargeBinary, String, Text
from sqlalchemy.orm import Session, relationship

from balcao.storage.columns import Instant, Wide
from balcao.storage.privacy import NOBODY
from balcao.storage.tables import Base

Role = Literal["owner", "attendant"]
ActKind = Literal["refund", "cancellation", "booking", "customer", "price", "article", "export", "erasure", "account"]


class Account(Base):
    __tablename__ = "desk_accounts"

    login: str = Column(String, primary_key=True)
    name: str = Column(String, nullable=False)
    role: Role = Column(String, nullable=False)
    password: str = Column(String, nullable=False)  # its salt and its scrypt hash


class DeskSession(Base):
    """Nothing in it can be used or read without the browser's cookie."""

    __tablename__ = "desk_sessions"

    digest: str = Column(String, primary_key=True)
    login: str = Column(String, nullable=False)
    proof: str = Column(String, nullable=False)  # of the password that opened it, so that a new one ends it
    expires_at: datetime = Column(Instant, nullable=False)
    try_out: str | None = Column(String)
    flash: bytes | None = Column(LargeBinary)


class SignInAttempt(Base):
    """One that failed, or is being checked. Each column but the time is a digest."""

    __tablename__ = "desk_attempts"

    id: int = Column(Wide, primary_key=True)
    login: str = Column(String, nullable=False)
    browser: str = Column(String, nullable=False)
    address: str = Column(String, nullable=False)
    made_at: datetime = Column(Instant, nullable=False)


class Submission(Base):
    """A form that was taken, stored before it is carried out."""

    __tablename__ = "desk_submissions"

    digest: str = Column(String, primary_key=True)
    made_at: datetime = Column(Instant, nullable=False, index=True)
    outcome: bytes | None = Column(LargeBinary)  # what the page said, sealed with the browser's cookie


class ActCustomer(Base):
    """Apart from the act, so that an erasure takes this and leaves that."""

    __tablename__ = "desk_act_customers"

    act_id: int = Column(Wide, ForeignKey("desk_acts.id"), primary_key=True)
    conversation: str = Column(String, nullable=False, index=True)


class RecordedAct(Base):
    """Who did what, and when. It is kept for good, so `summary` never names a customer."""

    __tablename__ = "desk_acts"

    id: int = Column(Wide, primary_key=True)
    who: str = Column(String, nullable=False)
    kind: ActKind = Column(String, nullable=False)
    summary: str = Column(Text, nullable=False)
    done_at: datetime = Column(Instant, nullable=False)
    customer: ActCustomer | None = relationship(ActCustomer, uselist=False, lazy="joined")


PASSING = (DeskSession.__table__, SignInAttempt.__table__, Submission.__table__)  # a backup leaves them out


def record_act(
    session: Session, who: str, now: datetime, kind: ActKind, summary: str, conversation: str | None = None
) -> None:
    customer = ActCustomer(conversation=conversation) if conversation and conversation != NOBODY else None
    session.add(RecordedAct(who=who, kind=kind, summary=summary, done_at=now, customer=customer))
