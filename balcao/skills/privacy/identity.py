"""The names and streets that a conversation has given, so that they are recognised when they are written again."""

from __future__ import annotations

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.language.personal import Identity
from balcao.skills.privacy.personal_data import PersonalData
from balcao.storage.memory import Fact
from balcao.storage.trackers import Trackers


def identity_of(session: Session, trackers: Trackers, skills: Sequence[PersonalData], conversation: str) -> Identity:
    """From what was sent, what is remembered, and the forms as they were last left."""
    facts = session.scalars(select(Fact).filter_by(conversation=conversation))
    slots = {each["name"]: each["value"] for each in trackers.window(conversation).events if each["event"] == "slot"}
    names = [name for skill in skills for name in skill.names(session, conversation, slots)]
    names += [fact.value for fact in facts if fact.kind in ("name", "company")]
    streets = [street for skill in skills for street in skill.streets(session, conversation, slots)]
    return Identity(set(filter(None, names)), set(filter(None, streets)))
