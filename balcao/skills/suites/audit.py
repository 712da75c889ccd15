"""Keep the bank's raw replies beside the reservation that they concern."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from datetime import datetime, timedelta

from sqlalchemy import select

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

    def recent_creations(self) -> list[datetime]:
        """When each of the last minute's charges was asked for."""
        creations = select(BankReply.received_at).filter_by(method="PUT").order_by(BankReply.id)
        creations = creations.where(BankReply.__table__.c.path.contains("/cob/"))
        since = self.clock.now() - timedelta(minutes=1)
        with self.database.reading() as session:
            return list(session.scalars(creations.where(BankReply.received_at > since)))
