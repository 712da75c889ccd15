"""The tables of bookings and their money."""

from __future__ import annotations

from datetime import datetime
from decimal import Decimal
from typing import Any, Literal

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Index, Integer, String, Text
from sqlalchemy.orm import relationship

from balcao.errors import BalcaoError
from balcao.storage.columns import Instant, Money, Wide
from balcao.storage.tables import Base

ReservationStatus = Literal[
    "quoted", "held", "confirmed", "expired", "cancelled", "review", "voided", "moved", "called_off", "turned_away",
]  # fmt: skip
RefundStatus = Literal["awaiting", "approved", "processing", "returned", "failed", "by_hand", "declined"]
RefundReason = Literal["cancellation", "move", "excess", "unusable", "staff", "found"]
ChargeStatus = Literal["creating", "open", "removing", "closed", "paid"]

UNKNOWN_SUITE = ""
NOTHING = Decimal("0.00")

_MAY_BECOME: dict[ReservationStatus, set[ReservationStatus]] = {
    "quoted": {"held", "confirmed"},
    "held": {"confirmed", "expired", "cancelled", "review", "turned_away"},
    "expired": {"confirmed", "review", "turned_away"},
    "cancelled": {"review", "turned_away"},
    "review": {"confirmed", "voided"},
    "confirmed": {"moved", "called_off", "voided", "review"},
}


class WrongTransition(BalcaoError):
    """A reservation was asked for a step that its status does not have."""


class Reservation(Base):
    """A quote, and what became of it. `amount_due` is what the summary shows and the bank charges.

    Only its own methods change its status.
    """

    __tablename__ = "reservations"
    __table_args__ = (Index("ix_reservations_suite_id_span", "suite_id", "ends_at", "starts_at"),)

    id: str = Column(String, primary_key=True)
    conversation: str = Column(String, nullable=False, index=True)
    status: ReservationStatus = Column(String, nullable=False)
    suite_id: str = Column(String, nullable=False)  # UNKNOWN_SUITE if a restore could not recover it
    suite: str = Column(String, nullable=False)  # its name when it was sold
    period: str | None = Column(String)  # None for a stay by the night
    starts_at: datetime = Column(Instant, nullable=False, index=True)
    ends_at: datetime = Column(Instant, nullable=False)
    total: Decimal = Column(Money, nullable=False)
    rooms: int = Column(Integer, nullable=False, default=1, server_default="1")
    lines: list[dict[str, Any]] | None = Column(JSON(none_as_null=True))  # what `total` is the sum of
    request: dict[str, Any] | None = Column(JSON(none_as_null=True))  # what was priced, with the guests' ages
    guest_name: str | None = Column(String)
    amount_due: Decimal = Column(Money, nullable=False)
    quoted_at: datetime = Column(Instant, nullable=False)
    held_until: datetime | None = Column(Instant)
    confirmed_at: datetime | None = Column(Instant)
    is_restored: bool = Column(Boolean, nullable=False, default=False)  # learned from the bank after a restore
    replaces: str | None = Column(String, index=True)  # the booking that it moves, which stands until this one does
    credit: Decimal = Column(Money, nullable=False, server_default="0")  # what was paid for that one
    refund_due: Decimal = Column(Money, nullable=False, server_default="0")  # what the move's summary gives back
    paid_by_hand: Decimal = Column(Money, nullable=False, server_default="0")  # to the staff, so no Pix can return it
    guest_phone: str | None = Column(String)  # of one that the staff entered
    review_reason: str | None = Column(String)  # worded by utter_staff_REASON
    cancelled_at: datetime | None = Column(Instant, index=True)
    reminded_at: datetime | None = Column(Instant)
    said_late_at: datetime | None = Column(Instant)
    charge: Charge | None = relationship("Charge", uselist=False, lazy="joined")
    refunds: list[Refund] = relationship(
        "Refund", lazy="selectin", back_populates="reservation", order_by="Refund.owed_at"
    )

    def __init__(self, **values: Any) -> None:
        unsold = {
            "status": "quoted",
            "rooms": 1,
            "credit": NOTHING,
            "refund_due": NOTHING,
            "paid_by_hand": NOTHING,
            "charge": None,
            "refunds": [],
        }
        super().__init__(**unsold | values)

    def hold(self, charge: Charge) -> None:
        self._become("held")
        self.charge, self.held_until = charge, charge.expires_at

    def hold_again(self, charge: Charge) -> None:
        """For a sale that the bank knows of and a restore lost."""
        self.hold(charge)
        self.is_restored = True

    def confirm(self, now: datetime) -> None:
        self._become("confirmed")
        self.confirmed_at = self.confirmed_at or now

    def take_the_place_of(self, replaced: Reservation) -> None:
        """With its money. If it no longer stands, neither is there to take."""
        if replaced.status == "confirmed":
            self.credit, self.paid_by_hand = replaced.refundable, replaced.paid_by_hand
            replaced._become("moved")
        else:
            self.credit, self.paid_by_hand, self.replaces = NOTHING, NOTHING, None

    def expire(self) -> None:
        self._become("expired")

    def withdraw(self) -> None:
        """Its Pix was removed unpaid."""
        self._become("cancelled")

    def put_in_review(self, reason: str, *, is_restored: bool = False) -> None:
        self._become("review")
        self.review_reason, self.is_restored = reason, self.is_restored or is_restored

    def turn_away(self) -> None:
        """Its Pix came too late, or found no unit, and goes back."""
        self._become("turned_away")

    def call_off(self, now: datetime) -> None:
        """By the customer."""
        self._become("called_off")
        self.cancelled_at = now

    def void(self, now: datetime) -> None:
        """By the staff."""
        self._become("voided")
        self.cancelled_at = now

    def _become(self, status: ReservationStatus) -> None:
        if status not in _MAY_BECOME.get(self.status, ()):
            raise WrongTransition(f"a reserva {self.id} não pode passar de {self.status} a {status}")
        self.status = status

    @property
    def is_closed(self) -> bool:
        """Nothing more can become of it."""
        return self.status not in _MAY_BECOME

    @property
    def is_sold(self) -> bool:
        """It is confirmed, or the bank received a payment for it that a person must look at."""
        return self.status in ("confirmed", "review")

    @property
    def amount_paid(self) -> Decimal | None:
        return self.charge.amount_paid if self.charge else None

    @property
    def was_paid(self) -> bool:
        return self.charge is not None and self.charge.status == "paid"

    @property
    def refunded(self) -> Decimal:
        """Given back, or promised."""
        return sum((each.amount for each in self.refunds if each.status != "declined"), NOTHING)

    @property
    def on_account(self) -> Decimal:
        """What was paid, for it and for the booking whose place it took, less what goes back."""
        return (self.credit if self.confirmed_at else NOTHING) + (self.amount_paid or NOTHING) - self.refunded

    @property
    def refundable(self) -> Decimal:
        """Once it is confirmed, anything above its price has been dealt with."""
        return max(min(self.on_account, self.total) if self.confirmed_at else self.on_account, NOTHING)

    @property
    def balance(self) -> Decimal:
        """What is left for the arrival, or will be once its summary is carried out."""
        paid = (
            self.on_account if self.confirmed_at or self.was_paid else self.credit + self.amount_due - self.refund_due
        )
        return max(self.total - paid - self.paid_by_hand, NOTHING)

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


