"""Who a conversation is with, and whether the desk can write to them."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import get_args

from sqlalchemy import select

from balcao.brazil.phones import format_phone
from balcao.business import Business
from balcao.messaging.provider import was_heard_lately
from balcao.storage.customers import CustomerName, NameSource
from balcao.storage.messaging import Thread
from balcao.storage.privacy import BY_THE_STAFF, HAS_NO_CHANNEL, NOBODY, UNIDENTIFIED
from balcao.storage.threads import phone_in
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
        thread, names = app.threads.get(conversation), app.database.find(CustomerName, conversation=conversation)
        return cls._made(app, conversation, thread, names)

    @classmethod
    def of_each(cls, app: App, conversations: Collection[str]) -> dict[str, Contact]:
        """For a list, in two queries."""
        with app.database.reading() as session:
            threads, names = (
                session.scalars(select(kind).where(kind.__table__.c.conversation.in_(conversations))).all()
                for kind in (Thread, CustomerName)
            )
        thread_of = {thread.conversation: thread for thread in threads}
        return {
            each: cls._made(app, each, thread_of.get(each), [name for name in names if name.conversation == each])
            for each in conversations
        }

    @classmethod
    def _made(cls, app: App, conversation: str, thread: Thread | None, stored: Iterable[CustomerName]) -> Contact:
        phone = thread.phone if thread else phone_in(conversation)
        channel = thread.channel if thread else "try_out" if conversation.startswith(TRY_OUT) else "rest"
        is_within_window = thread is None or was_heard_lately(thread, app.clock.now())
        known = {each.source: each.name for each in stored}
        names = {source: known[source] for source in get_args(NameSource) if source in known}
        return cls(conversation, channel, phone and format_phone(phone), is_within_window, names)

    @property
    def is_known(self) -> bool:
        return not self.conversation.startswith(HAS_NO_CHANNEL)

    def why_not_told(self, business: Business) -> str | None:
        """Why news of the bot's would not reach them."""
        if not self.is_known:
            return "não há conversa com ele"
        if not (self.is_within_window or business.channels.template):
            return "ele não escreve há mais de 24 horas, e não há modelo de mensagem"
        return None

    @property
    def name(self) -> str:
        """The best that there is to call them by."""
        return next(iter(self.names.values()), self.address)

    @property
    def address(self) -> str:
        return self.phone or address_of(self.conversation)

    @property
    def first_name(self) -> str:
        return self.name.split()[0] if self.names else ""

    @property
    def initials(self) -> str:
        letters = [word[0] for word in self.name.split() if self.names and word[0].isalpha()]
        return "".join(letters[:1] + letters[1:][-1:]).upper()


def address_of(conversation: str, phone: str | None = None) -> str:
    """Their phone, or else what the conversation's own name says."""
    if phone := phone or phone_in(conversation):
        return format_phone(phone)
    if conversation.startswith(BY_THE_STAFF):
        return "feita pela equipe"
    if conversation.startswith(UNIDENTIFIED):
        return "cliente a identificar"
    return "cliente apagado" if conversation == NOBODY else conversation
