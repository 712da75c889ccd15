"""Messages that the bot sends unprompted. They are stored with the change that they announce."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.clock import Clock
from balcao.storage.database import Database
from balcao.storage.tables import OutboxMessage


class Outbox:
    def __init__(self, database: Database, clock: Clock, check: Callable[[str], str] = str) -> None:
        self._check = check
        self._database = database
        self._clock = clock

    def add(
        self,
        session: Session,
        key: str,
        conversation: str,
        text: str,
        custom: dict[str, Any] | None = None,
        *,
        confirms: str | None = None,
    ) -> None:
        """`confirms` is the reference of the Pix whose payment it announces."""
        content = {"text": self._check(text), "custom": custom, "pix": {"reference": confirms} if confirms else None}
        session.add(OutboxMessage(key=key, conversation=conversation, created_at=self._clock.now(), **content))

    def take(self, conversation: str, key_prefix: str = "") -> list[OutboxMessage]:
        """The waiting messages, oldest first. Whoever takes one must deliver it: nobody gets it again."""
        with self._database.writing() as session:
            return self.take_in(session, conversation, key_prefix)

    def take_in(self, session: Session, conversation: str, key_prefix: str = "") -> list[OutboxMessage]:
        waiting = select(OutboxMessage).filter_by(conversation=conversation, delivered_at=None).order_by("id")
        messages = [message for message in session.scalars(waiting) if message.key.startswith(key_prefix)]
        for message in messages:
            message.delivered_at = self._clock.now()
            message.outcome = "replaced" if key_prefix else message.outcome  # an action says it instead
        return messages
