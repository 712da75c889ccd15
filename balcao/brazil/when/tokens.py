"""A message cut into tokens of one spelling, with numbers as digits. Each keeps its place in the text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from balcao.brazil.numbers import CARDINALS, ORDINALS, read_cardinal, read_ordinal
from balcao.brazil.text import fold
from balcao.brazil.when.spelling import MONTHS, WEEKDAYS, respell

OPAQUE = "*"
LONGEST_NUMBER = 9

_TOKEN = re.compile(
    r"(?P<opaque>(?:https?://|www\.)\S+|[\w.+-]{1,64}@\S+|#\d+|\b[0-9a-f]{8}-[0-9a-f-]{20,}|000201\d\S+)"
    r"|(?P<phrase>meio[ -]?dia\b|meia[ -]?noite\b|che[ck]{1,2}[ -]?(?:in|out)\b|da qui\b|[ap]\.m\b\.?|p/)"
    r"|(?P<chunk>[a-z0-9][a-z0-9°\u0300-\u036f]*)|[-–—/:.,;!?$%()\n]",
    re.ASCII,
)
_PIECE = re.compile(r"[0-9]+|[a-z\u0300-\u036f]+")
_NOT_LETTER = re.compile("[^a-z]")
_DIGIT_ORDINAL = re.compile(r"0?([1-3]?[0-9])[o°]|([1-9]|10)a")
_PUNCTUATION = {"\n": ", ", "–": "-", "—": "-"}
_TYPED_AGAINST_DIGITS = {
    "a", "as", "ate", "das", "de", "e", "dia", "dias", "h", "horas", "horinhas", "min", "m", "am", "pm",
    "noite", "noites", "diarias", "hoje", "amanha", "opcao", "por", "para", "para as", "r", "t",
    *MONTHS, *WEEKDAYS, *(name[:3] for name in MONTHS + WEEKDAYS),
}  # fmt: skip
_ALSO_NOUNS = {"um", "uma", "quarto", *WEEKDAYS}


class Token(NamedTuple):
    text: str
    start: int
    end: int


def tokenize(text: str) -> list[Token]:
    return list(_with_digits(list(_with_the_verb_set_apart(list(_words(fold(text))), text))))


def _with_the_verb_set_apart(tokens: list[Token], text: str) -> Iterator[Token]:
    """Folded, "não é 8 é 10" would have ten past eight. Only a denial rules out a phone's "8 é 10" for "8 e 10"."""
    is_denied = False
    for before, token in zip([None, *tokens], tokens, strict=False):
        is_a_verb = text[token.start : token.end].lower() in ("é", "eh")
        if is_a_verb and is_denied and before and (before.text.isdigit() or before.text in CARDINALS):
            yield Token(",", token.start, token.start)
        is_denied = (is_denied and token.text != ",") or (is_a_verb and before is not None and before.text == "nao")
        yield token


def _words(folded: str) -> Iterator[Token]:
    for match in _TOKEN.finditer(folded):
        if match["opaque"]:
            yield Token(OPAQUE, *match.span())
        elif match["phrase"]:
            phrase = re.sub("^che[ck]+", "check", _NOT_LETTER.sub("", match[0]))
            yield Token(respell(phrase), *match.span())
        elif match["chunk"]:
            yield from _pieces(match[0], match.start())
        else:
            yield Token(_PUNCTUATION.get(match[0], match[0]), *match.span())


def _pieces(chunk: str, at: int) -> list[Token]:
    """Splits "dia15" and "22h30", and hides codes such as "AB123"."""
    if chunk.isalpha():
        return [Token(respell(chunk), at, at + len(chunk))]
    if ordinal := _DIGIT_ORDINAL.fullmatch(chunk):
        return [Token(f"{ordinal[1]}º" if ordinal[1] else f"{ordinal[2]}ª", at, at + len(chunk))]
    pieces = [
        Token(
            p[0] if p[0].isdigit() else respell(_NOT_LETTER.sub("", p[0]) or "x"),
            at + p.start(),
            at + p.end(),
        )
        for p in _PIECE.finditer(chunk)
    ]
    if len(pieces) == 1 or all(p.text.isdigit() or p.text in _TYPED_AGAINST_DIGITS for p in pieces):
        return pieces
    return [Token(OPAQUE, at, at + len(chunk))]


def _with_digits(tokens: list[Token]) -> Iterator[Token]:
    words = [token.text for token in tokens]
    index = 0
    while index < len(tokens):
        token, ahead = tokens[index], words[index : index + LONGEST_NUMBER]
        number = read_cardinal(ahead) or read_ordinal(ahead)
        if number is None or token.text in _ALSO_NOUNS or _is_december(words, index):
            yield token
            index += 1
            continue
        suffix = {"o": "º", "a": "ª"}[token.text[-1]] if token.text in ORDINALS else ""
        index += number.words
        yield Token(f"{number.value}{suffix}", token.start, tokens[index - 1].end)


def _is_december(words: list[str], index: int) -> bool:
    """Whether this is the "dez" of "15 de dez", and not of "dia 15 dez horas"."""
    if words[index] != "dez" or words[index + 1 : index + 2] in (["h"], ["horas"], ["da"], ["min"]):
        return False
    before = [word for word in words[max(index - 2, 0) : index] if word not in ("de", "/", "-")]
    return bool(before) and (before[-1][0].isdigit() or before[-1] in CARDINALS or before[-1] in ORDINALS)
