"""Registrations that are not in HubSpot or eGestor, and asking the worker to try them again."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session, aliased

from balcao.clock import Clock
from balcao.errors import BalcaoError
from balcao.skills.registration.tables import Registration, Sync
from balcao.storage.database import Database
from balcao.storage.messaging import OutboxMessage

_STUCK = ("retrying", "failed", "conflict", "withheld")


@dataclass(frozen=True)
class StuckSyncs:
    database: Database
    clock: Clock

    def dismiss(self, registration_id: str) -> str:
        """Nothing more is written, and the customer is told nothing. Gives the conversation, as `retry` does."""
        with self.database.writing() as session:
            registration = _still_stuck(session, registration_id)
            for sync in registration.syncs.values():
                if sync.status in (*_STUCK, "waiting"):
                    sync.status, sync.retry_at = "dismissed", None
            return registration.conversation

    def retry(self, registration_id: str, is_the_same_customer: bool = False) -> str:
        """The worker looks before it writes, so a record that was made by hand meanwhile is not made again."""
        with self.database.writing() as session:
            registration = _still_stuck(session, registration_id)
            for sync in registration.syncs.values():
                sync.is_vouched_for |= is_the_same_customer and sync.status == "conflict"
                if sync.status == "withheld" and sync.system == "deal":
                    sync.status = "waiting"  # for its contact
                elif sync.status in _STUCK:
                    sync.status, sync.attempts, sync.retry_at = "retrying", 0, self.clock.now()
            if registration.outcome:  # the retry itself is no news to the customer
                registration.outcome = {**registration.outcome, "state": registration.outcome["state"].split()[0]}
            told = select(OutboxMessage).filter_by(conversation=registration.conversation)
            for message in session.scalars(told.where(OutboxMessage.key.startswith(f"{registration.id}:"))):
                message.key = f"{registration.id}/{message.id}"  # the same news may have to be told again
            return registration.conversation


def _still_stuck(session: Session, registration_id: str) -> Registration:
    registration: Registration | None = session.scalar(stuck_registrations().where(Registration.id == registration_id))
    if registration is None:
        raise BalcaoError("Esse cadastro já foi gravado ou dispensado, ou o cliente fez outro mais novo.")
    return registration


def stuck_registrations() -> Any:
    """Not one that the customer has made again since, whose older data would be written over the newer."""
    newer = aliased(Registration)
    same_customer = (newer.conversation == Registration.conversation, newer.document == Registration.document)
    is_replaced = select(newer.id).where(*same_customer, newer.accepted_at > Registration.accepted_at).exists()
    ids = select(Sync.registration_id).where(Sync.__table__.c.status.in_(_STUCK))
    columns = Registration.__table__.c
    return select(Registration).where(columns.id.in_(ids), ~is_replaced).order_by(columns.accepted_at.desc())
