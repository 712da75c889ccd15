"""The names and streets that a conversation has given, so that they are recognised when they are written again."""

from __future__ import annotations

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.brazil.addresses import split_address
from balcao.language.personal import Identity
from balcao.skills.experiences.draft import DRAFT
from balcao.skills.privacy import holdings
from balcao.storage.memory import Fact
from balcao.storage.trackers import Trackers


def identity_of(session: Session, trackers: Trackers, conversation: str) -> Identity:
    """From what was sent, what is remembered, and the forms as they were last left."""
    customers = [each.customer for each in holdings.registrations_of(session, conversation)]
    facts = session.scalars(select(Fact).filter_by(conversation=conversation))
    slots = {each["name"]: each["value"] for each in trackers.window(conversation).events if each["event"] == "slot"}
    travellers = [person for tour in holdings.tours_of(session, conversation) for person in tour.terms["passengers"]]
    travellers += (slots.get(DRAFT) or {}).get("travellers", [])
    names = [each.get("name") for each in (*customers, *travellers)] + [slots.get("registration_nome")]
    names += [fact.value for fact in facts if fact.kind in ("name", "company")]
    addresses = [customer["address"] for customer in customers] + [slots.get("registration_endereco")]
    streets = (
        each.get("street") if isinstance(each, dict) else split_address(each).street for each in addresses if each
    )
    return Identity(set(filter(None, names)), set(filter(None, streets)))
