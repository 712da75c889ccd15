"""From a message to the sentence that the classifiers read: its words, respelled, with the business's names masked."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

import spacy

from balcao.brazil import emails
from balcao.language.spelling import respell
from balcao.language.statement import Entity

MASKS = {"suite": "master", "tour": "passeio"}
MAX_CHARACTERS = 2000
_MOST_WORDS_KEPT = 1500  # spaCy keeps every word that it has met, each e-mail and CPF included

HELLO = r"oi|olá|opa|e aí|bom dia|boa tarde|boa noite"
HOW_ARE_YOU = r"tudo (?:bem|bom|joia|certo)(?: com vocês?)?|como vai|beleza \?"
FORM_OF_ADDRESS = r"moça|moço|amig[oa]|querid[oa]|pessoal|gente|mano"
OPENING = re.compile(rf"^(?:{HELLO}) (?:(?:{HELLO}|{HOW_ARE_YOU}|{FORM_OF_ADDRESS}|[^\w\s/]) )*")


class Word(NamedTuple):
    text: str
    start: int
    end: int


def split(text: str) -> list[Word]:
    """The tokens of a message's first `MAX_CHARACTERS`, with their offsets."""
    encodable = text[:MAX_CHARACTERS].encode(errors="replace").decode()
    if len(_tokenizer().vocab) > _MOST_WORDS_KEPT:
        _tokenizer.cache_clear()
    tokens = _tokenizer()(encodable)
    return [Word(token.text, token.idx, token.idx + len(token)) for token in tokens if not token.is_space]


def sentence(text: str, entities: Iterable[Entity] = ()) -> str:
    """Each name and e-mail address becomes one fixed word, so that none is ever learnt."""
    names = [(each.start, each.end, MASKS[each.entity]) for each in entities if each.entity in MASKS]
    names += [(*match.span(), "email") for match in emails.ATTEMPT.finditer(text)]
    masked: list[str] = []
    previous = None
    for word in split(text):
        name = next((name for name in names if word.start < name[1] and name[0] < word.end), None)
        if name is None or name != previous:
            masked.append(name[2] if name else word.text)
        previous = name
    return _past_the_greeting(respell(" ".join(masked)))


def _past_the_greeting(text: str) -> str:
    """A greeting counts only when little else follows it: a name, at most."""
    rest = OPENING.sub("", f"{text} ").strip()
    return rest if len(re.findall(r"\w+", rest)) > 1 else text


@cache
def _tokenizer() -> Any:
    return spacy.blank("pt").tokenizer
