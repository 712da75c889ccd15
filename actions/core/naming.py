"""Keep the name that a customer gives, so that the staff see more than a phone number."""

from __future__ import annotations

from actions.core.turn import Turn
from balcao.storage.customers import NameSource, note_name
from balcao.understanding.acts import Social


def note_names(turn: Turn) -> None:
    own = next((act.name for act in turn.message.all(Social) if act.name), None)
    given: dict[NameSource, str] = {"told": own} if own else {}
    for skill in turn.app.skills.values():
        if (names := skill.names_in(turn.slots)) != skill.names_in(turn.tracker.slots):
            given |= {source: name for source, name in names.items() if name}
    if given:
        with turn.app.database.recording(turn.conversation) as session:
            for source, name in given.items():
                note_name(session, turn.conversation, source, name)
