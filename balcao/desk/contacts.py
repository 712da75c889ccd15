"""Who a conversation is with, and whether the desk can write to them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import get_args

from balcao.brazil.phones import format_phone
from balcao.messaging.provider import was_heard_lately
from balcao.storage.customers import CustomerName, NameSource
from balcao.storage.privacy import NOBODY, UNIDENTIFIED
from balcao.try_outs import TRY_OUT
from balcao.wiring import App


@dataclass(frozen=True)
class Contact:
    conversation: str
    channel: str
    phone: str | None
    is_within_window: bool
    names: dict[NameSource, str]  # the most trusted first

    @classmethod
    def of(cls, app: App, conversation: str) -> Contact:
        thread = app.threads.get(conversation)
        phone = thread.phone if thread else app.threads.phone_of(conversation)
        channel = thread.channel if thread else "try_out" if conversation.startswith(TRY_OUT) else "rest"
        is_within_window = thread is None or was_heard_lately(thread, app.clock.now())
        known = {each.source: each.name for each in app.database.find(CustomerName, conversation=conversation)}
        names = {source: known[source] for source in get_args(NameSource) if source in known}
        return cls(conversation, channel, phone and format_phone(phone), is_within_window, names)

    @property
    def is_known(self) -> bool:
        return self.conversation != NOBODY and not self.conversation.startswith(UNIDENTIFIED)

    @property
    def name(self) -> str:
        """The best that there is to call them by."""
        return next(iter(self.names.values()), self.address)

    @property
    def address(self) -> str:
        """Their phone, or else the conversation's own name."""
        if self.conversation.startswith(UNIDENTIFIED):
            return "cliente a identificar"
        return "cliente apagado" if self.conversation == NOBODY else self.phone or self.conversation

    @property
    def first_name(self) -> str:
        return self.name.split()[0] if self.names else ""

    @property
    def initials(self) -> str:
        letters = [word[0] for word in self.name.split() if self.names and word[0].isalpha()]
        return "".join(letters[:1] + letters[1:][-1:]).upper()
