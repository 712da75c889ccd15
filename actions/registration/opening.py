"""What a new request keeps of the data that the conversation already has."""

from __future__ import annotations

import re

from actions.core.turn import Turn
from balcao.brazil.text import fold
from balcao.language.message import Message
from balcao.skills.registration.config import RegistrationSettings
from balcao.skills.registration.description import said_since_reset
from balcao.skills.registration.draft import Draft
from balcao.skills.registration.reading import read
from balcao.skills.registration.remarks import means_someone_else


def prepare(turn: Turn, message: Message) -> None:
    draft, settings = Draft.in_slots(turn.slots), turn.business.section(RegistrationSettings)
    document = read(message.text, draft, settings).values.get("document", draft.document)
    if draft.sent_as and (means_someone_else(message.text) or document != draft.document):
        draft = Draft()
    elif draft.sent_as:
        turn.say("registration_known")
    elif not draft.has_data:
        for text, _, _ in said_since_reset(turn.history("user", last=6))[:-1]:
            if re.search(r"\b(?:sou|somos|tenho|temos)\b", fold(text)):
                draft.segment = read(text, draft, settings).segment or draft.segment
    draft.phone = draft.phone or turn.phone
    turn.slots.update(draft.slots())
