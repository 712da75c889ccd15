"""A wish to change something, with no new value in it: "quero trocar o guia"."""

from __future__ import annotations

import re

from balcao.skills.experiences.draft import Field, Problem
from balcao.skills.experiences.reading.options import drop_guide
from balcao.skills.experiences.reading.state import Reading
from balcao.skills.experiences.reading.travellers import known_as
from balcao.skills.experiences.words import CHANGE, OUTING, telling_words

_LEAVES = re.compile(
    r"\b(?:tirar?|remover?|excluir?|cancelar?):? (?:[oa] )?(?P<removed>[a-z]+)"
    r"|\b(?P<stays_home>[a-z]+) (?:(?:nao|n) (?:vai|vem)(?: mais)?(?: poder)?|desistiu)\b"
)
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
    objects = reading.statement.objects or reading.scene.asked == "change"
    if reading.understood or reading.seeks or not reading.scene.tour or not (objects or CHANGE.search(reading.rest)):
        return
    if keys := [key for key, words in _OF_A_TRAVELLER.items() if re.search(rf"\b(?:{words})\b", reading.rest)]:
        _clear_of_a_traveller(reading, keys)
        return
    field = next((field for field, words in _FIELDS.items() if re.search(rf"\b(?:{words})\b", reading.rest)), None)
    if field == "guide":
        drop_guide(reading)
    elif field and not (field == "experience" and "errad" in reading.rest):
        reading.draft.clear(field)
        reading.understood = True


def read_leaver(reading: Reading) -> None:
    """ "Tira o Téo" and "o Téo não vai mais" make the party one smaller."""
    draft = reading.draft
    for match in _LEAVES.finditer(reading.rest):
        if len(named := known_as(draft.travellers, match["removed"] or match["stays_home"])) == 1:
            reading.hide(*match.span())
            if draft.party and 1 < draft.party >= len(draft.travellers):
                reading.put(party=draft.party - 1, children=None)
            reading.put(travellers=[each for each in draft.travellers if each is not named[0]])


def _clear_of_a_traveller(reading: Reading, keys: list[str]) -> None:
    travellers = reading.draft.travellers
    words = telling_words(reading.statement.text)
    named = [traveller for word in words for traveller in known_as(travellers, word)] or travellers
    if len(named) == 1:
        reading.understood = True
        for key in keys:
            setattr(named[0], key, None)
    elif named:
        reading.refuse(Problem("whose", is_mistake=False))
