"""Whom something is for: "escuna só pra mim", "café pras crianças", "eu e minha esposa vamos na escuna"."""

from __future__ import annotations

import re
from typing import NamedTuple

from balcao.language.party import BARE, CHILD, NUMBER, RELATIVE, count_in

EVERYONE, ADULTS, CHILDREN = "everyone", "adults", "children"

_ONLY, _FOR = r"(?:so|apenas|somente)", r"(?:pra|para|pr[oa]s?|p/?)"
_SOMEONE = re.compile(
    rf"(?P<{EVERYONE}>(?:nos )?tod[oa]s(?: nos)?(?! [oa]s\b)|todo mundo|geral|a familia toda)"
    rf"|(?:(?:[oa]s|nos) )?(?P<count>{NUMBER})(?: (?:pes+oas?|hospedes?|adult[oa]s?|{CHILD}|del[ea]s|de nos)|{BARE})"
    rf"|(?:[oa]s )?(?:(?:meus|minhas|noss[oa]s) )?(?:(?P<{ADULTS}>adultos)|(?P<{CHILDREN}>(?=\w+s\b)(?:{CHILD})))"
    r"|(?P<two>(?:o )?casal|(?:os )?meus pais)"
    rf"|eu|mim|el[ea]|(?:[oa] )?(?:(?:meu|minha|noss[oa]) )?(?:{RELATIVE}|{CHILD})"
)
_ANYONE, _AND = re.sub(r"\?P<\w+>", "?:", _SOMEONE.pattern), rf" e (?:{_FOR} )?"
_WHO = rf"(?P<who>(?:{_ANYONE})\b(?:{_AND}(?:{_ANYONE})\b)*)"
_AFTER = re.compile(
    rf"(?:,? (?:e|eh|vai|vao|ser|sera|fica|pode|quero|mas|entao|tambem|{_ONLY}))*(?: {_FOR}|(?<=so)|(?<=apenas)) {_WHO}"
)
_BEFORE = re.compile(
    rf"(?:\b{_ONLY} )?(?<![\w/:])(?<!dia )(?<!\bas )(?<!somos ){_WHO}(?: {_ONLY}| que)?"
    r" (?:vai|vao|vou|vamos|quer\w*|faz\w*|faco|far\w+|tom\w+)(?: (?:querer|fazer|ir|tomar|andar|n[oa]|d[eoa]|[oa]))* $"
)


class Takers(NamedTuple):
    """The span has the thing in it too."""

    start: int
    end: int
    who: list[int | str]  # each a number of people, or one of the groups above
    are_only_some: bool


def takers_of(folded: str, start: int, end: int, count: int) -> Takers | None:
    """Of what is named at this span, with its `count` if it has one. Without a "só", "eu quero um" tells nothing."""
    said = _AFTER.match(folded, end) or _BEFORE.search(folded, 0, start)
    are_only_some = bool(said and re.search(rf"\b{_ONLY}\b", said[0]))
    if said is None or (said["who"] == "eu" and not are_only_some):
        is_counted = count > 1 or (count and re.search(rf"\b{_ONLY} $", folded[:start]))
        return Takers(start, end, [count], True) if is_counted else None
    who = [_size(each) for each in map(_SOMEONE.fullmatch, re.split(_AND, said["who"])) if each]
    return Takers(min(start, said.start()), max(end, said.end()), who, are_only_some)


def _size(someone: re.Match[str]) -> int | str:
    if someone["count"]:
        return count_in(someone["count"])
    return 2 if someone["two"] else someone.lastgroup or 1
