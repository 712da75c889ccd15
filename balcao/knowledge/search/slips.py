"""Typing slips, corrected to the words that the articles use."""

from __future__ import annotations

import re
from collections.abc import Collection
from itertools import groupby

from rapidfuzz import process
from rapidfuzz.distance import OSA

from balcao.brazil.text import fold
from balcao.knowledge.search.terms import EMPTY, stem
from balcao.language import typos

SHORTEST_BY_SOUND = 4
SHORTEST_BY_SLIP = 5
SHORTEST_WITH_A_WRONG_LETTER = 8
SOUNDS = {
    "ch": "x",
    "ss": "s",
    "sc": "s",
    "z": "s",
    "c(?=[ei]|ao|oes)": "s",
    "qu|k": "c",
    "y": "i",
    "n$": "m",
    "^h": "",
}

_SOUND = re.compile("|".join(f"({spelling})" for spelling in SOUNDS))
_DIMINUTIVE = re.compile(r"(?<=\w{3})inh(?=[ao]s?$)|(?<=\w{3})zinh[ao]s?$")
_SPOKEN = ["", *SOUNDS.values()]


class Speller:
    def __init__(self, vocabulary: Collection[str]) -> None:
        ordered = sorted(vocabulary)
        self._words = frozenset(ordered)
        self._stems = {stem(word) for word in ordered}
        self._by_sound = {_sound(word): word for word in ordered if len(word) >= SHORTEST_BY_SOUND}
        self._by_initial = {initial: list(group) for initial, group in groupby(ordered, lambda word: word[0])}

    def corrected(self, written: str) -> str:
        word = fold(written)
        if word in EMPTY or stem(word) in self._stems:
            return written
        return (
            self._by_sound.get(_sound(_DIMINUTIVE.sub("", word))) or self._one_slip_away(word) or self._mended(written)
        )

    def _mended(self, written: str) -> str:
        """What is no Portuguese word may be any slip away from one of ours, or else from any other."""
        word = fold(written)
        if not SHORTEST_BY_SOUND <= len(word) <= typos.LONGEST or typos.is_a_word(word):
            return typos.mended(written)
        ours = [(chance, meant) for meant, chance in typos.slips_behind(word) if meant in self._words]
        return max(ours)[1] if ours else typos.mended(written)

    def _one_slip_away(self, word: str) -> str | None:
        if not typos.is_rare(word):  # "visita" is no slip for "vista"
            return None
        near = process.extract(word, self._by_initial.get(word[0], []), scorer=OSA.distance, score_cutoff=1)
        slips = [other for other, _, _ in near if _is_slip(word, other)]
        return min(slips, key=lambda other: sorted(other) != sorted(word), default=None)


def _is_slip(word: str, other: str) -> bool:
    """In a short word, one other letter usually makes another word: "estrada" is not "entrada"."""
    if len(word) == len(other) and sorted(word) != sorted(other):
        return len(word) >= SHORTEST_WITH_A_WRONG_LETTER
    return min(len(word), len(other)) >= SHORTEST_BY_SLIP


def _sound(word: str) -> str:
    return _SOUND.sub(lambda spelling: _SPOKEN[spelling.lastindex or 0], word)
