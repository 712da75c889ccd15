"""Read a message against a draft, which is left as it was."""

from __future__ import annotations

from balcao.brazil.text import fold
from balcao.language.cues import has_cue
from balcao.language.message import Message
from balcao.skills.experiences.draft import Draft
from balcao.skills.experiences.reading.changes import read_changes, read_leaver
from balcao.skills.experiences.reading.contact import read_email, read_phone
from balcao.skills.experiences.reading.options import read_guide, read_variation
from balcao.skills.experiences.reading.party import read_party
from balcao.skills.experiences.reading.seeking import read_experience, weigh_titles
from balcao.skills.experiences.reading.state import Reading, Scene
from balcao.skills.experiences.reading.topics import CARD_DETAILS, question_start, topic_of, without_topics
from balcao.skills.experiences.reading.travellers import read_travellers
from balcao.skills.experiences.reading.when import read_picks_and_when
from balcao.skills.experiences.words import blank, telling_words

__all__ = ["Reading", "Scene", "read"]

_STEPS = (
    read_email,
    read_phone,
    read_leaver,
    read_party,
    read_travellers,
    read_experience,
    read_variation,
    read_guide,
    read_picks_and_when,
    read_changes,
    weigh_titles,
)


def read(draft: Draft, message: Message, scene: Scene) -> Reading:
    """Nothing is stored from a question about something else: "e se chover amanhã?" chooses no day."""
    text, start = fold(message.text), question_start(message.text)
    if CARD_DETAILS.search(text):  # an expiry is no day, and the name on a card no traveller
        return Reading(draft.copy(deep=True), message, scene, "", len(text))
    whole = _read(draft, message, scene, text, start)
    if start == len(text) and message.intent == "ask_question" and has_cue(whole.rest, "topic", "condition"):
        start = 0
    if not telling_words(without_topics(whole.rest[start:])):
        return whole
    statement = _read(draft, message, scene, blank(text, start, len(text)), start) if scene.tour else whole
    statement.is_aside, statement.guides, statement.question_at = True, whole.guides, start
    statement.topic = whole.topic
    return statement


def _read(draft: Draft, message: Message, scene: Scene, text: str, question_at: int) -> Reading:
    reading = Reading(draft.copy(deep=True), message, scene, text, question_at)
    reading.topic = topic_of(reading.question)
    for step in _STEPS:
        step(reading)
    return reading
