"""Delete a conversation's rows. Whatever is not named here as kept is deleted."""

from __future__ import annotations

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import and_, delete, false, not_, or_, select, true, update
from sqlalchemy.orm import Session

from balcao.skills.experiences.bookings import order_in
from balcao.skills.privacy import holdings
from balcao.skills.privacy.rows import owned_tables
from balcao.storage.engines import upsert
from balcao.storage.erasure_log import marks_of
from balcao.storage.messaging import InboxMessage, StaffNotice
from balcao.storage.privacy import NOBODY, Tombstone, digest_of, thread_digest
from balcao.storage.tables import BankReply, Charge, OutboxMessage, Reservation


def wipe(session: Session, conversation: str, live: Collection[str], now: datetime, is_in_a_turn: bool) -> None:
    """`live` are the reservations that still need the customer. They, and a last reply, need the address too."""
    reservations = holdings.reservations_of(session, conversation)
    _blank_bank_replies(session, [each.id for each in reservations])
    _disown(session, [each.id for each in reservations if holdings.is_paid(each) and each.id not in live])
    _disown_tours_to_come(session, conversation, now)
    refunds = update(StaffNotice.__table__).filter_by(conversation=conversation, kind="refund", is_to_do=True)
    session.execute(refunds.values(conversation=NOBODY))
    _bury(session, conversation)
    kept = _kept(live, is_in_a_turn)
    for table, owned in reversed(list(owned_tables(conversation))):
        session.execute(delete(table).where(owned, not_(kept.get(table.name, false()))))


def release(session: Session, conversation: str, reservations: Collection[str]) -> None:
    """What was kept for a while stops naming the customer, who may have begun a new conversation since."""
    _blank_bank_replies(session, reservations)
    _disown(session, reservations)
    notices = update(StaffNotice.__table__).filter_by(conversation=conversation, kind="erasure")
    session.execute(notices.values(conversation=NOBODY))


def _kept(live: Collection[str], is_in_a_turn: bool) -> dict[str, Any]:
    outbox, inbox = OutboxMessage.__table__.c, InboxMessage.__table__.c
    announces_one = or_(false(), *(outbox.key.startswith(f"{each}:") for each in live))
    has_an_address = true() if live or is_in_a_turn else false()
    return {
        "reservations": Reservation.__table__.c.id.in_(live),
        "charges": Charge.__table__.c.reservation_id.in_(live),
        "bank_replies": BankReply.__table__.c.reservation_id.in_(live),
        "outbox": and_(outbox.delivered_at.is_(None), announces_one),
        "inbox": inbox.done_at.is_(None) if is_in_a_turn else false(),
        "threads": has_an_address,
        "thread_aliases": has_an_address,
        "staff_notices": StaffNotice.__table__.c.kind == "erasure",
        "erasures": true(),
    }


def _blank_bank_replies(session: Session, reservations: Collection[str]) -> None:
    """A reply names the payer."""
    replies = BankReply.__table__
    session.execute(update(replies).where(replies.c.reservation_id.in_(reservations)).values(body=""))


def _disown(session: Session, reservations: Collection[str]) -> None:
    table, charges = Reservation.__table__, Charge.__table__
    session.execute(update(table).where(table.c.id.in_(reservations)).values(conversation=NOBODY))
    session.execute(update(charges).where(charges.c.reservation_id.in_(reservations)).values(code=None))


def _disown_tours_to_come(session: Session, conversation: str, now: datetime) -> None:
    """They stay on the desk's list of the day, by iFriend's number and with nobody in them."""
    for tour in holdings.tours_of(session, conversation):
        if tour.status != "failed" and order_in(tour).day >= (now - timedelta(days=1)).date():  # in any zone
            nobody = {"name": "", "document": "", "birthday": "1900-01-01", "gender": "f"}
            passengers = [passenger | nobody for passenger in tour.terms["passengers"]]
            tour.terms = tour.terms | {"email": "", "phone": "", "passengers": passengers}
            tour.conversation, tour.status = NOBODY, "created" if tour.status == "created" else "unknown"
    session.flush()


def _bury(session: Session, conversation: str) -> None:
    digests = list(map(digest_of, session.scalars(select(InboxMessage.key).filter_by(conversation=conversation))))
    digests += [*map(thread_digest, holdings.chatwoot_aliases(session, conversation)), *marks_of(session, conversation)]
    if digests:
        session.execute(upsert(Tombstone.__table__), [{"digest": each} for each in set(digests)])
