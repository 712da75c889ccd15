"""Put a customer's message in the inbox, once."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from sqlalchemy import bindparam, func, select
from sqlalchemy.orm import Session

from balcao.brazil.money import format_reais
from balcao.clock import age_of
from balcao.messaging.attachments import keep_attachments
from balcao.messaging.provider import WINDOW, was_heard_lately
from balcao.messaging.said import storable
from balcao.services.messages import Ignored, Incoming
from balcao.skills.handoff.summary import Case
from balcao.storage import prepared
from balcao.storage.audience import Advert
from balcao.storage.customers import note_name
from balcao.storage.messaging import REFUSED, InboxMessage, Thread
from balcao.storage.outbox import FAILED
from balcao.storage.privacy import message_digest, was_erased
from balcao.wiring import App

logger = logging.getLogger(__name__)

DUPLICATE, ERASED = Ignored("it was seen before"), Ignored("it is of a conversation that was erased")
LONGEST_STORED, _LONGEST_DETAIL = 10_000, 500
_LARGEST_DRIFT_SECONDS = 60.0
_MINUTE = timedelta(minutes=1)
_RESOLUTION_SECONDS = 1  # of WhatsApp's timestamps
_WITH_THE_KEY = select(InboxMessage).filter_by(key=bindparam("key"))
_INBOX = InboxMessage.__table__.c
_LATELY = select(
    func.count().label("messages"),
    func.count().filter(_INBOX.turn == REFUSED).label("refused"),
    FAILED.exists().label("has_failed_replies"),
).where(
    _INBOX.conversation == bindparam("conversation"), _INBOX.kind != "event", _INBOX.received_at > bindparam("since")
)


def log_ignored(channel: str, event: Ignored) -> None:
    logger.log(
        logging.WARNING if event.is_a_mistake else logging.INFO, "A %s event is ignored: %s", channel, event.reason
    )


@dataclass(frozen=True)
class Intake:
    app: App

    def find(self, session: Session, channel: str, message_id: str) -> InboxMessage | None:
        message: InboxMessage | None = session.scalar(_WITH_THE_KEY, {"key": f"{channel}/{message_id}"})
        return message

    def makes_way(self, session: Session, stored: InboxMessage, incoming: Incoming) -> bool:
        """A message can come first as one that could not be opened, and then whole. The first is then deleted."""
        if is_whole := stored.kind == "unsupported" != incoming.kind and not stored.deleted_at:
            session.delete(stored)
            session.flush()
        return is_whole

    def was_erased(
        self, session: Session, channel: str, ids: Iterable[str], aliases: Sequence[str], stated: datetime | None
    ) -> bool:
        """Known by its id or, if its webhook was held up, by who wrote it and when."""
        clock = self.app.clock
        written_at = clock.now() - age_of(stated, clock) if stated and stated.tzinfo else None
        return was_erased(session, [message_digest(channel, each) for each in ids], aliases, written_at)

    def sent_at(self, thread: Thread, stated: datetime | None) -> datetime:
        """By our clock. The least lag seen in a thread is put down to the clocks' drift, up to a minute."""
        now = self.app.clock.now()
        if stated is None:
            return now
        lag = age_of(stated, self.app.clock).total_seconds()
        thread.least_lag = min(lag, _LARGEST_DRIFT_SECONDS if thread.least_lag is None else thread.least_lag)
        return now - timedelta(seconds=max(0, lag - thread.least_lag - _RESOLUTION_SECONDS))

    def accept(self, session: Session, thread: Thread, incoming: Incoming, sent_at: datetime) -> InboxMessage:
        """What the bot must not answer is stored as done."""
        now = self.app.clock.now()
        message = InboxMessage(
            key=f"{thread.channel}/{incoming.id}",
            conversation=thread.conversation,
            kind=incoming.kind,
            text=storable(incoming.text[:LONGEST_STORED]),
            position=incoming.position,
            media=incoming.media,
            reply_to=incoming.reply_to,
            tap=incoming.tap,
            sent_at=sent_at,
            written_at=self.written_at(incoming.stated_at, sent_at),
            received_at=now,
            source=incoming.source,
            details=_details_of(incoming) or None,
        )
        if incoming.kind == "opened" and self._is_in_mid_conversation(session, thread, now):
            message.done_at = now
        else:
            self.queue(session, thread, message)
        session.add(message)
        note_name(session, thread.conversation, "profile", storable(incoming.sender_name[:LONGEST_STORED]))
        keep_attachments(session, message, incoming.attachments)
        if incoming.referral:
            texts = {name: storable(text[:_LONGEST_DETAIL]) for name, text in asdict(incoming.referral).items()}
            session.merge(Advert(message=message.key, conversation=thread.conversation, came_at=now, **texts))
        return message

    def queue(self, session: Session, thread: Thread, message: InboxMessage) -> None:
        """An edit or a deletion is never refused, or what it takes back would stand."""
        now, waiting = message.received_at, self.app.waiting_handoffs
        if not message.revises:
            thread.heard_at = max(message.sent_at, thread.heard_at or message.sent_at)
        if thread.is_staffed and not waiting.may_resume(session, thread.conversation, message.sent_at):
            waiting.holds_in(session, thread.conversation, message.text, self.shown(message), message.sent_at)
            message.done_at = now
        elif now - message.sent_at >= WINDOW:
            self._too_late(session, thread, message)
        elif not message.revises:
            [lately] = prepared.read(session, _LATELY, conversation=thread.conversation, since=now - _MINUTE)
            if lately["has_failed_replies"]:
                self.app.outbox.retry_news_of_money(session, thread.conversation)
            if lately["messages"] - lately["refused"] >= self.app.business().channels.messages_a_minute:
                self._refuse(session, message, is_the_first=not lately["refused"])

    def note(self, session: Session, thread: Thread, event_id: str) -> bool:
        """Whether an event that is no customer's message comes for the first time."""
        if self.find(session, thread.channel, event_id):
            return False
        now = self.app.clock.now()
        times = {"sent_at": now, "received_at": now, "done_at": now}
        key = f"{thread.channel}/{event_id}"
        session.add(InboxMessage(key=key, conversation=thread.conversation, kind="event", text="", position=0, **times))
        return True

    def shown(self, message: InboxMessage) -> str:
        """As the staff read it."""
        items = "; ".join(map(self._item, message.items))
        mark = "" if message.kind == "text" else self.app.say(f"mark_{message.kind}", items=items)
        return f"{mark} {message.text}".strip()

    def _item(self, item: dict[str, Any]) -> str:
        if item["price"] is None:
            return str(item["code"])
        return self.app.say("staff_catalogue_item", **item | {"price": format_reais(Decimal(item["price"]))})

    def _is_in_mid_conversation(self, session: Session, thread: Thread, now: datetime) -> bool:
        is_under_way = thread.heard_at is not None and now - thread.heard_at < self.app.business().away
        return is_under_way or self.app.handoffs.is_open(session, thread.conversation)

    def written_at(self, stated: datetime | None, sent_at: datetime) -> datetime:
        """The drift that `sent_at` allows for would move "amanhã", written at 23:59, to the next day."""
        if stated is None or stated.tzinfo is None:
            return sent_at
        as_stated = self.app.clock.now() - age_of(stated, self.app.clock)
        return (
            as_stated if timedelta(0) < sent_at - as_stated < timedelta(seconds=2 * _LARGEST_DRIFT_SECONDS) else sent_at
        )

    def _too_late(self, session: Session, thread: Thread, message: InboxMessage) -> None:
        """Its "amanhã" or its "sim" no longer means what it did, so it is for a person to read."""
        app, message.done_at = self.app, message.received_at
        case = Case("needs_person", said=[self.shown(message)], failed=[app.say("staff_message_too_old")])
        if was_heard_lately(thread, message.received_at):
            app.handoffs.notify(session, thread.conversation, "undelivered", {"summary": case.summary(app.say)})
        elif not app.handoffs.hold_in(session, thread.conversation, self.shown(message)):
            app.handoffs.open(session, thread.conversation, case)
            if app.business().channels.template:
                app.outbox.add(session, f"{message.key}:late", thread.conversation, app.say("message_too_old"))

    def _refuse(self, session: Session, message: InboxMessage, is_the_first: bool) -> None:
        """One too many in a minute."""
        app, conversation = self.app, message.conversation
        message.turn, message.done_at = REFUSED, message.received_at
        if not app.handoffs.hold_in(session, conversation, self.shown(message)) and is_the_first:
            app.outbox.add(session, f"{message.key}:rate", conversation, app.say("too_many_messages"))


def _details_of(incoming: Incoming) -> dict[str, Any]:
    items = [asdict(item) | {"code": storable(item.code)} for item in incoming.items]
    details = {"items": items, "button": storable((incoming.button or "")[:_LONGEST_DETAIL])}
    return {name: value for name, value in details.items() if value}
