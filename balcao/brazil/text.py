"""Text as it is compared: without case or accents."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

OfAWord = TypeVar("OfAWord", bound=Callable[..., Any])


def fold(text: str) -> str:
    """Lower-case and unaccented, one character for each of the text's, so that offsets carry over."""
    return text.lower() if text.isascii() else "".join(map(_folded, text))


def cached_for_words(most: int) -> Callable[[OfAWord], OfAWord]:
    """Keeps a function's results for words of letters alone. Each CPF, phone or code is new, and is somebody's."""

    def decorate(function: OfAWord) -> OfAWord:
        cached = lru_cache(most)(function)

        @wraps(function)
        def either(word: str, *others: Any) -> Any:
            return (cached if word.isalpha() else function)(word, *others)

        return cast(OfAWord, either)

    return decorate


@lru_cache(maxsize=4096)
def _folded(character: str) -> str:
    return unicodedata.normalize("NFKD", character.lower())[0]
