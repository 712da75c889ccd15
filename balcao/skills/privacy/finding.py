"""The conversations of a customer whom the owner names by phone, e-mail or conversation."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from balcao.brazil import emails, phones
from balcao.skills.privacy import rows
from balcao.skills.privacy.personal_data import PersonalData
from balcao.storage.handoffs import Handoff, HeldMessage
from balcao.storage.messaging import Alias, Thread
from balcao.storage.trackers import Trackers

LONGEST_QUERY = 256
_A_PHONE = re.compile(r"[0-9 ()+.-]+")


# It is their conversation; it has a skill's record with that phone or e-mail; the e-mail was only typed in it.
MatchedBy = Literal["conversation", "record", "typed"]


class Match(NamedTuple):
    conversation: str
    by: MatchedBy


def find(session: Session, trackers: Trackers, skills: Sequence[PersonalData], query: str) -> list[Match]:
    """The surest first. Anyone can give or type another person's phone or e-mail."""
    query = query.strip().encode(errors="ignore").decode()
    if not query or len(query) > LONGEST_QUERY:
        return []
    known, phone = rows.conversations(session) | trackers.conversations(), _phone_in(query)
    names = [query, f"whatsapp/{phone or re.sub(r'[ ()+-]', '', query)}"]
    own = {query, *session.scalars(select(Alias.conversation).where(Alias.__table__.c.name.in_(names)))}
    if phone:
        own |= set(session.scalars(select(Thread.conversation).filter_by(phone=phone)))
        own |= {name for name in known if re.fullmatch("[0-9]{12,13}", name) and phones.canonical(name) == phone}
    found: dict[MatchedBy, set[str]] = {
        "conversation": own,
        "record": {conversation for conversation, _ in records_with(session, skills, query)},
        "typed": set(_that_typed(session, trackers, query.lower())),
    }
    matches: dict[str, Match] = {}
    for by, conversations in found.items():
        for conversation in sorted(conversations & known):
            matches.setdefault(conversation, Match(conversation, by))
    return list(matches.values())


def records_with(session: Session, skills: Sequence[PersonalData], query: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each record that has this phone or e-mail, with its conversation."""
    phone, email = _phone_in(query.strip()), query.strip().lower()
    for conversation, given in (row for skill in skills for row in skill.contacts(session)):
        if given["email"].lower() == email or (phone and phones.canonical(given["phone"] or "") == phone):
            yield conversation, given


def _phone_in(query: str) -> str | None:
    return phones.canonical(query) if _A_PHONE.fullmatch(query) else None


def _that_typed(session: Session, trackers: Trackers, email: str) -> Iterator[str]:
    if "@" in email:
        held = select(Handoff.conversation, HeldMessage.text).join(HeldMessage)
        held = held.where(func.lower(HeldMessage.text).contains(email, autoescape=True))
        for conversation, text in (*trackers.messages_with(email), *session.execute(held)):
            if email in emails.attempts_in(text.lower()):
                yield conversation
