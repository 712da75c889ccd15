"""How often each Portuguese word is written, by its unaccented spelling.

Three processes need it, and most words are rare. Those are kept as sorted hashes, in 8 bytes each.
"""

from __future__ import annotations

from array import array
from bisect import bisect_left
from functools import cache

import wordfreq

from balcao.brazil.text import fold

COMMON = 1.5e-7  # as a share of all written words
_CENTIBELS = 1023  # the low bits of a rare word's hash hold them


class Dictionary:
    def __init__(self, language: str) -> None:
        self.common: dict[str, tuple[float, str]] = {}  # with the share, and the commonest way of writing it
        rare = array("q")
        for centibels, words in enumerate(_by_centibels(language)):
            share = wordfreq.cB_to_freq(-centibels)
            for word in words.splitlines():
                folded = word if word.isascii() else fold(word)
                if share >= COMMON:
                    self.common.setdefault(folded, (share, word))
                else:
                    rare.append(_key(folded) | centibels)
        self._rare = array("q", sorted(rare))

    def share(self, folded: str) -> float:
        if folded in self.common:
            return self.common[folded][0]
        key = _key(folded)
        nearest = self._rare[bisect_left(self._rare, key, hi=len(self._rare) - 1)]
        return wordfreq.cB_to_freq(key - nearest) if nearest & ~_CENTIBELS == key else 0.0


def _key(folded: str) -> int:
    """Of its bytes, since Python gives "o0" and a character with those two bytes the same hash."""
    return hash(folded.encode(errors="replace")) & ~_CENTIBELS


def _by_centibels(language: str) -> list[str]:
    """Joined, so that no word that is kept pins the memory of the others. wordfreq's other readers keep them all."""
    return list(map("\n".join, wordfreq.read_cBpack(wordfreq.available_languages()[language])))


@cache
def portuguese() -> Dictionary:
    return Dictionary("pt")
