"""Mend a word that Portuguese does not have into a common one that is a slip of the thumb away.

It serves only to understand a message. A name, an address or any other value is taken as it was written.
"""

from __future__ import annotations

from collections.abc import Iterator
from string import ascii_lowercase

from balcao.brazil.text import fold
from balcao.language.dictionary import COMMON, portuguese

SHORTEST, LONGEST = 4, 20
_RARE = 2e-6  # shares of all written words
_COMMONEST = 0.01
_TIMES_MORE_COMMON = 2000  # the list has the commonest typos too
_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_NEIGHBOURS = {key: row[max(0, at - 1) : at] + row[at + 1 : at + 2] for row in _ROWS for at, key in enumerate(row)}


def mended(word: str) -> str:
    """`word` is in lower case."""
    typed, dictionary = fold(word), portuguese()
    if not (SHORTEST <= len(typed) <= LONGEST and typed.isalpha()):
        return word
    least = max(COMMON, dictionary.share(typed) * _TIMES_MORE_COMMON)
    if least > _COMMONEST:
        return word
    found = ((dictionary.common[meant], chance) for meant, chance in slips_behind(typed) if meant in dictionary.common)
    likely = [(share * chance, spelling) for (share, spelling), chance in found if share >= least]
    return max(likely, default=(0, word))[1]


def is_a_word(word: str) -> bool:
    return portuguese().share(fold(word)) > 0


def is_rare(word: str) -> bool:
    """So rare that, where a word like it is expected, it is more likely a slip."""
    return portuguese().share(fold(word)) < _RARE


def slips_behind(typed: str) -> Iterator[tuple[str, float]]:
    """What may have been meant, and how likely it is to come out like this."""
    for at, key in enumerate(typed):
        before, after, near = typed[:at], typed[at + 1 :], _NEIGHBOURS.get(key, "")
        if after:
            yield before + after[0] + key + after[1:], 1.0
        if after[:1] == key:
            yield before + after, 1.0
        elif before and set(before[-1] + after[:1]) & set(near):
            yield before + after, 0.1
        yield from ((before + other + after, 0.5 if at else 0.1) for other in near)
        yield from ((before + key + left_out + after, 0.5) for left_out in ascii_lowercase)
