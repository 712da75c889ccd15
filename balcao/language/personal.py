"""Where a customer's text names a person or a street. When in doubt, it does."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from balcao.brazil.addresses import NUMBER, NUMBER_WORD, STREET_TYPE, end_of_complements
from balcao.brazil.people import COMPANY_WORDS, GIVEN_NAMES, PARTICLES, SURNAMES
from balcao.brazil.text import fold
from balcao.language.typos import is_rare

GIVES_A_NAME = r"(?:meu )?nome(?: completo)?(?: eh?\b|:)|me chamo|quem fala eh?(?: [oa])?|(?:em|no) nome d[eoa]"
MAY_GIVE_A_NAME = r"(?:eu )?sou(?: [oa])?|aqui eh?(?: [oa])?|se chama|sra?\.?|dra?\.?|dona|att\.?,?|ass:"
GIVES_A_STREET = r"(?:eu )?(?:moro|moramos|resido)(?: aqui)?(?: n[ao]| em)?|(?:meu )?endereco(?: eh?\b|:)"

_WORD = re.compile(r"[a-z]+(?:'[a-z]+)?")
_ENDS_A_NAME = (
    r"e|eh|ou|que|q|tem|voces?|vcs?|quero|queria|gostaria|preciso|posso|pode|qual|quanto|como|onde|quando|mas|pra|para"
    r"|por|em|n[ao]|aqui|mesmo|fica|moro|sou|eu|entreg\w+|aceit\w+|faz\w*|da pra|se|ate|hoje|amanha"
)
_NAME_WORD = rf"(?!(?:{_ENDS_A_NAME})\b)[a-z][a-z'.]*"
_HOUSE = rf"[ ,-]{{1,3}}(?:{NUMBER_WORD}:? ?)?{NUMBER}"
_STREET = re.compile(
    rf"\b(?:{STREET_TYPE} ?(?:\d{{1,3}} )?(?:(?:{_NAME_WORD}|e) ){{0,5}}?(?:{_NAME_WORD}|\d{{1,3}}){_HOUSE}"
    rf"|(?:rua|avenida|av\.?|r\.|travessa|alameda|estrada|rodovia)(?! de vo?ce?s?\b)"
    rf"(?: (?:{_NAME_WORD}|\d{{1,3}}\b)){{1,5}}"
    rf"|(?:{GIVES_A_STREET}) (?P<unmarked>(?:{_NAME_WORD} ){{0,4}}{_NAME_WORD}{_HOUSE}))"
)
_MOST_WORDS = 7
_ALSO_WORDS = frozenset({
    "rosa", "clara", "aurora", "vitoria", "bela", "luz", "graca", "gloria", "marco", "mel", "flor", "sol", "lis",
    "socorro", "celeste", "serena", "branca", "linda", "margarida", "violeta", "jade", "cristal", "salvador",
    "domingos",
})  # fmt: skip


class Span(NamedTuple):
    start: int
    end: int
    kind: Literal["name", "street"]


@dataclass(frozen=True)
class Identity:
    """What the records already say of the customer and of those who go with them."""

    names: Collection[str] = field(default=(), repr=False)
    streets: Collection[str] = field(default=(), repr=False)


def personal_spans(text: str, known: Identity, public: str = "") -> list[Span]:
    """In order. A name in the `public` text, which is the owner's, is the customer's only if they say so."""
    streets = _apart(_streets(fold(text), known))
    letters = list(text)
    for street in streets:
        letters[street.start : street.end] = "#" * (street.end - street.start)
    return _apart([*streets, *_names("".join(letters), known, set(_WORD.findall(fold(public))))])


def _streets(folded: str, known: Identity) -> Iterator[Span]:
    for match in _STREET.finditer(folded):
        start = match.start("unmarked") if match["unmarked"] else match.start()
        yield Span(start, end_of_complements(folded, match.end()), "street")
    for street in known.streets:
        if len(name := re.sub(rf"^{STREET_TYPE} ?(?:d[aeo]s? )?", "", fold(street))) > 3:
            for match in re.finditer(rf"\b{re.escape(name)}\b(?:{_HOUSE})?", folded):
                yield Span(match.start(), end_of_complements(folded, match.end()), "street")


def _names(text: str, known: Identity, public: set[str]) -> Iterator[Span]:
    folded = fold(text)
    words = list(_WORD.finditer(folded))
    own = {word for name in known.names for word in _WORD.findall(fold(name)) if len(word) > 2}
    own -= PARTICLES | COMPANY_WORDS
    announced, hinted = (
        {match.end() for match in re.finditer(rf"\b(?:{cue})\s*", folded)} for cue in (GIVES_A_NAME, MAY_GIVE_A_NAME)
    )

    def is_capital(at: int) -> bool:
        return text[words[at].start() : words[at].end()].istitle()

    def goes_on(at: int) -> bool:
        """Whether this word continues the name before it."""
        if at >= len(words) or folded[words[at - 1].end() : words[at].start()] != " ":
            return False
        word = words[at][0]
        if word in PARTICLES:
            return word != "e" and goes_on(at + 1)
        is_like_one = word in own or word in GIVEN_NAMES or word in SURNAMES or is_capital(at) or is_rare(word)
        return is_like_one and not re.fullmatch(_ENDS_A_NAME, word)

    def opens_one(at: int) -> bool:
        word, start = words[at][0], words[at].start()
        if word in own or start in announced:
            return True
        before = words[at - 1][0] if at else ""
        if start in hinted and word not in PARTICLES:
            return word in GIVEN_NAMES or is_capital(at) or (is_rare(word) and before != "sou")  # "sou celíaca"
        if word in GIVEN_NAMES and word not in public and before not in ("sao", "santa", "santo"):
            return word not in _ALSO_WORDS or (goes_on(at + 1) and words[at + 1][0] in SURNAMES)
        return word not in public and is_capital(at) and is_rare(word) and goes_on(at + 1) and is_capital(at + 1)

    for first in filter(opens_one, range(len(words))):
        last = next(
            at for at in range(first, first + _MOST_WORDS) if at - first + 1 == _MOST_WORDS or not goes_on(at + 1)
        )
        yield Span(words[first].start(), words[last].end(), "name")


def _apart(spans: Iterable[Span]) -> list[Span]:
    """Those that overlap become one."""
    merged: list[Span] = []
    for span in sorted(spans):
        if merged and span.start < merged[-1].end:
            merged[-1] = merged[-1]._replace(end=max(span.end, merged[-1].end))
        else:
            merged.append(span)
    return merged
