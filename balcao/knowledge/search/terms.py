"""Portuguese words as the search compares them: unaccented, stemmed, and without the empty ones."""

from __future__ import annotations

import re
import threading

import Stemmer

from balcao.brazil.text import cached_for_words, fold

EMPTY_WORDS = """
    a o as os um uma uns umas de do da dos das em no na nos nas num numa por pelo pela pelos pelas para pra pro pros
    pras com sem ao aos e ou mas que se como qual quais quem porque pois entao ne ja so tambem ainda mesmo muito
    muita muitos mais menos bem nao sim eu me mim comigo meu minha meus minhas voce voces te seu sua seus suas ele
    ela eles elas dele dela lhe nosso nossa nossos nossas gente isso isto esse essa esses essas este esta estes
    estas aquele aquela aqui ai ali la algum alguma alguns algumas algo coisa tudo todo toda todos todas cada ser
    sou somos sao era foi foram seja seria sera sendo sido estar estou estamos estao estava tem temos tenho ter
    tinha teria tiver ha haver existe existem possui possuem vai vou vao vamos ir pode posso podem podemos poder
    poderia puder possivel consigo consegue da dar dao quero queria quer gostaria saber sabe preciso precisa
    precisam deve devo devem faz fazem fazer faco fazemos feito feita oi ola opa favor obrigado haha sobre ate tipo
    assim caso acontece rola oq duvida pergunta informacao ok beleza
"""
EMPTY = frozenset(EMPTY_WORDS.split())
ACCENTED_ENDINGS = {
    **{"coes": "ção", "cao": "ção", "oes": "ão", "ao": "ão", "ais": "al", "eis": "el", "ns": "m"},
    **{"aveis": "ável", "avel": "ável", "iveis": "ível", "ivel": "ível", "encia": "ência", "encias": "ências"},
}
UNSTEMMED = frozenset({"contratando", "contratam", "casar", "casal", "entrada", "parto", "partida"})

_ENDING = re.compile(rf"(?<=\w\w)(?:{'|'.join(ACCENTED_ENDINGS)})$")
_LEFT_BY_THE_STEMMER = re.compile(r"(?<=\w{4})(?:aca|ament|iment|ador|z?inh)$")
_WORD = re.compile(r"[^\W\d_]+|\d+")
_JOINED = re.compile(r"\b(wi(?= ?-? ?fi\b)|e(?= ?- ?mail)|check(?= ?-? ?(?:in|out)\b)|micro(?= ?- ?ondas)) ?-? ?")
_STEMMER = Stemmer.Stemmer("portuguese")
_STEMMER_LOCK = threading.Lock()


def words(text: str) -> list[str]:
    return _WORD.findall(_JOINED.sub(r"\1", fold(text)))


@cached_for_words(50_000)
def stem(word: str) -> str:
    """Customers drop accents and the stemmer needs them, so the endings that matter get theirs back."""
    with _STEMMER_LOCK:
        stemmed = _STEMMER.stemWord(_ENDING.sub(lambda ending: ACCENTED_ENDINGS[ending[0]], word))
    return word if word in UNSTEMMED else _LEFT_BY_THE_STEMMER.sub("", fold(stemmed))


def terms(text: str) -> list[str]:
    return [stem(word) for word in words(text) if word not in EMPTY]
