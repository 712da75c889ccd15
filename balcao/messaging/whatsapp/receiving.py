"""Store what a WhatsApp webhook brings."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from balcao.brazil import phones
from balcao.messaging.intake import DUPLICATE, ERASED, Intake, log_ignored
from balcao.messaging.outcomes import Outcomes
from balcao.messaging.revisions import Revisions
from balcao.messaging.said import storable
from balcao.services.messages import Ignored, Incoming, Receipt, Revision
from balcao.services.whatsapp.webhook import Arrival, Echo, read_webhook
from balcao.storage.handoffs import Handoff
from balcao.storage.messaging import OutboxMessage, Thread
from balcao.storage.threads import hold, known_as, remember, start_thread
from balcao.wiring import App

CHANNEL = "whatsapp"
_NOBODY = Ignored("it does not say whose it is", is_a_mistake=True)
_OUTBOX = OutboxMessage.__table__.c
_NAMED = select(_OUTBOX.conversation).where(
    (_OUTBOX.provider_id == bindparam("provider_id")) | (_OUTBOX.key == bindparam("key"))
)


@dataclass(frozen=True)
class WhatsAppReceiver:
    app: App
    phone_number_id: str

    def receive(self, body: Any) -> set[str]:
        """The conversations that now have work. Raises ValueError for a body that is no webhook."""
        items = list(read_webhook(body, self.phone_number_id))
        with self.app.threads.receiving(name for item in items for name in _all_names(item)) as session:
            outcomes = [self._store(session, item) for item in items]
        for ignored in (each for each in outcomes if isinstance(each, Ignored)):
            log_ignored(CHANNEL, ignored)
        return {each for each in outcomes if isinstance(each, str)}

    def _store(self, session: Session, item: Arrival | Echo | Receipt | Ignored) -> str | Ignored | None:
        if isinstance(item, Receipt):
            for conversation in _conversations_of(session, item):
                hold(session, conversation)
            message = Outcomes(self.app).receive(session, item)
            return message.conversation if message else None
        if isinstance(item, Ignored):
            return item
        if not (names := _names(item.phone, item.user_id)):
            return _NOBODY
        thread = known_as(session, _all_names(item))
        if not isinstance(item.message, Ignored) and self._was_erased(session, names, item.message):
            return ERASED
        if isinstance(item, Echo):
            return self._echo(session, thread, item, names)
        return self._arrival(session, thread, item, names)

    def _was_erased(self, session: Session, names: list[str], message: Incoming | Revision) -> bool:
        ids = (message.id, message.original) if isinstance(message, Revision) else (message.id,)
        return Intake(self.app).was_erased(session, CHANNEL, ids, names, message.stated_at)

    def _arrival(self, session: Session, thread: Thread | None, arrival: Arrival, names: list[str]) -> str | Ignored:
        intake, message = Intake(self.app), arrival.message
        stored = None if isinstance(message, Ignored) else intake.find(session, CHANNEL, message.id)
        if stored and not (isinstance(message, Incoming) and intake.makes_way(session, stored, message)):
            return DUPLICATE
        if thread is None and isinstance(message, Ignored):
            return message
        thread = self._addressed(session, thread, arrival, names)
        if arrival.phone or arrival.shared_phone or any(arrival.former):
            thread.phone = _brazilian(arrival.phone or arrival.shared_phone)
        if isinstance(message, Ignored):
            log_ignored(CHANNEL, message)
            return thread.conversation  # whose address may have changed
        sent_at = intake.sent_at(thread, message.stated_at)
        if isinstance(message, Incoming):
            intake.accept(session, thread, message, sent_at)
        else:
            original = intake.find(session, CHANNEL, message.original)
            if ignored := Revisions(self.app).store(session, thread, original, message, sent_at):
                return ignored
        return thread.conversation

    def _echo(self, session: Session, thread: Thread | None, echo: Echo, names: list[str]) -> str | Ignored:
        """It is kept as the staff's own message, already sent."""
        app, message, key = self.app, echo.message, f"phone/{echo.message.id}"
        if session.scalar(select(OutboxMessage.id).filter_by(provider_id=message.id)):
            return DUPLICATE
        thread = thread or self._addressed(session, None, echo, names)
        thread.phone = thread.phone or _brazilian(echo.phone)
        if not Intake(app).note(session, thread, message.id):
            return DUPLICATE
        conversation, sent_at = thread.conversation, Intake(app).sent_at(thread, message.stated_at)
        text = storable(message.text) or app.say(f"mark_{message.kind}")
        sent = {"outcome": "sent", "provider_id": message.id, "created_at": sent_at, "delivered_at": sent_at}
        session.add(OutboxMessage(key=key, conversation=conversation, kind="staff", text=text, **sent))
        handed_back = select(Handoff.id).filter_by(conversation=conversation)
        if session.scalar(handed_back.where(Handoff.__table__.c.returned_at > sent_at)):
            return Ignored("a person wrote it before the conversation was handed back")
        app.handoffs.taken(session, conversation, app.say("staff_wrote_from_the_phone"))
        app.team_questions.close_card(session, conversation, "in_person")
        return conversation

    def _addressed(self, session: Session, thread: Thread | None, to: Arrival | Echo, names: list[str]) -> Thread:
        address = to.phone or to.user_id or ""
        thread = thread or start_thread(session, CHANNEL, names[0].partition("/")[2], address)
        remember(session, thread, names)
        thread.address = address
        return thread


def _conversations_of(session: Session, receipt: Receipt) -> set[str]:
    """By the tag too, as the id is not stored until Meta's reply has come."""
    return set(session.scalars(_NAMED, {"provider_id": receipt.provider_id, "key": receipt.key}))


def _all_names(item: Arrival | Echo | Receipt | Ignored) -> list[str]:
    """With those that the sender had before."""
    if isinstance(item, Receipt | Ignored):
        return []
    return _names(item.phone, item.user_id) + (_names(*item.former) if isinstance(item, Arrival) else [])


def _names(phone: str | None, user_id: str | None) -> list[str]:
    return [f"{CHANNEL}/{name}" for name in (_brazilian(phone) or phone, user_id) if name]


def _brazilian(wa_id: str | None) -> str | None:
    """A WhatsApp id always starts with its country."""
    digits = (wa_id or "").removeprefix("+")
    return phones.canonical(f"+{digits}") if digits.isdecimal() else None
