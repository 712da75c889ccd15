"""Keep the bank's raw replies beside the reservation that they concern."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from datetime import datetime, timedelta

from sqlalchemy import select

from balcao.clock import Clock
from balcao.services.inter import Exchange
from balcao.storage.database import Database
from balcao.storage.tables import BankReply, Charge

_MOST_IN_A_MINUTE = 1000  # by the bank's rate limits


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
        columns, since = BankReply.__table__.c, self.clock.now() - timedelta(minutes=1)
        last = select(columns.received_at, columns.method, columns.path).order_by(columns.id.desc())
        with self.database.engine.connect() as connection:
            replies = connection.execute(last.limit(_MOST_IN_A_MINUTE)).all()
        return [at for at, method, path in reversed(replies) if at > since and method == "PUT" and "/cob/" in path]
