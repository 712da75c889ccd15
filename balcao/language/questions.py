"""What the shape of some words says of a question: whether it is one, and whether it names anything."""

from __future__ import annotations

import re

from balcao.brazil.text import fold
from balcao.language.spelling import respell

_LIGHT = """
    voce voces vc vcs ai e eh o a que q sera por acaso mesmo msm ne sim nao ou algum alguma ainda me isso pra para mim
    favor gentileza possivel como qual quais tem teria teriam vai vao pode podem poderia poderiam da daria rola serve
    sabe sabem consegue conseguem faco faz fazem fazer manda mandam mandar vende vendem aceita aceitam
    verificar verifica conferir confere checar ver ve olhar olha ajudar ajuda incluir acrescentar adicionar
"""
_LIGHT_WORDS = frozenset(_LIGHT.split())
_OF_A_PRICE = {"quanto", "valor", "preco", "custa", "fica", "sai", "esta", "ta", "paga", "cobra", "cobram", "mais"}


def has_no_subject(question: str) -> bool:
    """It is all pronouns and verbs that need an object, as "vocês têm?" is."""
    return _LIGHT_WORDS.issuperset(re.findall(r"\w+", fold(respell(question)).replace(" na reserva", "")))


def only_asks_the_price(question: str) -> bool:
    return all(word in _LIGHT_WORDS or word in _OF_A_PRICE for word in re.findall(r"\w+", fold(respell(question))))


def looks_like_a_question(text: str) -> bool:
    return "?" in text or bool(re.match(r"(?:e )?(?:qua(?:l|is|nt[oa]s?)|como|onde|quem)\b", fold(respell(text))))
