"""Store what a WhatsApp webhook brings."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from sqlalchemy.orm import Session

from balcao.brazil import phones
from balcao.messaging.intake import Intake
from balcao.messaging.outcomes import Outcomes
from balcao.services.messages import Receipt
from balcao.services.whatsapp.webhook import Arrival, read_webhook
from balcao.storage.privacy import message_was_erased
from balcao.storage.threads import known_as, remember, start_thread
from balcao.wiring import App

CHANNEL = "whatsapp"


@dataclass(frozen=True)
class WhatsAppReceiver:
    app: App
    phone_number_id: str

    def receive(self, body: Any) -> set[str]:
        """The conversations that now have work. Raises ValueError for a body that is no webhook."""
        items = list(read_webhook(body, self.phone_number_id))
        with self.app.database.writing() as session:
            touched = [
                self._receipt(session, item) if isinstance(item, Receipt) else self._arrival(session, item)
                for item in items
            ]
        return set(filter(None, touched))

    def _receipt(self, session: Session, receipt: Receipt) -> str | None:
        message = Outcomes(self.app).receive(session, receipt)
        return message.conversation if message else None

    def _arrival(self, session: Session, arrival: Arrival) -> str | None:
        intake, message, address = Intake(self.app), arrival.message, arrival.phone or arrival.user_id
        if address is None or (message and intake.find(session, CHANNEL, message.id)):
            return None
        if message and message_was_erased(session, CHANNEL, message.id):
            return None
        names = _names(arrival.phone, arrival.user_id)
        if message and intake.predates_an_erasure(session, names, message.stated_at):
            return None
        thread = known_as(session, names + _names(*arrival.former))
        thread = thread or start_thread(session, CHANNEL, names[0].partition("/")[2], address)
        remember(session, thread, names)
        thread.address = address
        if arrival.phone or any(arrival.former):
            thread.phone = _brazilian(arrival.phone)
        if message:
            intake.accept(session, thread, message, intake.sent_at(thread, message.stated_at))
        return thread.conversation


def _names(phone: str | None, user_id: str | None) -> list[str]:
    return [f"{CHANNEL}/{name}" for name in (_brazilian(phone) or phone, user_id) if name]


def _brazilian(wa_id: str | None) -> str | None:
    """A WhatsApp id always starts with its country."""
    return phones.canonical(f"+{wa_id}") if wa_id and wa_id.isdecimal() else None
