"""Send a conversation's outbox, one message at a time and in order.

Neither provider keeps order, so a message that is queued behind another waits for its receipt, or one second.
"""

from __future__ import annotations

import asyncio
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from sqlalchemy import bindparam, desc, select
from sqlalchemy.orm import Session

from balcao.messaging.outcomes import WAIT_FOR_A_RECEIPT, Outcomes
from balcao.messaging.provider import Provider, courtesy
from balcao.services.messages import NotSent, last_look
from balcao.storage.messaging import Thread
from balcao.storage.off_loop import to_thread_uncancelled
from balcao.storage.tables import OutboxMessage, Reservation
from balcao.wiring import App

_HEAD_START = timedelta(seconds=1)  # neither provider keeps order, so a message gets this long to be delivered
_WAITING = select(OutboxMessage).filter_by(conversation=bindparam("conversation"), delivered_at=None).order_by("id")
_HEAD = _WAITING.with_only_columns(OutboxMessage.id).limit(1).correlate(None).scalar_subquery()
_HEAD_AND_PREVIOUS = (
    select(OutboxMessage.__table__)
    .filter_by(conversation=bindparam("conversation"))
    .where(OutboxMessage.id <= _HEAD)
    .order_by(desc("id"))
    .limit(2)
)


class _PersonCame(Exception):
    """While a message waited for the provider's rate limit."""


class _PixEnded(Exception):
    """While the invitation to pay it waited there."""


_Answer = str | NotSent | _PersonCame | _PixEnded


@dataclass(frozen=True)
class Courier:
    app: App
    provider: Provider

    def next(self, conversation: str) -> tuple[OutboxMessage, float] | None:
        """The oldest waiting message, and the seconds until it may go."""
        if not (rows := self.app.database.rows(_HEAD_AND_PREVIOUS, conversation=conversation)):
            return None
        message, previous = OutboxMessage(**rows[0]), OutboxMessage(**rows[1]) if rows[1:] else None
        now = self.app.clock.now()
        sent_at = previous.delivered_at if previous and previous.outcome == "sent" else None
        clear_at = sent_at + _HEAD_START if sent_at and message.created_at <= sent_at else now
        return message, (max(message.due_at or now, clear_at) - now).total_seconds()

    async def deliver(self, message: OutboxMessage) -> None:
        if not (attempt := await to_thread_uncancelled(self._begin, message.conversation, message.id)):
            return
        thread, sending = attempt
        looking = last_look.set(partial(asyncio.to_thread, self._give_way, sending))
        answer: _Answer
        try:
            answer = await self.provider.send(thread, sending)
        except (NotSent, _PersonCame, _PixEnded) as error:
            answer = error
        finally:
            last_look.reset(looking)
        if await to_thread_uncancelled(self._settle, sending, answer):
            await courtesy(self.provider.stop_typing(thread))

    def _settle(self, sending: OutboxMessage, answer: _Answer) -> bool:
        """Whether that is the end of the bot's typing."""
        with self.app.threads.writing(sending.conversation) as session:
            message, outcomes = session.get(OutboxMessage, sending.id), Outcomes(self.app)
            message.tried_at = sending.tried_at
            is_unsettled = message.outcome == "in_doubt"  # a receipt can come before the reply does
            if is_unsettled and isinstance(answer, _PersonCame):
                outcomes.withhold(session, message)
            elif is_unsettled and isinstance(answer, _PixEnded):
                outcomes.close(message, "replaced")
            elif is_unsettled and isinstance(answer, NotSent):
                outcomes.fail(session, message, answer)
            elif is_unsettled:
                message.provider_id = answer
                outcomes.close(message, "sent")
            is_the_last = not waiting_in(session, message.conversation)
        is_unprompted = message.is_news or message.kind in ("safety", "waiting")
        return is_the_last and not is_unprompted and self.app.business().channels.pacing

    def _begin(self, conversation: str, message_id: int) -> tuple[Thread, OutboxMessage] | None:
        """The attempt is stored first: a crash then leaves the message in doubt, and it is sent again."""
        outcomes = Outcomes(self.app)
        with self.app.threads.writing(conversation) as session:
            message = session.get(OutboxMessage, message_id)
            thread = session.get(Thread, message.conversation)
            if message.delivered_at:
                return None
            if self._would_speak_over_a_person(session, message):
                outcomes.withhold(session, message)
                return None
            if self._is_stale(session, message):
                outcomes.close(message, "replaced")  # by the news of what became of the Pix
                return None
            if message.form != "template" and not self.provider.is_within_window(thread):
                outcomes.fail(session, message, NotSent(self.provider.name, self.app.say("staff_window"), "template"))
                return None
            now = self.app.clock.now()
            message.attempts += 1
            message.outcome, message.tried_at, message.due_at = "in_doubt", now, now + WAIT_FOR_A_RECEIPT
            return thread, message

    def _give_way(self, message: OutboxMessage) -> None:
        """It also notes when the message really leaves: a yes that was written before then is not to it."""
        with self.app.database.reading() as session:
            if self._would_speak_over_a_person(session, message):
                raise _PersonCame
            if self._is_stale(session, message):
                raise _PixEnded
        message.tried_at = self.app.clock.now()

    def _would_speak_over_a_person(self, session: Session, message: OutboxMessage) -> bool:
        thread, is_a_reply = session.get(Thread, message.conversation), message.kind not in ("announcement", "staff")
        is_left_to_the_staff = thread.is_staffed and message.kind not in ("waiting", "answer")  # until one comes
        is_taken = is_left_to_the_staff or (is_a_reply and self.app.handoffs.is_attended(session, thread.conversation))
        return bool(is_taken) and message.kind != "safety"

    def _is_stale(self, session: Session, message: OutboxMessage) -> bool:
        return _invites_to_pay(message) and not self._is_payable(session, message)

    def _is_payable(self, session: Session, message: OutboxMessage) -> bool:
        reservation = session.get(Reservation, message.reservation_id)
        return reservation is not None and reservation.is_payable(self.app.clock.now())


def _invites_to_pay(message: OutboxMessage) -> bool:
    return message.reservation_id is not None and not message.is_news_of_money


def waiting_in(session: Session, conversation: str) -> list[OutboxMessage]:
    return list(session.scalars(_WAITING, {"conversation": conversation}))
