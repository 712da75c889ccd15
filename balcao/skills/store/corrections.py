"""A correction that names the wrong value too, as "3 camisetas, não 4" does, is read as the swap that it is."""

from __future__ import annotations

import re
from collections.abc import Sequence

from balcao.skills.store import words as lists
from balcao.skills.store.tokens import ONE, THE, Token

# The patterns run over one letter for each token.
_OF_A_TAG = {"NUMBER": "N", "OPTION": "O", "THING": "T", "DETAIL": "T", "pause": ","}
_OF_A_WORD = {
    **dict.fromkeys((*THE, *lists.SIZE_MARKS - {"no"}, *lists.ATTRIBUTES, *lists.COUNT_UNITS), "a"),
    **dict.fromkeys(("e", "eh", "era", "eram", "sao", "quero", "queria"), "v"),
    **dict.fromkeys(("falei", "disse", "pedi", "coloquei", "escrevi", "digitei"), "s"),
    **dict.fromkeys(ONE, "N"),
    **{"nao": "x", "mas": "m", "sim": "m"},
}
_VALUE = "a*[NOT][NOTa]*"
_OLD_FIRST = re.compile(rf"(?P<denial>xv?|s)(?P<old>{_VALUE})x?(?P<link>,?[mv]+)(?P<new>{_VALUE})")
_NEW_FIRST = re.compile(rf"(?P<new>{_VALUE})(?P<link>,?v?x)(?P<old>{_VALUE})(?=,|$)")


def with_corrections_as_swaps(tokens: Sequence[Token]) -> list[Token]:
    letters = "".join(_OF_A_TAG.get(token.tag) or _OF_A_WORD.get(token.word, "w") for token in tokens)
    swapped = list(tokens)
    if (match := _OLD_FIRST.search(letters)) and _are_alike(match):
        _reword(swapped, match.span("link"), "por")
        _reword(swapped, match.span("denial"), "troca")
    elif (match := _NEW_FIRST.search(letters)) and _are_alike(match):
        _reword(swapped, match.span("link"), "em vez de")
    return swapped


def _are_alike(match: re.Match[str]) -> bool:
    """Two counts, or two options. "Não quero a mochila, quero 2 camisetas" is a removal and a wish."""
    old, new = match["old"], match["new"]
    return bool(set("NO") & set(old) & set(new)) and not ("T" in old and "T" in new)


def _reword(tokens: list[Token], places: tuple[int, int], words: str) -> None:
    start, end = tokens[places[0]].start, tokens[places[1] - 1].end
    tokens[slice(*places)] = [Token(start, end, word, word, "word") for word in words.split()]