class Refund(Base):
    """Money to give back from one Pix, stored before the bank hears of it."""

    __tablename__ = "refunds"
    OPEN = ("awaiting", "approved", "processing", "failed")

    id: str = Column(String, primary_key=True)
    reservation_id: str = Column(ForeignKey("reservations.id"), nullable=False, index=True)
    txid: str = Column(String, nullable=False, index=True)  # after a move, it may be an earlier reservation's
    amount: Decimal = Column(Money, nullable=False)
    reason: RefundReason = Column(String, nullable=False)
    status: RefundStatus = Column(String, nullable=False, index=True)
    bank_id: str = Column(String, nullable=False)  # changes only once the bank has said that it failed
    end_to_end_id: str | None = Column(String)
    problem: str | None = Column(Text)
    owed_at: datetime = Column(Instant, nullable=False)
    approved_at: datetime | None = Column(Instant)
    check_at: datetime | None = Column(Instant, index=True)
    warned_at: datetime | None = Column(Instant)  # when the staff were told that the bank is slow
    closed_at: datetime | None = Column(Instant)
    reservation: Reservation = relationship("Reservation", lazy="joined", back_populates="refunds")

    @property
    def needs_the_staff(self) -> bool:
        return self.status in ("awaiting", "failed")

    @property
    def is_with_the_bank(self) -> bool:
        return self.status in ("approved", "processing")

    def approve(self, now: datetime) -> None:
        self.status, self.approved_at, self.check_at, self.warned_at = "approved", now, now, None

    def close(self, status: Literal["returned", "by_hand", "declined"], now: datetime) -> None:
        self.status, self.closed_at, self.check_at = status, now, None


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
