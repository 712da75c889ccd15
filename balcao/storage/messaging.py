"""The tables of what comes in from customers, and of what goes out to them and to the staff."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Literal

from sqlalchemy import JSON, BigInteger, Boolean, Column, Float, ForeignKey, Index, Integer, String, Text

from balcao.storage.columns import Instant, Wide
from balcao.storage.tables import Base

NoticeKind = Literal[
    "handoff", "reminder", "resumed", "taken", "question", "question_closed",
    "undelivered", "erasure", "payment", "refund", "settled", "booking", "calendar", "loop",
]  # fmt: skip
Outcome = Literal["in_doubt", "sent", "delivered", "read", "failed", "withheld", "replaced"]
MessageKind = Literal["announcement", "reply", "pix", "qr", "photo", "staff", "safety", "answer", "waiting"]
REFUSED, LOOPED = "refused", "looped"  # in the place of the turn of a message that was not read


class Thread(Base):
    """A conversation on a connector, and where its replies go."""

    __tablename__ = "threads"

    conversation: str = Column(String, primary_key=True)
    channel: str = Column(String, nullable=False)
    address: str = Column(String, nullable=False)  # a WhatsApp id as it came, or Chatwoot's conversation id
    phone: str | None = Column(String)
    heard_at: datetime | None = Column(Instant)
    least_lag: float | None = Column(Float)  # seconds between the provider's clock and ours, at best
    # Only Chatwoot changes the rest.
    is_staffed: bool = Column(Boolean, nullable=False, default=False)
    status: str | None = Column(String, index=True)
    status_at: datetime | None = Column(Instant)
    inbox_type: str | None = Column(String)
    can_reply: bool = Column(Boolean, nullable=False, default=True)
    labels: list[str] = Column(JSON, nullable=False, default=list)
    is_opened_by_bot: bool = Column(Boolean, nullable=False, default=False)  # and no person has touched it since
    moved_by_bot_at: datetime | None = Column(Instant)  # when the bot last changed its status
    assignee: str | None = Column(String)  # the agent who was last seen assigned to it
    auto_assigns_until: datetime | None = Column(Instant)  # a new assignee is Chatwoot's answer to the bot's call


class Alias(Base):
    """One of the names by which a provider knows a thread's customer."""

    __tablename__ = "thread_aliases"

    name: str = Column(String, primary_key=True)
    conversation: str = Column(ForeignKey("threads.conversation"), nullable=False, index=True)


class InboxMessage(Base):
    """Stored before it is acknowledged. It waits until it has a `turn`, and is in that turn until `done_at`."""

    __tablename__ = "inbox"
    __table_args__ = (Index("ix_inbox_conversation_received_at", "conversation", "received_at"),)

    id: int = Column(Wide, primary_key=True)
    key: str = Column(String, nullable=False, unique=True)  # the channel, and the provider's id
    conversation: str = Column(String, nullable=False)
    kind: str = Column(String, nullable=False)
    text: str = Column(Text, nullable=False)
    position: int = Column(BigInteger, nullable=False)
    media: str | None = Column(Text)  # a voice note that is still to be transcribed
    reply_to: str | None = Column(String)
    tap: str | None = Column(String)
    sent_at: datetime = Column(Instant, nullable=False)  # the latest that it can have been, by our clock
    written_at: datetime | None = Column(Instant)  # when the provider says that it was, if it is believed
    received_at: datetime = Column(Instant, nullable=False)
    turn: str | None = Column(String)
    done_at: datetime | None = Column(Instant, index=True)
    source: str | None = Column(String, index=True)  # its id on WhatsApp, which a gateway may post more than once
    details: dict[str, Any] | None = Column(JSON(none_as_null=True))  # see the properties
    edited_at: datetime | None = Column(Instant)  # `text` is the latest version
    deleted_at: datetime | None = Column(Instant)
    revises: str | None = Column(String)  # the key of the message, already read, whose edit or deletion this is

    @property
    def moment(self) -> datetime:
        """What its "amanhã" and its "agora" count from."""
        return self.written_at or self.sent_at

    @property
    def played_in(self) -> str | None:
        return None if self.turn in (REFUSED, LOOPED) else self.turn

    @property
    def is_waiting(self) -> bool:
        return self.turn is None and self.done_at is None

    @property
    def items(self) -> list[dict[str, Any]]:
        """Of the business's catalogue."""
        return list((self.details or {}).get("items", []))

    @property
    def button(self) -> str | None:
        """The payload of a template's."""
        return (self.details or {}).get("button")

    @property
    def first_text(self) -> str | None:
        """Of one that was edited."""
        return (self.details or {}).get("first")

    @property
    def provider_id(self) -> str:
        return self.key.partition("/")[2]


