"""Send a conversation's outbox, one message at a time and in order.

Neither provider keeps order, so a message that is queued behind another waits for its receipt, or one second.
"""

from __future__ import annotations

import asyncio
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from sqlalchemy import bindparam, desc, select, update
from sqlalchemy.orm import Session

from balcao.messaging.outcomes import WAIT_FOR_A_RECEIPT, Outcomes
from balcao.messaging.provider import Provider, courtesy
from balcao.services.messages import NotSent, last_look
from balcao.skills.handoff.queue import ATTENDED_CARD
from balcao.storage import prepared
from balcao.storage.bookings import Reservation
from balcao.storage.messaging import OutboxMessage, Thread
from balcao.storage.off_loop import to_thread_uncancelled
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
_IS_ATTENDED = ATTENDED_CARD.exists().label("is_attended")
_STANDING = select(Thread.__table__.c.is_staffed, _IS_ATTENDED).where(Thread.conversation == bindparam("conversation"))
_TO_SEND = (
    select(OutboxMessage, Thread, _IS_ATTENDED)
    .filter_by(id=bindparam("message"), delivered_at=None)
    .join(Thread, Thread.conversation == OutboxMessage.conversation)
)
_ITS_ROW = update(OutboxMessage.__table__).filter_by(id=bindparam("message"))
_LEFT = _ITS_ROW.values(tried_at=bindparam("at"))
_SENT = _ITS_ROW.filter_by(outcome="in_doubt").values(
    outcome="sent", provider_id=bindparam("sent_as"), delivered_at=bindparam("at")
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
        """Whether that is the end of the bot's typing. A receipt can have settled it before the reply came."""
        with self.app.threads.writing(sending.conversation) as session:
            prepared.write(session, _LEFT, message=sending.id, at=sending.tried_at)
            if isinstance(answer, str):  # in one trip, as the customer's next message may already be waiting
                prepared.write(session, _SENT, message=sending.id, sent_as=answer, at=self.app.clock.now())
            elif (message := session.get(OutboxMessage, sending.id)).outcome == "in_doubt":
                self._not_sent(session, message, answer)
        is_unprompted = sending.is_news or sending.kind in ("safety", "waiting")
        return self.app.business().channels.pacing and not is_unprompted and self.next(sending.conversation) is None

    def _not_sent(self, session: Session, message: OutboxMessage, why: NotSent | _PersonCame | _PixEnded) -> None:
        if isinstance(why, _PersonCame):
            Outcomes(self.app).withhold(session, message)
        elif isinstance(why, _PixEnded):
            Outcomes(self.app).close(message, "replaced")
        else:
            Outcomes(self.app).fail(session, message, why)

    def _begin(self, conversation: str, message_id: int) -> tuple[Thread, OutboxMessage] | None:
        """The attempt is stored first: a crash then leaves the message in doubt, and it is sent again."""
        outcomes = Outcomes(self.app)
        with self.app.threads.writing(conversation) as session:
            found = session.execute(_TO_SEND, {"message": message_id, "conversation": conversation}).first()
            if found is None:
                return None
            message, thread, is_attended = found
            if _would_speak_over_a_person(message, thread.is_staffed, is_attended):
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
        [standing] = self.app.database.rows(_STANDING, conversation=message.conversation)
        if _would_speak_over_a_person(message, **standing):
            raise _PersonCame
        with self.app.database.reading() as session:
            if self._is_stale(session, message):
                raise _PixEnded
        message.tried_at = self.app.clock.now()

    def _is_stale(self, session: Session, message: OutboxMessage) -> bool:
        return _invites_to_pay(message) and not self._is_payable(session, message)

    def _is_payable(self, session: Session, message: OutboxMessage) -> bool:
        reservation = session.get(Reservation, message.reservation_id)
        return reservation is not None and reservation.is_payable(self.app.clock.now())


def _would_speak_over_a_person(message: OutboxMessage, is_staffed: bool, is_attended: bool) -> bool:
    is_left_to_the_staff = is_staffed and message.kind not in ("waiting", "answer")  # until one comes
    is_a_reply = message.kind not in ("announcement", "staff")
    return (is_left_to_the_staff or (is_a_reply and is_attended)) and message.kind != "safety"


def _invites_to_pay(message: OutboxMessage) -> bool:
    return message.reservation_id is not None and not message.is_news_of_money


def waiting_in(session: Session, conversation: str) -> list[OutboxMessage]:
    return list(session.scalars(_WAITING, {"conversation": conversation}))
