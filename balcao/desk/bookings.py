"""What only a person may do to the calendar: block units, and settle or cancel a reservation that was paid."""

from __future__ import annotations

from dataclasses import dataclass

from sqlalchemy.orm import Session

from balcao.brazil.money import format_reais
from balcao.errors import BalcaoError
from balcao.skills.suites.availability import Availability
from balcao.storage.desk import Block
from balcao.storage.tables import Reservation
from balcao.wiring import App


@dataclass(frozen=True)
class Calendar:
    app: App

    def block(self, wanted: Block) -> None:
        """Only free units, so that nobody who has booked is left without one. Repeating an id does nothing."""
        if self.app.business().suite(wanted.suite) is None:
            raise BalcaoError("Essa suíte não está no business.yml.")
        if wanted.ends_at <= max(wanted.starts_at, self.app.clock.now()):
            raise BalcaoError("O fim do bloqueio precisa ser depois do início, e no futuro.")
        with self.app.database.writing() as session:
            if session.get(Block, wanted.id):
                return
            units, wanted.units = wanted.units, 0
            session.add(wanted)
            while wanted.units < units:
                if not self._availability(session).has_room(wanted.suite, wanted.starts_at, wanted.ends_at):
                    raise BalcaoError(f"Nada foi bloqueado. Unidades livres nesse período: {wanted.units}.")
                wanted.units += 1

    def unblock(self, block_id: str) -> None:
        with self.app.database.writing() as session:
            if block := session.get(Block, block_id):
                session.delete(block)

    def confirm(self, reservation_id: str) -> None:
        """The customer is told of the amount that the bank received, which may not be the one that was due."""
        app = self.app
        with app.database.writing() as session:
            reservation = session.get(Reservation, reservation_id)
            if reservation is None or reservation.status != "review":
                raise BalcaoError("Essa reserva não está mais em análise.")
            if not self._availability(session).has_room(reservation.suite, reservation.starts_at, reservation.ends_at):
                raise BalcaoError("Não há unidade livre para essa reserva. Libere uma, ou cancele a reserva.")
            reservation.status, reservation.confirmed_at = "confirmed", app.clock.now()
            paid, describe = reservation.charge.amount_paid, app.suites.describe
            reservation.amount_due = min(paid, reservation.total)
            text = describe.confirmation(reservation)
            if paid > reservation.total:
                values = {"id": reservation.id, "stay": describe.stay(reservation), "amount": format_reais(paid)}
                text = app.say("payment_confirmed", **values)
            app.outbox.add(session, f"{reservation.id}:settled", reservation.conversation, text)

    def void(self, reservation_id: str) -> None:
        """A confirmation that has not gone out yet is dropped."""
        with self.app.database.writing() as session:
            reservation = session.get(Reservation, reservation_id)
            if reservation is None or not reservation.has_money:
                raise BalcaoError("Só uma reserva paga é cancelada por aqui. Uma que espera o Pix expira sozinha.")
            reservation.status = "voided"
            self.app.outbox.take_in(session, reservation.conversation, key_prefix=f"{reservation.id}:")

    def _availability(self, session: Session) -> Availability:
        return Availability(session, self.app.business(), self.app.clock.now())
