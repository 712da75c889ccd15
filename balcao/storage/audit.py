"""Keep the bank's raw replies beside the reservation that they concern."""

from __future__ import annotations

from dataclasses import asdict, dataclass

from balcao.clock import Clock
from balcao.services.inter import Exchange
from balcao.storage.database import Database
from balcao.storage.tables import BankReply, Charge


@dataclass(frozen=True)
class BankAudit:
    database: Database
    clock: Clock

    def __call__(self, exchange: Exchange) -> None:
        with self.database.writing() as session:
            charge = session.get(Charge, exchange.txid)
            reservation_id = charge.reservation_id if charge else None
            session.add(BankReply(reservation_id=reservation_id, received_at=self.clock.now(), **asdict(exchange)))
