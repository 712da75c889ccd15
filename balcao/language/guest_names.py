"""The name that a booking is in: "no nome de Ana Ribeiro", "sou Marta Nunes", or a full name by itself."""

from __future__ import annotations

import re
from collections.abc import Iterator

from balcao.brazil.people import GIVEN_NAMES, PARTICLES, SURNAMES, capitalised
from balcao.brazil.text import fold
from balcao.language import typos
from balcao.language.statement import Entity

_WORD = re.compile(r" ?([a-z]+(?:['’-][a-z]+)*)(?![\w@])")
_INTRODUCTION = re.compile(
    r"\b(?:(?P<sure>(?:(?:n[oa]|em|pro|o|meu) )?nome(?: completo| d[oa] (?:hospede|reserva|titular))?"
    r"(?: ?:| (?:e|eh|d[eoa]|pra|para)\b)|me chamo|(?:hospede|titular) ?:)|(?:(?:meu )?nome|(?:eu )?sou|aqui e)\b)"
    r"(?: [ao]\b)? ?"
)
_SEGMENT = re.compile(r"(?:^|[,;.\n-]|\d\w*|\b(?:pra|para|pro)\b|\b(?:casal|adultos?|pessoas?|anos)\b) *(?=[a-z])")
_ENDS_A_NAME = re.compile(
    r"e|eh|o|a|eu|com|sem|pra|para|por|no|na|em|dia|ate|hoje|amanha|mesm[oa]|quero|queria|somos|vou|vamos|pode|nao|sim"
    r"|casal|obrigad[oa]|obg|pf|pfv|tem|que|meu|minha|segunda|terca|quarta|quinta|sexta|sabado|domingo|xx+"
)
_MOST_WORDS = 7


def guest_names(text: str) -> Iterator[Entity]:
    folded = fold(text)
    for intro in _INTRODUCTION.finditer(folded):
        words = _run(text, intro.end(), is_sure=bool(intro["sure"]))
        if words and (intro["sure"] or words[0][1] in GIVEN_NAMES or _is_a_full_name(text, words)):
            yield _entity(text, intro.start(), words)
            return
    for segment in _SEGMENT.finditer(folded):
        if _is_a_full_name(text, words := _run(text, segment.end(), is_sure=False)):
            yield _entity(text, words[0].start(1), words)
            return


def name_answered(text: str) -> str | None:
    """The whole of a reply to "em nome de quem?", if it can be a name."""
    lead = re.match(r"\W*(?:(?:e|eh|pode ser|pode por|coloca|bota|poe|no|d[eoa]|[ao]|pra|para) )*", fold(text))
    words = _run(text, lead.end() if lead else 0, is_sure=True)
    if not words or not re.fullmatch(r"(?:\W|mesm[oa]|por favor|pfv?|obrigad[oa])*", fold(text)[words[-1].end() :]):
        return None
    is_known = words[0][1] in GIVEN_NAMES or _is_a_full_name(text, words)
    is_unusual = all(word[1] in PARTICLES | SURNAMES or typos.is_rare(word[1]) for word in words)
    is_written_as_one = len(words) > 1 and all(_is_capitalised(text, word) or word[1] in PARTICLES for word in words)
    return (
        str(_entity(text, 0, words).value) if is_known or is_written_as_one or (is_unusual and len(words) > 1) else None
    )


def _run(text: str, start: int, is_sure: bool) -> list[re.Match[str]]:
    """Unless a name is sure to stand here, each word must be a known name, or have a capital."""
    folded, words = fold(text), list[re.Match[str]]()
    while len(words) < _MOST_WORDS and (word := _WORD.match(folded, words[-1].end() if words else start)):
        is_likely = word[1] in GIVEN_NAMES or word[1] in SURNAMES or _is_capitalised(text, word)
        if _ENDS_A_NAME.fullmatch(word[1]) or not (is_likely or is_sure or (words and word[1] in PARTICLES)):
            break
        words.append(word)
    while words and words[-1][1] in PARTICLES:
        words.pop()
    return words


def _is_capitalised(text: str, word: re.Match[str]) -> bool:
    return text[word.start(1) : word.end(1)].istitle()


def _is_a_full_name(text: str, words: list[re.Match[str]]) -> bool:
    if len(words) < 2:
        return False
    return words[0][1] in GIVEN_NAMES or (
        words[-1][1] in SURNAMES and _is_capitalised(text, words[-1]) and typos.is_rare(words[0][1])
    )


def _entity(text: str, start: int, words: list[re.Match[str]]) -> Entity:
    written = text[words[0].start(1) : words[-1].end()]
    name = capitalised(written.lower() if written == written.capitalize() else written)
    return Entity("guest_name", start, words[-1].end(), name)
