"""The requests that customers accepted."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Literal

from sqlalchemy import JSON, Boolean, Column, Integer, String, Text

from balcao.skills.forms.draft import Answer
from balcao.storage.columns import Instant
from balcao.storage.tables import Base

Delivery = Literal["none", "waiting", "delivered", "failed"]
PROTOCOL_LENGTH = 8
ATTEMPTS_BEFORE_THE_TEAM = 7  # about four minutes


class Request(Base):
    """Stored before anybody is told. `id` is the idempotency key, and there is work on it from `due_at`."""

    __tablename__ = "form_requests"

    id: str = Column(String, primary_key=True)
    conversation: str = Column(String, nullable=False, index=True)
    phone: str | None = Column(String)
    form: str = Column(String, nullable=False)
    title: str = Column(String, nullable=False)
    fields: list[dict[str, Any]] = Column(JSON, nullable=False)
    said: list[str] = Column(JSON, nullable=False)  # the customer's own words, for the team
    team: str | None = Column(String)
    is_with_the_team: bool = Column(Boolean, nullable=False, default=False)
    delivery: Delivery = Column(String, nullable=False)  # to the webhook
    attempts: int = Column(Integer, nullable=False, default=0)
    problem: str | None = Column(Text)
    message: str | None = Column(Text)  # of the webhook's reply
    due_at: datetime | None = Column(Instant, index=True)
    held_until: datetime | None = Column(Instant)  # by whoever is sending it
    accepted_at: datetime = Column(Instant, nullable=False, index=True)

    @property
    def protocol(self) -> str:
        return self.id[:PROTOCOL_LENGTH].upper()

    @property
    def is_stuck(self) -> bool:
        return self.delivery == "failed" or (self.delivery == "waiting" and self.attempts >= ATTEMPTS_BEFORE_THE_TEAM)

    @property
    def answers(self) -> list[Answer]:
        return [Answer.parse_obj(each) for each in self.fields]
