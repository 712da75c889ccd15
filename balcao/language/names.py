"""Find the owner's names in a message, through typos but not through other words."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA

from balcao.brazil.text import fold

_WORD = re.compile(r"[a-z]+|\d+")
_SAME_SOUND = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        (r"ph", "f"), (r"ch|sh|[ck]s", "x"), (r"h", ""), (r"y", "i"), (r"w", "v"), (r"c(?=[ei])|z", "s"),
        (r"qu(?=[ei])|[ck]", "k"), (r"g(?=[ei])", "j"), (r"([a-z])\1+", r"\1"), (r"^[ei](?=s[tpk])", ""),
        (r"u$", "o"), (r"m$", "n"),
    )
]  # fmt: skip
_KEYS = {
    key: (row, column + row / 2)
    for row, keys in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm"))
    for column, key in enumerate(keys)
}
_EVERYDAY_WORDS = frozenset({"presencial", "residencial", "presenciais", "residenciais", "banheiro", "banheiros"})
_SHORTEST_WITH_A_TYPO = 5
_SHORTEST_WITH_TWO_TYPOS = 10


@dataclass(frozen=True)
class Found:
    start: int
    end: int
    name: str
    typos: int


def find_names(text: str, spellings: Mapping[str, str]) -> list[Found]:
    """`spellings` maps each name and alias to the name that it stands for."""
    chosen: list[Found] = []
    for found in sorted(_candidates(text, spellings), key=lambda found: (found.typos, found.start - found.end)):
        if all(found.end <= other.start or other.end <= found.start for other in chosen):
            chosen.append(found)
    return sorted(chosen, key=lambda found: found.start)


def _candidates(text: str, spellings: Mapping[str, str]) -> Iterator[Found]:
    words = list(_WORD.finditer(fold(text)))
    for spelling, name in spellings.items():
        parts = _WORD.findall(re.sub(r"^(?:suite|quarto) (?=[a-z]{3})", "", fold(spelling)))
        target = "".join(parts)
        for size in range(1, len(parts) + 2):
            for first in range(len(words) - size + 1):
                window = words[first : first + size]
                typos = _typos("".join(word[0] for word in window), target)
                if typos == 0 or (typos and size <= len(parts)):
                    yield Found(window[0].start(), window[-1].end(), name, typos)


@lru_cache(maxsize=8192)
def _sound(word: str) -> str:
    for spelling, sound in _SAME_SOUND:
        word = spelling.sub(sound, word)
    return word


def _typos(word: str, name: str) -> int | None:
    """How far a word is from a name, or None when it is another word."""
    if word == name:
        return 0
    if word in _EVERYDAY_WORDS or len(name) < 4 or not (name + word).isalpha():
        return None
    if _sound(word) == _sound(name) or word in (
        f"{name}s",
        f"{name}zinho",
        f"{name}zinha",
        f"{name[:-1]}inh{name[-1]}",
    ):
        return 0
    if len(name) < _SHORTEST_WITH_A_TYPO or _sound(word)[:1] != _sound(name)[:1]:
        return None
    if len(name) >= _SHORTEST_WITH_TWO_TYPOS:
        is_abbreviation = len(word) >= _SHORTEST_WITH_A_TYPO and name.startswith(word)
        distance = 1 if is_abbreviation else OSA.distance(_sound(word), _sound(name))
        return distance if distance <= 2 else None
    return 1 if OSA.distance(word, name) == 1 and _is_a_slip(word, name) else None


def _is_a_slip(word: str, name: str) -> bool:
    """A wrong letter is a typo only from a neighbouring key: "chave" is not "chalé"."""
    changed = [pair for pair in zip(word, name, strict=False) if pair[0] != pair[1]]
    if len(word) != len(name) or len(changed) != 1:
        return True
    typed, meant = (_KEYS.get(letter, (9, 99.0)) for letter in changed[0])
    return abs(typed[0] - meant[0]) <= 1 and abs(typed[1] - meant[1]) <= 1
