"""What only a person may do to the calendar: block units, and settle or cancel a reservation that was paid."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.brazil.money import format_reais
from balcao.business import Business, Topic
from balcao.clock import Clock
from balcao.errors import BalcaoError
from balcao.skills.handoff.queue import HandoffQueue
from balcao.skills.suites.availability import Availability
from balcao.skills.suites.describing import Describer
from balcao.skills.suites.ledger import Ledger
from balcao.storage.bookings import UNKNOWN_SUITE, RefundReason, Reservation
from balcao.storage.database import Database
from balcao.storage.desk import Block
from balcao.storage.outbox import Outbox
from balcao.wording import Wording


@dataclass(frozen=True)
class Calendar:
    database: Database
    outbox: Outbox
    handoffs: HandoffQueue
    ledger: Ledger
    describe: Describer
    business: Callable[[], Business]
    clock: Clock
    say: Wording

    def block(self, wanted: Block) -> None:
        """Only free units, so that nobody who has booked is left without one."""
        if (suite := self.business().suite(wanted.suite)) is None:
            raise BalcaoError("Essa suíte não está no business.yml.")
        wanted.suite_id, wanted.suite = suite.id, suite.name
        if wanted.ends_at <= max(wanted.starts_at, self.clock.now()):
            raise BalcaoError("O fim do bloqueio precisa ser depois do início, e no futuro.")
        with self.database.writing() as session:
            units, wanted.units = wanted.units, 0
            session.add(wanted)
            while wanted.units < units:
                if not self._availability(session).has_room(suite.id, wanted.starts_at, wanted.ends_at):
                    raise BalcaoError(f"Nada foi bloqueado. Unidades livres nesse período: {wanted.units}.")
                wanted.units += 1

    def unblock(self, block_id: str) -> None:
        with self.database.writing() as session:
            if (block := session.get(Block, block_id)) and not block.imported_unit:
                session.delete(block)

    def confirm(self, reservation_id: str) -> Reservation:
        """The customer is told what the bank received, and what is left to pay or is owed to them."""
        with self.database.writing() as session:
            reservation: Reservation | None = session.get(Reservation, reservation_id)
            if reservation is None or reservation.status != "review":
                raise BalcaoError("Essa reserva não está mais em análise.")
            is_over = reservation.ends_at <= self.clock.now()
            if is_over and not reservation.is_restored:  # which may have been confirmed, and used, before the restore
                raise BalcaoError("O horário dessa reserva já passou. Cancele-a, e combine a devolução com o cliente.")
            is_placed = not is_over and reservation.suite_id != UNKNOWN_SUITE
            if is_placed and not self._availability(session).can_honour(reservation):
                raise BalcaoError("Não há unidade livre para essa reserva. Libere uma, ou cancele a reserva.")
            self.ledger.confirm(session, reservation)
            self._settle(session, reservation, ["payment"])
            if is_placed:
                self.outbox.announce(session, reservation, "settled", self.describe.confirmation(reservation))
            return reservation

    def void(self, reservation_id: str, refund: Decimal | None = None) -> Decimal:
        """Returns what is owed back, which is all that was paid unless the staff name less."""
        with self.database.writing() as session:
            reservation: Reservation | None = session.get(Reservation, reservation_id)
            if reservation is None or not reservation.is_sold:
                raise BalcaoError(
                    "Só uma reserva paga ou confirmada é cancelada por aqui. Uma que espera o Pix expira sozinha."
                )
            paid, refund = reservation.refundable, reservation.refundable if refund is None else refund
            if not 0 <= refund <= paid:
                raise BalcaoError(f"Nada foi cancelado. Escreva uma devolução de zero a {format_reais(paid)}.")
            reason: RefundReason = "staff" if reservation.confirmed_at else "unusable"
            reservation.void(self.clock.now())
            self.ledger.refunds.owe(session, reservation, refund, reason)
            self._settle(session, reservation, ["payment", "booking_change"])
            self.outbox.announce(session, reservation, "voided", self.describe.cancellation(reservation))
            return refund

    def in_review(self) -> list[Reservation]:
        """Of any day, and whatever became of their conversations."""
        waiting = select(Reservation).filter_by(status="review").order_by(Reservation.starts_at, Reservation.quoted_at)
        with self.database.reading() as session:
            return list(session.scalars(waiting))

    def _settle(self, session: Session, reservation: Reservation, topics: list[Topic]) -> None:
        how = self.say("staff_settled", how=self.describe.for_staff(reservation))
        self.handoffs.settle(session, reservation.conversation, reservation.id, topics, how)

    def _availability(self, session: Session) -> Availability:
        return Availability(session, self.business(), self.clock.now())
