"""Keep the bank's raw replies beside the reservation that they concern."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import bindparam, select, text

from balcao.clock import Clock
from balcao.services.inter import Exchange
from balcao.storage import prepared
from balcao.storage.bookings import BankReply
from balcao.storage.columns import Instant
from balcao.storage.database import Database

_KEEP = text(
    """INSERT INTO bank_replies (reservation_id, txid, method, path, status, body, received_at)
    VALUES ((SELECT reservation_id FROM charges WHERE txid = :txid),
    :txid, :method, :path, :status, :body, :received_at)"""
).bindparams(bindparam("received_at", type_=Instant))
_MOST_IN_A_MINUTE = 1000  # by the bank's rate limits


@dataclass(frozen=True)
class BankAudit:
    database: Database
    clock: Clock

    def __call__(self, exchange: Exchange) -> None:
        prepared.run(self.database.engines.brief, _KEEP, {**vars(exchange), "received_at": self.clock.now()})

    def recent_creations(self) -> list[datetime]:
        """When each of the last minute's charges was asked for."""
        columns, since = BankReply.__table__.c, self.clock.now() - timedelta(minutes=1)
        last = select(columns.received_at, columns.method, columns.path).order_by(columns.id.desc())
        with self.database.engine.connect() as connection:
            replies = connection.execute(last.limit(_MOST_IN_A_MINUTE)).all()
        return [at for at, method, path in reversed(replies) if at > since and method == "PUT" and "/cob/" in path]
