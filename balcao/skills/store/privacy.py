"""The store keeps only digests of failed look-ups, and not for long."""

from __future__ import annotations

from sqlalchemy import delete
from sqlalchemy.orm import Session

from balcao.skills.privacy.personal_data import PersonalData
from balcao.skills.store.orders import REMEMBERED_FOR
from balcao.skills.store.tables import OrderMiss


class StoreData(PersonalData):
    def purge_expired(self, session: Session) -> None:
        session.execute(delete(OrderMiss.__table__).where(OrderMiss.missed_at <= self.clock.now() - REMEMBERED_FOR))
