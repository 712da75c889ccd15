"""A customer's message, respelled and without what surrounds the question."""

from __future__ import annotations

import re

from balcao.language.spelling import respell

MAX_CHARACTERS = 600
ABBREVIATIONS = {
    "oq": "o que",
    "qts": "quantos",
    "qnts": "quantos",
    "qtos": "quantos",
    "qtas": "quantas",
    "qntas": "quantas",
    "ond": "onde",
    "aonde": "onde",
    "loc": "localização",
}

_EMPHATIC_QUE = re.compile(r"\b(onde|quando|quanto|como|qual) (?:[ée] )?que\b")
_PLEASANTRY = re.compile(
    r"\b(?:oi+|olá|opa|ei|e aí|bom dia|boa tarde|boa noite|tudo (?:bem|bom|certo)(?: com vocês?)?|por favor|"
    r"por gentileza|obrigado|haha|moça|moço|pessoal ,|(?:me tira |tenho |só )?uma (?:d[uú]vida|pergunta)|"
    r"(?:eu )?(?:queria|gostaria de|quero) saber(?: se)?|(?:você )?(?:pode|poderia) me (?:dizer|informar)(?: se)?|"
    r"me (?:diz|fala) uma coisa|que horas são|que dia é hoje)(?!\w)(?: [,.!?:])*"
)


def cleaned(message: str) -> str:
    """Of a very long message, the end is kept: that is where the question usually is."""
    lines = ". ".join(message[-MAX_CHARACTERS:].strip().splitlines())
    spelled = " ".join(ABBREVIATIONS.get(word, word) for word in respell(lines, mending=False).split())
    spelled = _EMPHATIC_QUE.sub(r"\1", spelled)
    text = re.sub(r"[^\w\s,.?:/$%-]", " ", _PLEASANTRY.sub(" ", spelled).replace("!", "."))
    return re.sub(r" ?(-) ?| ([,.?:])", r"\1\2", " ".join(text.split())).strip(",.:- ").lstrip("? ")
