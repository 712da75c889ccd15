"""What about an experience a question asks."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from balcao.brazil.text import fold
from balcao.skills.experiences.words import OUTING

PAYMENT = re.compile(
    r"\b(?:pag(?:ar|o|a|uei|amento)|pix|boleto|parcel\w+|cart(?:ao|oes)(?: removido)?|credito|debito|cvv|cobranca)\b"
)
CARD = re.compile(r"\b(?:cart(?:ao|oes)(?! postal|es postais)|credito|debito|cv[vc]|codigo de seguranca)\b")
CARD_DETAILS = re.compile(r"cartao removido|\bcv[vc]\b|codigo de seguranca")
RECALLS_A_BOOKING = re.compile(
    r"\b(?:(?:quanto|qto|qnt) (?:ficou|deu|foi)|qual (?:e |foi )?o total"
    r"|(?:que|q) (?:horas|dia) (?:e |eh )?(?:mesmo|msm)"
    r"|(?:valor|total|numero|codigo|dia|data|hora|horario|resumo|dados) (?:da (?:minha )?reserva|do meu passeio)"
    r"|(?:esta|ta|ficou|foi) (?:tudo )?(?:confirmad|reservad|agendad|marcad)[oa])\b"
)
_OF_THE_OUTING = re.compile(rf"(?i) (?:[dn]?[oa] )?(?:{OUTING})\b")
CHEAPEST = r"mais (?:barat\w+|economic\w+|em conta)|menor (?:preco|valor)"
DEAREST, SHORTEST, LONGEST = r"mais car[oa]s?", r"mais (?:curt|rapid)\w+", r"mais (?:long|demorad)[oa]s?"
_TOPICS = {
    name: re.compile(rf"\b(?:{words})\b")
    for name, words in {
        "duration": r"(?:quanto|qto|qnt) tempo(?: leva)?|dura\w*|demora|quantas horas|termina|acaba"
        rf"|{SHORTEST}|{LONGEST}",
        "price": r"(?:quanto|qto|qnto?)(?: sai)?|precos?|valor(?:es)?|custa\w*|total|crianca paga|promoc\w+"
        rf"|{CHEAPEST}|{DEAREST}",
        "times": r"horarios?|que horas(?: sai| comeca)?|saidas?|(?:quais|que) (?:os )?dias",
        "guide": r"fotos?|bio|biografia|perfil|quem (?:e|eh|sao|vai)|idiomas?|linguas?|avaliac\w+|notas?|guias?",
        "about": r"como (?:e|eh|funciona)|detalhes?|descricao|inclu\w+|diferenca|onde|saber mais|mais sobre",
    }.items()
}


def topic_of(question: str) -> str | None:
    return next((name for name, words in _TOPICS.items() if words.search(fold(question))), None)


def without_topics(folded: str) -> str:
    for words in (*_TOPICS.values(), PAYMENT):
        folded = words.sub(" ", folded)
    return folded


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
    """What a question wants to know, for looking it up."""

    topic: str | None
    is_of_a_card: bool
    is_of_paying: bool
    recalls_a_booking: bool
    wants_a_profile: bool
    for_the_articles: str  # without the word "passeio", which would draw any article on outings

    @classmethod
    def of(cls, question: str) -> Asked:
        folded, topic = fold(question), topic_of(question)
        is_of_a_card = bool(CARD.search(folded))
        is_of_paying = is_of_a_card or (topic != "price" and bool(PAYMENT.search(folded)))  # "quanto a criança paga?"
        recalls, wants_a_profile = (
            bool(RECALLS_A_BOOKING.search(folded)),
            bool(re.search(r"foto|bio|perfil|sobre", folded)),
        )
        return cls(topic, is_of_a_card, is_of_paying, recalls, wants_a_profile, _OF_THE_OUTING.sub("", question))
