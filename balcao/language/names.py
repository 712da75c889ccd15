"""Find the owner's names in a message, through typos but not through other words."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from balcao.brazil.text import fold

_WORD = re.compile(r"[a-z]+|\d+(?:h\b)?")  # or the silent "h" of "14h stilo" would be part of the name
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


_LINKS = frozenset(
    {"a", "o", "de", "da", "do", "das", "dos", "na", "no", "em", "com", "e", "suite", "quarto", "unidade"}
)
_MOST_LINKS = 3

_Telling = Sequence[tuple[frozenset[str], str]]  # the words of each spelling, and its name


@dataclass(frozen=True)
class Found:
    """`name` is empty when the words are only a part of the names that they fit."""

    start: int
    end: int
    name: str
    fits: tuple[str, ...]  # each name that has all these words
    typos: int = 0


def find_names(text: str, spellings: Mapping[str, str], with_parts: bool = False) -> list[Found]:
    """`spellings` maps each name and alias to the name that it stands for. The longest reading wins."""
    words = list(_WORD.finditer(fold(text)))
    telling = [(_telling_words(spelling), name) for spelling, name in spellings.items()]
    candidates = [*_as_one_word(words, spellings, telling), *_word_by_word(words, telling)]
    candidates = [found for found in candidates if found.name or with_parts]
    chosen: list[Found] = []
    for found in sorted(candidates, key=lambda found: (found.start - found.end, not found.name, found.typos)):
        if all(found.end <= other.start or other.end <= found.start for other in chosen):
            chosen.append(found)
    return sorted(chosen, key=lambda found: found.start)


@lru_cache(maxsize=4096)
def _parts(spelling: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(re.sub(r"^(?:suite|quarto) (?=[a-z]{3})", "", fold(spelling))))


@lru_cache(maxsize=4096)
def _telling_words(spelling: str) -> frozenset[str]:
    """A letter at the end tells "Luxo A" from "Luxo O"."""
    *first, last = _parts(spelling) or [""]
    return frozenset(part for part in first if part not in _LINKS) | {last}


def _as_one_word(words: Sequence[re.Match[str]], spellings: Mapping[str, str], telling: _Telling) -> Iterator[Found]:
    """A whole name, wherever its spaces fall. With a typo, each word is matched by itself instead."""
    runs = cache(lambda size: [words[first : first + size] for first in range(len(words) - size + 1)])
    joined = cache(lambda size: ["".join(word[0] for word in run) for run in runs(size)])
    for spelling, name in spellings.items():
        target = "".join(parts := _parts(spelling))
        for size in range(1, len(parts) + 2):
            for run, written in zip(runs(size), joined(size), strict=True):
                if size > len(parts) and run[-1][0] in _LINKS and written != target:
                    continue  # "chalé e" sounds like "chalé"
                typos = _typos(written, target)
                if typos == 0 or (typos and size == 1 and (len(parts) == 1 or len(written) >= len(target) - 1)):
                    fits = tuple(dict.fromkeys(other for each, other in telling if _telling_words(spelling) <= each))
                    yield Found(run[0].start(), run[-1].end(), name, fits, typos or 0)


def _word_by_word(words: Sequence[re.Match[str]], telling: _Telling) -> Iterator[Found]:
    """The words of longer names, in any order and with little words between: "a stilo de samambaia"."""
    vocabulary = {word for each, _ in telling if len(each) > 1 for word in each}
    meant = [_nearest(word[0], vocabulary) for word in words]
    for first, opening in enumerate(meant):
        heard: set[str] = set()
        for at in _run_from(first, words, meant) if opening and opening not in _LINKS else ():
            heard.add(meant[at] or "")
            fits = tuple(dict.fromkeys(name for each, name in telling if heard <= each))
            whole = {name for each, name in telling if heard == each}
            if not fits:
                break
            if any(len(word) > 2 and word.isalpha() for word in heard):
                yield Found(words[first].start(), words[at].end(), whole.pop() if len(whole) == 1 else "", fits)


def _run_from(first: int, words: Sequence[re.Match[str]], meant: Sequence[str | None]) -> Iterator[int]:
    """A figure belongs to a name only straight after it, and not as an hour or a length."""
    last = first
    for at in range(first, len(words)):
        word, following = words[at][0], words[at + 1][0] if at + 1 < len(words) else ""
        if word.isdigit() and (at > last + 1 or re.fullmatch(r"h|hs|hrs?|horas?|\d+|noites?|diarias?", following)):
            return
        if meant[at] and word not in _LINKS:
            last = at
            yield at
        elif word not in _LINKS | {"la"} or at - last > _MOST_LINKS:
            return


def _nearest(word: str, vocabulary: Collection[str]) -> str | None:
    near = ((typos, each) for each in vocabulary if (typos := _typos(word, each)) is not None)
    return min(near, default=(0, None))[1]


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
