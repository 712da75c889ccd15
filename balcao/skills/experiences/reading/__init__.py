"""Read a message against a draft, which is left as it was."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from balcao.brazil.text import fold
from balcao.dialogue.question import Question
from balcao.language.statement import Statement
from balcao.skills.experiences.draft import Draft, draft_in, tour_in
from balcao.skills.experiences.reading.changes import read_changes, read_leaver
from balcao.skills.experiences.reading.contact import read_email, read_phone
from balcao.skills.experiences.reading.options import read_guide, read_variation
from balcao.skills.experiences.reading.party import read_party
from balcao.skills.experiences.reading.seeking import read_experience, weigh_titles
from balcao.skills.experiences.reading.state import Reading, Scene
from balcao.skills.experiences.reading.topics import CARD_DETAILS
from balcao.skills.experiences.reading.travellers import read_travellers
from balcao.skills.experiences.reading.when import read_first_or_last_departure, read_picks_and_when

__all__ = ["Reading", "Scene", "read", "read_in"]

_STEPS = (
    read_email,
    read_phone,
    read_leaver,
    read_party,
    read_travellers,
    read_experience,
    read_variation,
    read_guide,
    read_first_or_last_departure,
    read_picks_and_when,
    read_changes,
    weigh_titles,
)


def read(draft: Draft, statement: Statement, scene: Scene) -> Reading:
    text = fold(statement.text)
    reading = Reading(draft.copy(deep=True), statement, scene, "" if CARD_DETAILS.search(text) else text)
    for step in _STEPS if reading.rest else ():  # an expiry is no day, and the name on a card no traveller
        step(reading)
    return reading


def read_in(slots: Mapping[str, Any], statement: Statement, question: Question | None, scene: Scene) -> Reading:
    """Against a conversation's draft and the question that stands. Nothing is fetched or stored."""
    draft, asked = draft_in(slots), question.kind.removeprefix("experience_") if question else None
    return read(draft, statement, replace(scene, tour=tour_in(slots, draft), asked=asked, question=question))
