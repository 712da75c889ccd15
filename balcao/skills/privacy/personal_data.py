"""What privacy asks each skill about its records of a customer.

A table with a `conversation` column, or a key to one, is exported and wiped without any of this.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy.orm import Session

from balcao.business import Business
from balcao.clock import Clock
from balcao.wording import Wording

A_TURN_AT_MOST = timedelta(minutes=1)


@dataclass(frozen=True)
class Copy:
    """A record at another service. `record` is None if a write was tried at `sent_at` and its outcome is unknown."""

    service: str
    system: str  # worded by utter_privacy_record_SYSTEM
    record: object | None
    sent_at: datetime | None = None


@dataclass(frozen=True)
class PersonalData:
    business: Callable[[], Business]
    clock: Clock
    say: Wording

    # Finding

    def contacts(self, session: Session) -> Iterable[tuple[str, dict[str, Any]]]:
        """Of all customers: each record that has an `email` and a `phone`, after its conversation."""
        return ()

    def names(self, session: Session, conversation: str, slots: Mapping[str, Any]) -> Iterable[str | None]:
        return ()

    def streets(self, session: Session, conversation: str, slots: Mapping[str, Any]) -> Iterable[str | None]:
        return ()

    # Telling

    def records(self, session: Session, conversation: str) -> Iterable[str]:
        """A line for each."""
        return ()

    def charges(self, session: Session, conversation: str) -> Iterable[str]:
        """Newest first. They follow every skill's records, in a list that is cut short."""
        return ()

    def copies(self, session: Session, conversation: str) -> Iterable[Copy]:
        return ()

    def kept(self, session: Session, conversation: str) -> Iterable[str]:
        """What an erasure would leave, and why."""
        return ()

    # Wiping

    def is_being_sent(self, session: Session, conversation: str) -> bool:
        """An outside write is under way, and its record could not be named to the staff yet."""
        return False

    def live(self, session: Session, conversation: str) -> Iterable[str]:
        """The ids of the records that still need the customer's address."""
        return ()

    def before_wipe(self, session: Session, conversation: str, live: Collection[str]) -> None:
        """Take the customer out of the rows that must outlast them."""

    def spared_rows(self, live: Collection[str]) -> dict[str, Any]:
        """By the name of a table, the condition on the rows that a wipe leaves."""
        return {}

    def release(self, session: Session, ids: Collection[str]) -> None:
        """Take the customer out of records that were live at the wipe."""

    def purge_expired(self, session: Session) -> None:
        """Once a day, for rows that belong to no conversation."""
