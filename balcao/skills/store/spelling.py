"""Typing slips, corrected to the catalogue's words."""

from __future__ import annotations

import re
from collections.abc import Collection

from rapidfuzz import process
from rapidfuzz.distance import OSA

from balcao.knowledge.search.slips import SHORTEST_BY_SLIP, Speller
from balcao.skills.store.words import NOT_DIMINUTIVES, SERVICE, is_option, key, quality

_EASILY_SWAPPED = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "ei", "oul", "cs", "gj")
_DIMINUTIVE = re.compile(r"(?<=\w{3})inh(?=[ao]s?$)")


class CatalogueSpeller:
    """Beyond the articles' speller, it takes a neighbouring key or a like sound: "muchila", but not "caneta"."""

    def __init__(self, vocabulary: Collection[str]) -> None:
        self._words = sorted(word for word in vocabulary if word.isalpha())
        self._known = set(map(quality, vocabulary))
        self._speller = Speller(self._words)

    def corrected(self, word: str) -> str:
        if quality(word) in self._known or is_option(word) or word in NOT_DIMINUTIVES or word in SERVICE:
            return word
        if quality(whole := _DIMINUTIVE.sub("", word)) in self._known:
            return whole
        for form in dict.fromkeys((word, key(word))):
            if quality(fixed := self._speller.corrected(form)) in self._known:
                return fixed
            near = process.extract(form, self._words, scorer=OSA.distance, score_cutoff=1, limit=20)
            if slips := [other for other, _, _ in near if _is_a_slip(form, other)]:
                return slips[0]
        return word


def _is_a_slip(word: str, other: str) -> bool:
    if min(len(word), len(other)) < SHORTEST_BY_SLIP or word[0] != other[0]:
        return False
    pairs = [(a + b, b + a) for a, b in zip(word, other, strict=False) if a != b]
    return len(word) != len(other) or any(each in row for pair in pairs for each in pair for row in _EASILY_SWAPPED)
