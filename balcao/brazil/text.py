"""Text as it is compared: without case or accents."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

OfAWord = TypeVar("OfAWord", bound=Callable[..., Any])
_JOINER = "\N{ZERO WIDTH JOINER}"
_JOINER_OUTSIDE_AN_EMOJI = re.compile(rf"(?<=[\w\s.@-]){_JOINER}+|{_JOINER}+(?=[\w\s.@-])")
_LOOK_ALIKES = {"\N{MINUS SIGN}": "-", "\N{HYPHEN BULLET}": "-", "\N{FRACTION SLASH}": "/", "\N{DIVISION SLASH}": "/"}
_BY_CATEGORY = {"Pd": "-", "Zs": " ", "Zl": "\n", "Zp": "\n", "Cf": ""}


def fold(text: str) -> str:
    """Lower-case and unaccented, one character for each of the text's, so that offsets carry over."""
    return text.lower() if text.isascii() else "".join(map(_folded, text))


def as_typed(text: str) -> str:
    """What is pasted from a contact list, a PDF or a site has hyphens, spaces and digits that only look the same."""
    return text if text.isascii() else "".join(map(_typed, _JOINER_OUTSIDE_AN_EMOJI.sub("", text)))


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


@lru_cache(maxsize=4096)
def _typed(character: str) -> str:
    """Of the compatibility forms, "º", "²" and "½" mean something else once they are flattened."""
    if unicodedata.decomposition(character).startswith(("<wide>", "<font>", "<small>", "<compat> 0066")):
        return unicodedata.normalize("NFKC", character)
    if character == _JOINER:
        return character
    return _LOOK_ALIKES.get(character) or _BY_CATEGORY.get(unicodedata.category(character), character)
