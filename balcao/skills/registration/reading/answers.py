"""A statement as an answer to the form's question: its values, and what it picks or takes back."""

from __future__ import annotations

import re
from datetime import date

from balcao.brazil.text import fold
from balcao.dialogue.question import Question
from balcao.language.statement import Statement
from balcao.skills.registration.config import RegistrationSettings
from balcao.skills.registration.draft import Draft
from balcao.skills.registration.reading import Reading, read
from balcao.skills.registration.reading.words import LABELS

DATA, CHANGE, DOUBT, PLACE = (f"registration_{kind}" for kind in ("data", "change", "doubt", "place"))
_LONGEST_PICK = 12
_THIS_PHONE = re.compile(
    r"\b(?:es[st]e|o mesmo|mesmo)(?: mesmo| aqui)? (?:numero|whats\w*|zap|telefone|celular)\b"
    r"|\b(?:tel(?:efone)?|cel(?:ular)?|fone|numero|whats\w*|zap)(?: \w+){0,2} es[st]e (?:mesmo|msm|aqui)\b"
)


def read_answer(
    statement: Statement, draft: Draft, question: Question | None, settings: RegistrationSettings
) -> Reading:
    text, asked = fold(statement.text), question.kind if question else None
    said = statement.wanted("day", "checkout")
    days = {text[day.start : day.end]: date.fromisoformat(day.value) for day in said if day.value}
    reading = read(statement.text, draft, settings, days)
    if question and len(text) < _LONGEST_PICK and (choice := question.picked(statement)):
        if asked != DATA:
            return Reading(picked=choice.values)
        if not reading.extras:  # "2 amostras" is not the second option
            return Reading(extras=dict(choice.values))
    if reading.doubt and reading.doubt.fields == ["name"] and (draft.doubt or statement.requests):
        reading.doubt = None
    reading.means_this_phone = bool(_THIS_PHONE.search(text)) and "phone" not in reading.withdrawn | reading.invalid
    named = {field for field, label in LABELS.items() if re.search(rf"\b(?:{label})\b", text)}
    if reading.count or reading.withdrawn or not named:
        return reading
    if asked == CHANGE:
        reading.withdrawn |= named
    elif asked == PLACE:
        reading.picked = {"place": "cep" if "cep" in named else "typed"}
    elif draft.doubt and len(named := named & set(draft.doubt.fields)) == 1:
        reading.picked = {"doubt": named.pop()}
    return reading
