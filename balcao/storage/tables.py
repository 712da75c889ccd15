"""The tables. A change here needs a migration; a test compares the two."""

from __future__ import annotations

from datetime import datetime
from decimal import Decimal
from typing import Any, Literal

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Index, Integer, String, Text, text
from sqlalchemy.orm import declarative_base, relationship

from balcao.storage.columns import Instant, Money, Wide

Base: Any = declarative_base()

ReservationStatus = Literal["quoted", "held", "confirmed", "expired", "cancelled", "review", "voided"]
ChargeStatus = Literal["creating", "open", "removing", "closed", "paid"]
Outcome = Literal["in_doubt", "sent", "delivered", "read", "failed", "withheld", "replaced"]
MessageKind = Literal["announcement", "reply", "pix", "qr", "staff", "safety", "answer", "waiting"]

UNKNOWN_SUITE = ""


class Reservation(Base):
    """A quote, and what became of it. `amount_due` is what the summary shows and the bank charges."""

    __tablename__ = "reservations"
    __table_args__ = (Index("ix_reservations_suite_id_ends_at", "suite_id", "ends_at"),)

    id: str = Column(String, primary_key=True)
    conversation: str = Column(String, nullable=False, index=True)
    status: ReservationStatus = Column(String, nullable=False)
    suite_id: str = Column(String, nullable=False)  # UNKNOWN_SUITE if a restore could not recover it
    suite: str = Column(String, nullable=False)  # its name when it was sold
    period: str | None = Column(String)  # None for a stay by the night
    starts_at: datetime = Column(Instant, nullable=False)
    ends_at: datetime = Column(Instant, nullable=False)
    total: Decimal = Column(Money, nullable=False)
    amount_due: Decimal = Column(Money, nullable=False)
    quoted_at: datetime = Column(Instant, nullable=False)
    held_until: datetime | None = Column(Instant)
    confirmed_at: datetime | None = Column(Instant)
    is_restored: bool = Column(Boolean, nullable=False, default=False)  # learned from the bank after a restore
    charge: Charge | None = relationship("Charge", uselist=False, lazy="joined")

    @property
    def has_money(self) -> bool:
        """The bank received a payment for it, whether or not that confirmed it."""
        return self.status in ("confirmed", "review")

    @property
    def amount_paid(self) -> Decimal | None:
        return self.charge.amount_paid if self.charge else None

    @property
    def balance(self) -> Decimal:
        """What is left for the arrival. Below zero, the customer is owed that much."""
        return self.total - (self.amount_due if self.amount_paid is None else self.amount_paid)

    @property
    def is_unanswered(self) -> bool:
        """The bank was asked about its Pix, and has not said."""
        return self.status == "held" and self.charge is not None and self.charge.unanswered_at is not None

    def is_payable(self, now: datetime) -> bool:
        charge = self.charge if self.status == "held" else None
        return charge is not None and charge.status != "removing" and now < charge.expires_at

    def awaits_the_bank(self, now: datetime) -> bool:
        """Its Pix ran out or is being withdrawn, and only the bank knows whether it was paid first."""
        return self.status == "held" and not self.is_payable(now)


class Charge(Base):
    """A reservation's one Pix charge, stored before the bank hears of it."""

    __tablename__ = "charges"

    txid: str = Column(String, primary_key=True)
    reservation_id: str = Column(ForeignKey("reservations.id"), nullable=False, unique=True)
    status: ChargeStatus = Column(String, nullable=False)
    code: str | None = Column(Text)  # only ever a verified code
    expires_at: datetime = Column(Instant, nullable=False)
    check_at: datetime | None = Column(Instant, index=True)
    hinted_at: datetime | None = Column(Instant, index=True)
    amount_paid: Decimal | None = Column(Money)
    paid_at: datetime | None = Column(Instant)
    unanswered_at: datetime | None = Column(Instant)  # when people were last told of the bank's silence, while it lasts


class Restore(Base):
    """There from a restore until the bank has been asked for the charges made since the backup."""

    __tablename__ = "restores"

    backup_made_at: datetime = Column(Instant, primary_key=True)


class BankReply(Base):
    """The audit trail: what the bank answered, as it came."""

    __tablename__ = "bank_replies"

    id: int = Column(Wide, primary_key=True)
    reservation_id: str | None = Column(ForeignKey("reservations.id"), index=True)
    txid: str = Column(String, nullable=False)
    method: str = Column(String, nullable=False)
    path: str = Column(String, nullable=False)
    status: int | None = Column(Integer)
    body: str = Column(Text, nullable=False)
    received_at: datetime = Column(Instant, nullable=False)


class Handoff(Base):
    """A card in the staff's queue, until `returned_at`. The bot is silent meanwhile, unless it has resumed."""

    __tablename__ = "handoffs"
    __table_args__ = (
        Index(
            "ix_handoffs_one_open",
            "conversation",
            unique=True,
            sqlite_where=text("returned_at IS NULL"),
            postgresql_where=text("returned_at IS NULL"),
        ),
    )

    id: int = Column(Wide, primary_key=True)
    conversation: str = Column(String, nullable=False)
    reason: str = Column(String, nullable=False)
    team: str = Column(String, nullable=False)
    priority: str = Column(String, nullable=False)
    summary: str = Column(Text, nullable=False)
    opened_at: datetime = Column(Instant, nullable=False)
    returned_at: datetime | None = Column(Instant)
    attended_at: datetime | None = Column(Instant)  # when a person first took it or wrote in it
    called_at: datetime | None = Column(Instant)  # when the bot last fell silent, or heard of an emergency
    called_for: str | None = Column(String)  # the reason that the customer now waits for
    waiting_since: datetime | None = Column(Instant)  # until the staff are reminded, or a person comes
    reminded_at: datetime | None = Column(Instant)
    resumed_at: datetime | None = Column(Instant)  # since when the bot answers again, as nobody came

    @property
    def silent_since(self) -> datetime:
        return self.called_at or self.opened_at


class HeldMessage(Base):
    """What a customer wrote while the bot was silent."""

    __tablename__ = "held_messages"

    id: int = Column(Wide, primary_key=True)
    handoff_id: int = Column(ForeignKey("handoffs.id"), nullable=False, index=True)
    text: str = Column(Text, nullable=False)
    received_at: datetime = Column(Instant, nullable=False)


class OutboxMessage(Base):
    """Something to tell a customer. `key` names the event or the reply, so it is queued once.

    It waits until `delivered_at`, when somebody took it, a provider accepted it, or it was given up.
    """

    __tablename__ = "outbox"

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

    @property
    def went_out(self) -> bool:
        return self.outcome in ("sent", "delivered", "read")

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
