"""A shopper's words, each tagged by what the catalogue makes of it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from balcao.brazil.numbers import CARDINALS, ORDINALS
from balcao.brazil.text import fold
from balcao.language.spelling import respell
from balcao.skills.store import words as lists
from balcao.skills.store.clauses import PLACES_AN_ORDER
from balcao.skills.store.lexicon import Lexicon
from balcao.skills.store.moves import fitted_moves

Tag = Literal["THING", "DETAIL", "OPTION", "NUMBER", "PLACE", "PRICE", "CODE", "UNKNOWN", "word", "pause"]

_MOST_TOKENS = 200
_TOKEN = re.compile(
    r"(?P<PRICE>r\$ ?[0-9]+(?:[.,][0-9]+)*|[0-9]+,[0-9]{2}\b(?: reais)?|[0-9]+ ?(?:reais|contos?|pilas?)\b)"
    r"|(?P<CODE>[0-9][0-9.-]{5,}[0-9])|[0-9]+|[^\W\d_]+|(?P<pause>[?!.,;:+\n])"
)
OF_A_PRODUCT: tuple[Tag, ...] = ("THING", "DETAIL", "OPTION")
_CONTENT = (*OF_A_PRODUCT, "NUMBER", "PLACE", "PRICE", "UNKNOWN")
THIS = re.compile(r"d?(?:ess|est|aquel|el)[ae]s?|mesm[ao]|igual")
OF = ("de", "da", "do", "das", "dos")
ONE, THE = ("um", "uma"), ("o", "a", "os", "as")
GLUE = lists.PREPOSITIONS | lists.ARTICLES | lists.SIZE_MARKS | lists.ATTRIBUTES | lists.COUNT_UNITS
PLAIN = GLUE | lists.FILLERS | lists.POSSESSIVES | lists.OPENERS


@dataclass(frozen=True)
class Token:
    start: int
    end: int
    typed: str
    word: str
    tag: Tag
    value: int = 0

    @property
    def is_content(self) -> bool:
        return self.tag in _CONTENT or self.word in ONE or bool(THIS.fullmatch(self.word))


EDGE = Token(0, 0, "", "", "pause")


def tokens_of(text: str, lexicon: Lexicon, sells_only_goods: bool = False) -> list[Token]:
    tokens = [_token(match, text, lexicon) for match in list(_TOKEN.finditer(fold(text)))[:_MOST_TOKENS]]
    tokens = _with_ordering_as_a_verb(tokens, text)
    edged = [EDGE, *tokens, EDGE]
    edged[1:-1] = [_between(*edged[at : at + 3]) for at in range(len(tokens))]
    for at, token in enumerate(edged):
        if token.tag == "DETAIL" and lexicon.is_a_name(token.word) and _is_a_noun(edged, at, sells_only_goods):
            edged[at] = replace(token, tag="THING")
    return edged[1:-1]


def _with_ordering_as_a_verb(tokens: list[Token], text: str) -> list[Token]:
    """In "fazer um pedido" nothing is counted. "O pedido" and "meu pedido" stay: they are the cart."""
    found = PLACES_AN_ORDER.search(fold(text))
    if found is None or not lists.POSSESSIVES.union(THE).isdisjoint(found[0].split()):
        return tokens
    verb = Token(*found.span(), text[found.start() : found.end()], "comprar", "word")
    return [verb if each.start == verb.start else each for each in tokens if not verb.start < each.start < verb.end]


def _is_a_noun(tokens: Sequence[Token], at: int, sells_only_goods: bool) -> bool:
    """A "Calça Legging" is asked for as "uma legging". Beside tours, "uma trilha" needs a size or a colour."""
    before, after = tokens[at - 1], tokens[at + 1]
    opens_a_phrase = before.word in (*ONE, *THE) or (before.tag == "NUMBER" and tokens[at - 2].tag != "THING")
    return opens_a_phrase and (sells_only_goods or after.tag == "OPTION")


def _token(match: re.Match[str], text: str, lexicon: Lexicon) -> Token:
    typed, word = text[match.start() : match.end()], match[0]
    token = Token(match.start(), match.end(), typed, word, "word")
    if match.lastgroup:
        return replace(token, tag=match.lastgroup)  # type: ignore[arg-type]
    if word.isdecimal():
        return replace(token, tag="NUMBER", value=int(word))
    if word in lists.SIZES:
        return replace(token, tag="OPTION")
    for spelling in _spellings(word, typed, lexicon):
        if known := _known(replace(token, word=spelling), lexicon):
            return known
    return replace(token, tag="UNKNOWN")


def _spellings(word: str, typed: str, lexicon: Lexicon) -> Iterator[str]:
    """Each costs more than the one before, and is seldom needed."""
    yield word
    yield fold(respell(typed, mending=False)).split()[-1]
    yield lexicon.corrected(word)
    yield fold(respell(typed, mending=True)).split()[-1]


def _known(token: Token, lexicon: Lexicon) -> Token | None:
    word = token.word
    if word in CARDINALS and word not in ONE:
        return replace(token, tag="NUMBER", value=CARDINALS[word])
    if word in ORDINALS or word in ("ultimo", "ultima"):
        return replace(token, tag="PLACE", value=ORDINALS.get(word, -1))
    if lexicon.is_a_kind(word) and word not in PLAIN - {"bota", "calca"}:
        return replace(token, tag="THING")
    if word in PLAIN:
        return token
    if lists.is_colour(word) or lexicon.is_an_option(word) or lists.quality(word) in lists.SIZE_NAMES:
        return replace(token, tag="OPTION")
    if lexicon.has(word) and word not in lists.SERVICE and word != "presente":
        return replace(token, tag="DETAIL")
    return token if fitted_moves().knows(word) or word in lists.MEASURES | lists.SERVICE else None


def _between(before: Token, token: Token, after: Token) -> Token:
    """Words that their neighbours decide: the "p" of "p mim", the "n" of "n 40", the "bota" of "bota mais uma"."""
    leads_on = after.word in lists.POSSESSIVES | lists.ARTICLES | {"mim", "eu", "mais", "ai"} or after.tag == "NUMBER"
    if token.word == "p" and before.tag != "NUMBER" and before.word not in lists.SIZE_MARKS | set(ONE):
        is_a_preposition = leads_on or after.tag == "UNKNOWN" or after.word in lists.SIZES or after.word.endswith("ar")
        return replace(token, word="para", tag="word") if is_a_preposition else token
    if token.word == "alem" and after.word in OF:
        return replace(token, typed="e", word="e", tag="word")
    if token.typed.lower() in ("n", "nº") and after.tag == "NUMBER":
        return replace(token, word="numero", tag="word")
    is_a_verb = token.word in ("bota", "calca") and leads_on and before.word not in lists.ARTICLES
    if (is_a_verb and before.tag != "NUMBER") or (token.tag == "PLACE" and before.word in ("para", "ate", "na")):
        return replace(token, tag="word")
    if token.word in lists.MEASURES and before.tag == "NUMBER" and token.tag != "OPTION":
        return replace(token, tag="OPTION")
    return token
