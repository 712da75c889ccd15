"""Whether a message is in Spanish or English: the likelihood of its words under each language's word frequencies."""

from __future__ import annotations

import math
import re
from functools import cache

import wordfreq

from balcao.brazil.text import fold
from balcao.language.spelling import STANDARD

LANGUAGES = ("es", "en")
_RAREST = 1e-6  # so that a name, which any list may lack, weighs little
_MOST_OF_ONE_WORD, _LEAST_LEAD, _MOST_WORDS = 5.0, 7.0, 60  # in natural logarithms


def foreign_language(text: str) -> str | None:
    """One borrowed word is never enough: Brazilians write "ok", "thanks" and "check in"."""
    words = re.findall(r"[^\W\d_]+", text.lower())[:_MOST_WORDS]
    own = [max(_likelihood("pt", word), _likelihood("pt", STANDARD.get(word, word).split()[0])) for word in words]

    def lead(language: str) -> float:
        leads = (_likelihood(language, word) - ours for word, ours in zip(words, own, strict=True))
        return sum(min(each, _MOST_OF_ONE_WORD) for each in leads)

    likeliest = max(LANGUAGES, key=lead)
    return likeliest if len(words) > 2 and lead(likeliest) >= _LEAST_LEAD else None


def _likelihood(language: str, word: str) -> float:
    return math.log(_frequencies(language).get(fold(word), _RAREST))


@cache
def _frequencies(language: str) -> dict[str, float]:
    frequencies: dict[str, float] = {}
    for centibels, words in enumerate(wordfreq.get_frequency_list(language, "small")):
        for word in words:
            frequencies.setdefault(fold(word), max(wordfreq.cB_to_freq(-centibels), _RAREST))
    return frequencies
