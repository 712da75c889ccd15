"""Who a conversation is with, and whether the desk can write to them."""

from __future__ import annotations

from dataclasses import dataclass

from balcao.brazil.phones import format_phone
from balcao.messaging.provider import was_heard_lately
from balcao.storage.privacy import NOBODY, UNIDENTIFIED
from balcao.try_outs import TRY_OUT
from balcao.wiring import App


@dataclass(frozen=True)
class Contact:
    conversation: str
    channel: str
    phone: str | None
    is_within_window: bool

    @classmethod
    def of(cls, app: App, conversation: str) -> Contact:
        thread, phone = app.threads.get(conversation), app.threads.phone_of(conversation)
        channel = thread.channel if thread else "try_out" if conversation.startswith(TRY_OUT) else "rest"
        is_within_window = thread is None or was_heard_lately(thread, app.clock.now())
        return cls(conversation, channel, phone and format_phone(phone), is_within_window)

    @property
    def is_known(self) -> bool:
        return self.conversation != NOBODY and not self.conversation.startswith(UNIDENTIFIED)

    @property
    def name(self) -> str:
        if self.conversation.startswith(UNIDENTIFIED):
            return "cliente a identificar"
        return "cliente apagado" if self.conversation == NOBODY else self.phone or self.conversation
