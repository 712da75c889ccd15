"""Groups of words that mean the same to a customer, from `synonyms.txt`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from balcao.knowledge.search.terms import EMPTY, stem

LONGEST_PHRASE = 4
SHORTEST_TELLING_STEM = 5


class Mention(NamedTuple):
    start: int
    end: int
    groups: frozenset[str]


class _Entry(NamedTuple):
    phrase: list[str]
    group: str
    in_articles: bool


def mentions(words: Sequence[str], *, in_article: bool) -> Iterator[Mention]:
    """The words and phrases that belong to a group, shorter ones first. A group's name starts with `#`."""
    table, openers = _table(in_article)
    keys = [_key(word) for word in words]
    for start, key in enumerate(keys):
        if key in openers:
            for end in range(start + 1, min(start + LONGEST_PHRASE, len(keys)) + 1):
                if groups := table.get(tuple(keys[start:end])):
                    yield Mention(start, end, groups)


@cache
def listed_words() -> frozenset[str]:
    return frozenset(word for entry in _entries() for word in entry.phrase)


def _key(word: str) -> str:
    """A short stem is shared by unrelated words: "pet" and "peta", "cart-ão" and "cart-a"."""
    if word in EMPTY:
        return word
    return stem(word) if len(stem(word)) >= SHORTEST_TELLING_STEM else word.removesuffix("s")


@cache
def _table(in_article: bool) -> tuple[dict[tuple[str, ...], frozenset[str]], frozenset[str]]:
    table: dict[tuple[str, ...], frozenset[str]] = {}
    for entry in _entries():
        if entry.in_articles or not in_article:
            key = tuple(map(_key, entry.phrase))
            table[key] = table.get(key, frozenset()) | {entry.group}
    return table, frozenset(key[0] for key in table)


def _entries() -> Iterator[_Entry]:
    for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            both_ways, _, one_way = line.partition("/")
            for phrases, in_articles in ((both_ways, True), (one_way, False)):
                for phrase in phrases.split():
                    yield _Entry(phrase.split("_"), f"#{line.split()[0]}", in_articles or "_" in phrase)
