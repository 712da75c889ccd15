"""The words that any experience may be asked about with, and so name none."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from balcao.brazil.text import fold
from balcao.language.extremes import CHEAPEST, DEAREST, LONGEST, SHORTEST
from balcao.skills.experiences.words import OUTING

PAYMENT = re.compile(
    r"\b(?:pag(?:ar|o|a|uei|amento)(?! (?:meia|inteira|menos|igual|ingresso)\b)"
    r"|pix|boleto|parcel\w+|cart(?:ao|oes)(?: removido)?|credito|debito|cvv|cobranca)\b"
)
CARD = re.compile(r"\b(?:cart(?:ao|oes)(?! postal|es postais)|credito|debito|cv[vc]|codigo de seguranca)\b")
CARD_DETAILS = re.compile(r"cartao removido|\bcv[vc]\b|codigo de seguranca")
_OF_THE_OUTING = re.compile(rf"(?i) (?:[dn]?[oa] )?(?:{OUTING})\b")
_OF_ANY_OUTING = re.compile(
    r"\b(?:(?:quanto|qto|qnt) tempo(?: leva)?|dura\w*|demora|quantas horas|termina|acaba"
    r"|(?:quanto|qto|qnto?)(?: sai)?|precos?|valor(?:es)?|custa\w*|total|crianca paga|promoc\w+"
    r"|horarios?|que horas(?: sai| comeca)?|saidas?|(?:quais|que) (?:os )?dias"
    r"|fotos?|bio|biografia|perfil|quem (?:e|eh|sao|vai)|idiomas?|linguas?|avaliac\w+|notas?|guias?"
    r"|como (?:e|eh|funciona)|detalhes?|descricao|inclu\w+|diferenca|onde|saber mais|mais sobre"
    rf"|{SHORTEST}|{LONGEST}|{CHEAPEST}|{DEAREST})\b"
)


def has_a_topic(folded: str) -> bool:
    return bool(_OF_ANY_OUTING.search(folded))


def without_topics(folded: str) -> str:
    return PAYMENT.sub(" ", _OF_ANY_OUTING.sub(" ", folded))


def extreme_in(folded: str) -> tuple[Callable[..., Any], str] | None:
    """How "o mais barato" picks among experiences, and by which of their measures."""
    extremes = (
        (CHEAPEST, min, "lowest_price"),
        (DEAREST, max, "lowest_price"),
        (SHORTEST, min, "minutes"),
        (LONGEST, max, "minutes"),
    )
    return next(((pick, measure) for words, pick, measure in extremes if re.search(words, folded)), None)


@dataclass(frozen=True)
class Asked:
    """What a question names, for looking it up."""

    is_of_a_card: bool
    is_of_paying: bool
    is_of_a_charge: bool  # whether someone pays, and not how
    wants_a_profile: bool
    names_an_outing: bool  # as what it asks about, and not as where: "o estacionamento no passeio"
    for_the_articles: str  # without the word "passeio", which would draw any article on outings

    @classmethod
    def of(cls, question: str) -> Asked:
        folded = fold(question)
        card, paying, profile = (bool(re.search(words, folded)) for words in (CARD, PAYMENT, "foto|bio|perfil|sobre"))
        charge = bool(re.search(r"\b(?:pag\w+|cobr\w+|meia|inteira|gratis|graca|preco|valor)\b", folded))
        outing = bool(re.search(rf"\b(?:[oa]|uma?|(?:valor|preco) d[oa]) (?:{OUTING})\b", folded))
        return cls(card, card or paying, charge, profile, outing, _OF_THE_OUTING.sub("", question))
