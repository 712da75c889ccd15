"""Bookings that the staff enter or move, for someone on the phone or at the door."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.brazil.money import format_reais
from balcao.business import Business
from balcao.clock import Clock
from balcao.errors import BalcaoError
from balcao.skills.suites.availability import Availability
from balcao.skills.suites.describing import Describer
from balcao.skills.suites.ledger import Ledger
from balcao.skills.suites.reservations import new_code
from balcao.skills.suites.stay import Stay
from balcao.storage.bookings import NOTHING, Reservation
from balcao.storage.database import Database
from balcao.storage.outbox import Outbox
from balcao.storage.privacy import BY_THE_STAFF


@dataclass(frozen=True)
class FrontDesk:
    """The price list and the availability check are the bot's. No Pix is asked for, and no deadline applies."""

    database: Database
    outbox: Outbox
    ledger: Ledger
    describe: Describer
    business: Callable[[], Business]
    clock: Clock

    def check(self, stay: Stay, paid: Decimal = NOTHING) -> None:
        """Ahead of the summary. The check that counts is made again when the unit is taken."""
        if not 0 <= paid <= stay.total:
            raise BalcaoError(f"Escreva um valor já pago de zero a {format_reais(stay.total)}.")
        with self.database.reading() as session:
            self._require_a_unit(session, stay)

    def enter(self, stay: Stay, phone: str | None, paid: Decimal) -> Reservation:
        code = new_code()
        with self.database.writing() as session:
            return self._confirm(session, stay, code, f"{BY_THE_STAFF}{code}", guest_phone=phone, paid_by_hand=paid)

    def move(self, reservation_id: str, stay: Stay) -> Reservation:
        """What was paid goes with it, and what a Pix paid above the new total is owed back."""
        with self.database.writing() as session:
            booked = _confirmed(session, reservation_id)
            if session.scalar(select(Reservation.id).filter_by(replaces=booked.id, status="held")):
                raise BalcaoError("O cliente já pediu uma remarcação, que espera o Pix. Nada foi mudado.")
            moved = self._confirm(
                session,
                replace(stay, replaces=booked.id, guest_name=booked.guest_name),
                new_code(),
                booked.conversation,
                guest_phone=booked.guest_phone,
                refund_due=max(booked.refundable - stay.total, NOTHING),
            )
            self.outbox.announce(session, moved, "settled", self.describe.confirmation(moved))
            return moved

    def collect(self, reservation_id: str, balance_shown: Decimal) -> Reservation:
        with self.database.writing() as session:
            booked = _confirmed(session, reservation_id)
            if booked.balance != balance_shown:
                raise BalcaoError(f"O saldo mudou, e agora é de {format_reais(booked.balance)}. Nada foi anotado.")
            booked.paid_by_hand += balance_shown
            return booked

    def _require_a_unit(self, session: Session, stay: Stay) -> None:
        now = self.clock.now()
        if stay.ends_at <= now:
            raise BalcaoError("Essa estadia já teria acabado. Confira o dia e a hora.")
        if not Availability(session, self.business(), now).fits(stay):
            raise BalcaoError("Não há unidade livre nesse período. Nada foi reservado.")

    def _confirm(self, session: Session, stay: Stay, code: str, conversation: str, **more: object) -> Reservation:
        self._require_a_unit(session, stay)
        entered = Reservation(
            id=code, conversation=conversation, quoted_at=self.clock.now(), amount_due=NOTHING, **stay.columns(), **more
        )
        session.add(entered)
        self.ledger.confirm(session, entered)
        return entered


def _confirmed(session: Session, reservation_id: str) -> Reservation:
    booked: Reservation | None = session.get(Reservation, reservation_id)
    if booked is None or booked.status != "confirmed":
        raise BalcaoError("Essa reserva já foi remarcada ou cancelada, ou ainda não está confirmada.")
    return booked
