"""A question tacked on to an answer: "pode ser às 21h, tem garagem?"."""

from __future__ import annotations

import re
from collections.abc import Sequence

from balcao.brazil.text import fold
from balcao.language.message import VALUE_KINDS, Entity

_BREAK = re.compile(r"[.,;!\n]\s*| (?=mas |e (?:tem|aceita|pode|posso|qual|onde|quer\w+ saber)\b)")
_ASKS = re.compile(r"\?\W*$|\bquer\w+ saber\b")
_ABOUT_THE_BOOKING = re.compile(
    r"\b(?:vagas?(?! de| pr[ao]| para| na)|disponi\w+|livres?|possivel|quanto|valor|preco|reserv\w+|pode ser|tem como"
    r"|consegue|da certo|rola|tudo bem|(?:sai|faz|fica|fecha) por|reais)\b"
)
_SUPPOSES = re.compile(r"\?|\b(?:se|caso)\b")


def find_aside(text: str, entities: Sequence[Entity]) -> Entity | None:
    """The question that follows the last value, if what comes before it is a plain statement."""
    folded = fold(text)
    values_end = max((entity.end for entity in entities if entity.entity in VALUE_KINDS), default=None)
    pause = _BREAK.search(folded, values_end) if values_end is not None else None
    if pause is None or _SUPPOSES.search(folded[: pause.start()]):
        return None
    question = folded[pause.end() :]
    if len(question.split()) < 2 or not _ASKS.search(question) or _ABOUT_THE_BOOKING.search(question):
        return None
    return Entity("aside", pause.end(), len(text), text[pause.end() :])