class OutboxMessage(Base):
    """Something to tell a customer. `key` names the event or the reply, so it is queued once.

    It waits until `delivered_at`, when somebody took it, a provider accepted it, or it was given up.
    """

    __tablename__ = "outbox"
    __table_args__ = (Index("ix_outbox_kind_conversation", "kind", "conversation", "created_at"),)

    id: int = Column(Wide, primary_key=True)
    key: str = Column(String, nullable=False, unique=True)
    conversation: str = Column(String, nullable=False, index=True)
    text: str = Column(Text, nullable=False)
    custom: dict[str, Any] | None = Column(JSON(none_as_null=True))
    created_at: datetime = Column(Instant, nullable=False)
    delivered_at: datetime | None = Column(Instant, index=True)
    kind: MessageKind = Column(String, nullable=False, server_default="announcement")
    menu: dict[str, Any] | None = Column(JSON(none_as_null=True))
    pix: dict[str, Any] | None = Column(JSON(none_as_null=True))
    reservation_id: str | None = Column(String)  # whose Pix a reply invites to pay, or whose news is announced
    form: Literal["rich", "plain", "template"] = Column(String, nullable=False, server_default="rich")
    attempts: int = Column(Integer, nullable=False, server_default="0")
    due_at: datetime | None = Column(Instant)
    tried_at: datetime | None = Column(Instant)
    outcome: Outcome | None = Column(String)
    provider_id: str | None = Column(String, index=True)
    author: str | None = Column(String)  # who wrote it at the desk

    @property
    def has_a_file(self) -> bool:
        """A picture or a PDF of the staff's, which is an `Attachment`. `text` is its caption."""
        return self.kind == "staff" and bool(self.custom and self.custom.get("has_a_file"))

    @property
    def went_out(self) -> bool:
        return self.outcome in ("sent", "delivered", "read")

    @property
    def is_a_picture(self) -> bool:
        """A QR code's `text` is the Pix code. A photo's is its caption, and `custom` names its file."""
        return self.kind in ("qr", "photo")

    @property
    def is_news(self) -> bool:
        """Sent unprompted, and worth a notice to the staff if it does not arrive."""
        return self.kind in ("announcement", "answer")

    @property
    def is_news_of_money(self) -> bool:
        """Announced, or a confirmation given as a reply."""
        is_a_confirmation = self.kind == "reply" and self.pix is not None
        return self.reservation_id is not None and (self.kind == "announcement" or is_a_confirmation)

    @property
    def tag(self) -> str:
        """Names the latest attempt to send it."""
        return f"{self.key}#{self.attempts}"

    def parts(self) -> list[dict[str, Any]]:
        """As messages in Rasa's REST format."""
        return [{"text": self.text}, *([{"custom": self.custom}] if self.custom else [])]


class StaffNotice(Base):
    """Something to tell the staff, stored with the change that causes it. `due_at` is cleared once they are told."""

    __tablename__ = "staff_notices"

    id: int = Column(Wide, primary_key=True)
    conversation: str = Column(String, nullable=False, index=True)
    kind: NoticeKind = Column(String, nullable=False)
    note: dict[str, Any] = Column(JSON, nullable=False)
    steps_done: list[str] = Column(JSON, nullable=False, default=list)
    attempts: int = Column(Integer, nullable=False, default=0)
    created_at: datetime = Column(Instant, nullable=False)
    due_at: datetime | None = Column(Instant, index=True)
    is_to_do: bool = Column(Boolean, nullable=False, default=False, index=True)  # until someone says that it is done
