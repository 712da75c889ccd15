"""A thing for an outing is not the outing: "tem bota de trilha?" books nothing."""

from __future__ import annotations

import re

from balcao.brazil.text import fold
from balcao.language.cues import has_cue
from balcao.skills.experiences.search import Found
from balcao.skills.experiences.words import OUTING, is_telling, vocabulary

_ASKS_FOR_A_THING = re.compile(
    r"\b(?:(?P<buys>vend\w+)|tem|teria|procur\w+|precis\w+|quer\w+|qro|gostaria|compr\w+|atras|busc\w+)"
    r"(?: (?:de|por|ai|uma?|uns|umas|algum|alguma|comprar|[0-9]))* (?P<the>[oa]s? )?(?P<noun>[a-z]+)(?: [a-z]+){0,2}?"
    r" (?:(?P<purpose>pa?ra|pro|p/?)|d[eoa])(?: [a-z]+){0,4} $"
)
_ANYTHING = vocabulary("algo coisa coisas")
_PARTS_OF_AN_OUTING = vocabulary("""
    bilhete bilhetes entrada entradas ticket tickets voucher lugar lugares orcamento cotacao pacote pacotes dica dicas
    sugestao indicacao transporte almoco instrutor aula visita volta role saida saidas turma grupo grupos agendamento
    preco precos valor valores promocao detalhes foto fotos ajuda
""")


def seeks_a_thing(text: str, found: Found) -> bool:
    """Before a whole title only a known kind of goods will do, since "uma volta de escuna" has the same shape."""
    folded = fold(text)
    outing = re.search(rf"\b(?:{OUTING})\b", folded)
    starts = [start for start, _ in found.spans if found.by_title] + ([outing.start()] if outing else [])
    asked = _ASKS_FOR_A_THING.search(folded[: min(starts, default=0)][-120:])
    if asked is None:
        return False
    noun, is_loosely_named = asked["noun"], found.by_title and not found.is_whole and not outing
    if noun in _ANYTHING:
        return is_loosely_named and bool(asked["purpose"])
    if has_cue(f"{noun} {noun}s", "goods"):
        return True
    is_a_verb = noun.endswith(("ar", "er", "ir"))
    is_of_the_outing = noun in _PARTS_OF_AN_OUTING or has_cue(noun, "outing", "haggle", "someone", "room", "stay")
    may_be_goods = is_telling(noun) and not (is_a_verb or is_of_the_outing or asked["the"])
    return may_be_goods and (is_loosely_named or bool(asked["buys"]))
