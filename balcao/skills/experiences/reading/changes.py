"""A wish to change something, with no new value in it: "quero trocar o guia"."""

from __future__ import annotations

import re

from balcao.skills.experiences.draft import Field, Problem
from balcao.skills.experiences.reading.options import drop_guide
from balcao.skills.experiences.reading.state import Reading
from balcao.skills.experiences.reading.travellers import known_as
from balcao.skills.experiences.words import CHANGE, OUTING, telling_words

_OF_A_TRAVELLER = {
    "name": r"nome|sobrenome",
    "document": r"cpf|documento|rg|passaporte",
    "birthday": r"nascimento|idade",
    "gender": r"sexo|genero",
}
_FIELDS: dict[Field, str] = {
    "guide": r"guias?",
    "variation": r"opcao|variacao|modalidade",
    "day": r"dia|data",
    "time": r"horario|hora|mais (?:cedo|tarde)",
    "travellers": r"viajantes?|passageiros?|dados",
    "party": r"pessoas|quantidade|adultos|criancas",
    "email": r"e-?mail",
    "experience": OUTING,
}


def read_changes(reading: Reading) -> None:
    objects = reading.message.intent in ("change_booking", "deny") or reading.scene.asked == "change"
    if reading.understood or reading.seeks or not reading.scene.tour or not (objects or CHANGE.search(reading.rest)):
        return
    if keys := [key for key, words in _OF_A_TRAVELLER.items() if re.search(rf"\b(?:{words})\b", reading.rest)]:
        _clear_of_a_traveller(reading, keys)
        return
    field = next((field for field, words in _FIELDS.items() if re.search(rf"\b(?:{words})\b", reading.rest)), None)
    if field == "guide":
        drop_guide(reading)
    elif field and not (reading.topic or (field == "experience" and "errad" in reading.rest)):
        reading.draft.clear(field)
        reading.understood = True


def _clear_of_a_traveller(reading: Reading, keys: list[str]) -> None:
    travellers = reading.draft.travellers
    words = telling_words(reading.message.text)
    named = [traveller for word in words for traveller in known_as(travellers, word)] or travellers
    if len(named) == 1:
        reading.understood = True
        for key in keys:
            setattr(named[0], key, None)
    elif named:
        reading.refuse(Problem("whose", is_mistake=False))
