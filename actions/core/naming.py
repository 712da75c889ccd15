"""Keep the name that a customer gives, so that the staff see more than a phone number."""

from __future__ import annotations

from actions.core.turn import Turn
from balcao.language.guest_names import guest_names
from balcao.storage.customers import NameSource, note_name


def note_names(turn: Turn) -> None:
    given: dict[NameSource, str] = {}
    if turn.message.has("introduce") and (own := next(guest_names(turn.tracker.latest_message["text"]), None)):
        given["told"] = str(own.value)
    for skill in turn.app.skills.values():
        if (names := skill.names_in(turn.slots)) != skill.names_in(turn.tracker.slots):
            given |= {source: name for source, name in names.items() if name}
    if given:
        with turn.app.database.writing() as session:
            for source, name in given.items():
                note_name(session, turn.conversation, source, name)
