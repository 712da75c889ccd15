"""A question tacked on to an answer: "pode ser às 21h, tem garagem?"."""

from __future__ import annotations

import re
from collections.abc import Sequence

from balcao.brazil.text import fold
from balcao.language.message import VALUE_KINDS, Entity

_BREAK = re.compile(r"[.,;!\n]\s*| (?=mas |e (?:tem|aceita|pode|posso|qual|onde|quer\w+ saber)\b)")
_ANY_BREAK = re.compile(rf"\?+\s+|{_BREAK.pattern}")
_ASKS = re.compile(r"\?\W*$|\bquer\w+ saber\b")
_ABOUT_THE_BOOKING = re.compile(
    r"\b(?:vagas?(?! de| pr[ao]| para| na)|disponi\w+|livres?|possivel|quanto|valor|preco|reserv\w+|pode ser|tem como"
    r"|consegue|da certo|rola|tudo bem|(?:sai|faz|fica|fecha) por|reais)\b"
)
_HOW_ARE_YOU = re.compile(r"\b(?:(?:tudo|td) (?:bem|bom|certo|joia|ok)|como (?:vai|vao|esta)|beleza|blz|alguem ai)\b")
_SUPPOSES = re.compile(r"\?|\b(?:se|caso)\b")


def find_aside(text: str, entities: Sequence[Entity]) -> Entity | None:
    return _after_the_values(text, entities) or _on_its_own_line(text, entities)


def _on_its_own_line(text: str, entities: Sequence[Entity]) -> Entity | None:
    """One message of a burst, whose others hold values and ask nothing."""
    values, folded = [entity for entity in entities if entity.entity in VALUE_KINDS], fold(text)
    lines = [line for line in re.finditer(r"(?m)^.*\?\W*?$", folded) if not _HOW_ARE_YOU.search(line[0])]
    if not values or len(lines) != 1 or len(lines[0][0].split()) < 2 or _ABOUT_THE_BOOKING.search(lines[0][0]):
        return None
    start, end = lines[0].span()
    return None if any(start <= value.start < end for value in values) else Entity("aside", start, end, text[start:end])


def _after_the_values(text: str, entities: Sequence[Entity]) -> Entity | None:
    """The question that follows the last value, if what comes before it is a plain statement or request."""
    folded = fold(text)
    values_end = max((entity.end for entity in entities if entity.entity in VALUE_KINDS), default=None)
    asks_for_a_stay = {"suite", "day"} <= {entity.entity for entity in entities}  # "tem hidro sexta? tem garagem?"
    pause = (_ANY_BREAK if asks_for_a_stay else _BREAK).search(folded, values_end) if values_end is not None else None
    if pause is None or _SUPPOSES.search(folded[: pause.start()]):
        return None
    question = folded[pause.end() :]
    if len(question.split()) < 2 or not _ASKS.search(question) or _ABOUT_THE_BOOKING.search(question):
        return None
    return Entity("aside", pause.end(), len(text), text[pause.end() :])
