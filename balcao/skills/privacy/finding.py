"""The conversations of a customer whom the owner names by phone, e-mail or conversation."""

from __future__ import annotations

import re
from collections.abc import Iterator

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from balcao.brazil import emails, phones
from balcao.skills.privacy import rows
from balcao.storage.experiences import ExperienceBooking
from balcao.storage.messaging import Alias, Thread
from balcao.storage.registrations import Registration
from balcao.storage.tables import Handoff, HeldMessage
from balcao.storage.trackers import Trackers

LONGEST_QUERY = 256
_A_PHONE = re.compile(r"[0-9 ()+.-]+")


def find(session: Session, trackers: Trackers, query: str) -> list[str]:
    """A phone or an e-mail that was only typed may be somebody else's, so it counts only if nothing else matches."""
    query = query.strip().encode(errors="ignore").decode()
    if not query or len(query) > LONGEST_QUERY:
        return []
    known = rows.conversations(session) | trackers.conversations()
    phone = phones.canonical(query) if _A_PHONE.fullmatch(query) else None
    names = [query, f"whatsapp/{phone or re.sub(r'[ ()+-]', '', query)}"]
    found = {query, *session.scalars(select(Alias.conversation).where(Alias.__table__.c.name.in_(names)))}
    if phone:
        found |= set(session.scalars(select(Thread.conversation).filter_by(phone=phone)))
        found |= {name for name in known if re.fullmatch("[0-9]{12,13}", name) and phones.canonical(name) == phone}
    return sorted(found & known or set(_that_gave(session, trackers, phone, query.lower())) & known)


def _that_gave(session: Session, trackers: Trackers, phone: str | None, email: str) -> Iterator[str]:
    records = [select(Registration.conversation, Registration.customer)]
    records.append(select(ExperienceBooking.conversation, ExperienceBooking.terms))
    for conversation, given in (row for query in records for row in session.execute(query)):
        if given["email"].lower() == email or (phone and phones.canonical(given["phone"]) == phone):
            yield conversation
    if "@" in email:
        held = select(Handoff.conversation, HeldMessage.text).join(HeldMessage)
        held = held.where(func.lower(HeldMessage.text).contains(email, autoescape=True))
        for conversation, text in (*trackers.messages_with(email), *session.execute(held)):
            if email in emails.attempts_in(text.lower()):
                yield conversation
