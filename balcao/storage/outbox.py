"""Messages that the bot sends unprompted. They are stored with the change that they announce."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from balcao.clock import Clock
from balcao.storage.bookings import Refund, Reservation
from balcao.storage.database import Database
from balcao.storage.messaging import OutboxMessage
from balcao.storage.privacy import BY_THE_STAFF, NOBODY

_REFUND = "refund/"
FAILED = select(OutboxMessage).filter_by(conversation=bindparam("conversation"), outcome="failed")


class Outbox:
    def __init__(
        self, database: Database, clock: Clock, check: Callable[[str, Sequence[str]], str] = lambda text, _links: text
    ) -> None:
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
        links: Sequence[str] = (),
    ) -> OutboxMessage:
        """`links` are those in the text that an API gave."""
        content = {"text": self._check(text, links), "custom": custom}
        message = OutboxMessage(key=key, conversation=conversation, created_at=self._clock.now(), **content)
        session.add(message)
        return message

    def announce(
        self,
        session: Session,
        reservation: Reservation,
        event: str,
        text: str,
        custom: dict[str, Any] | None = None,
    ) -> None:
        """News of a reservation, once for each event. It takes the place of older news that has not gone out."""
        key, conversation = f"{reservation.id}:{event}", reservation.conversation
        if conversation.startswith((NOBODY, BY_THE_STAFF)) or session.scalar(
            select(OutboxMessage.id).filter_by(key=key)
        ):
            return
        self.drop_news(session, reservation)
        message = self.add(session, key, conversation, text, custom)
        message.reservation_id = reservation.id
        if event == "paid" and reservation.status == "confirmed":
            message.pix = {"reference": reservation.id}

    def drop_news(self, session: Session, reservation: Reservation) -> None:
        """What has not gone out about it is no longer true."""
        self.take_in(session, reservation.conversation, key_prefix=f"{reservation.id}:")
        for undelivered in _failed_news(session, reservation.conversation):
            if undelivered.reservation_id == reservation.id and not undelivered.key.startswith(_REFUND):
                undelivered.outcome = "replaced"

    def announce_refund(self, session: Session, refund: Refund, text: str) -> None:
        """Once for each status. It takes the place of older news of this refund only."""
        prefix, conversation = f"{_REFUND}{refund.id}:", refund.reservation.conversation
        key = prefix + refund.status
        if conversation != NOBODY and not session.scalar(select(OutboxMessage.id).filter_by(key=key)):
            self.take_in(session, conversation, key_prefix=prefix)
            self.add(session, key, conversation, text).reservation_id = refund.reservation.id

    def never_sent_its_code(self, session: Session, reservation: Reservation) -> bool:
        codes = select(OutboxMessage.outcome).filter_by(
            conversation=reservation.conversation, reservation_id=reservation.id, kind="pix"
        )
        outcomes = set(session.scalars(codes))
        return bool(outcomes) and outcomes <= {None, "replaced", "failed"}

    def retry_news_of_money(self, session: Session, conversation: str) -> None:
        """For a customer who can be reached again. News of a stay that is over is left to the staff, who have it."""
        for message in _failed_news(session, conversation):
            reservation = session.get(Reservation, message.reservation_id)
            if reservation and reservation.ends_at > self._clock.now():
                message.outcome, message.delivered_at, message.due_at, message.form = None, None, None, "rich"

    def take(self, conversation: str, key_prefix: str | tuple[str, ...] = "") -> list[OutboxMessage]:
        """The waiting messages, oldest first. Whoever takes one must deliver it: nobody gets it again."""
        with self._database.recording(conversation) as session:
            return self.take_in(session, conversation, key_prefix)

    def take_in(
        self, session: Session, conversation: str, key_prefix: str | tuple[str, ...] = ""
    ) -> list[OutboxMessage]:
        waiting = select(OutboxMessage).filter_by(conversation=conversation, delivered_at=None).order_by("id")
        messages = [message for message in session.scalars(waiting) if message.key.startswith(key_prefix)]
        for message in messages:
            message.delivered_at = self._clock.now()
            if key_prefix and message.kind not in ("safety", "waiting"):
                message.outcome = "replaced"  # an action says it instead
        return messages


def _failed_news(session: Session, conversation: str) -> list[OutboxMessage]:
    return [message for message in session.scalars(FAILED, {"conversation": conversation}) if message.is_news_of_money]
