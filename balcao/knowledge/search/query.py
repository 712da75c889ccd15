"""A customer's message as the search reads it: the words that tell, and what each may match."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from balcao.brazil.text import fold
from balcao.knowledge.search import cues, synonyms
from balcao.knowledge.search.cleaning import MAX_CHARACTERS, cleaned
from balcao.knowledge.search.slips import Speller
from balcao.knowledge.search.terms import EMPTY, stem, words

VAGUE_EMPHASIS = 0.35
SHORTEST_STATEMENT = 4  # in words. Fewer are keywords.


@dataclass(frozen=True)
class Word:
    """A word or a listed phrase. `keys` are its stems and its synonym groups.

    A vague word, such as "custa", names no subject. An object is what "tem" or "quanto custa" asks about.
    """

    text: str
    keys: frozenset[str]
    vague: bool
    is_object: bool
    narrows: str = ""  # the object that it follows, as "fidelidade" does in "tem cartão fidelidade?"

    @property
    def aspect(self) -> bool:
        """Whether it asks about a price, a day, a time, a deadline or a place."""
        return bool(self.keys & cues.ASPECTS)

    @property
    def listed(self) -> bool:
        return any(key.startswith("#") for key in self.keys)

    @property
    def emphasis(self) -> float:
        return VAGUE_EMPHASIS if self.vague else 1.0


@dataclass(frozen=True)
class Query:
    text: str
    words: tuple[Word, ...]
    is_a_statement: bool = False  # a sentence with no sign of asking
    only_tells: bool = False  # and that is in the past, or gives an opinion

    @property
    def aspects(self) -> frozenset[str]:
        """Which of the price, the hour, the deadline and the place it plainly asks for."""
        mentioned = {key for word in self.words for key in word.keys} & cues.PLAINLY_ASKED.keys()
        return frozenset(key for key in mentioned if cues.PLAINLY_ASKED[key].search(" ".join(words(self.text))))

    @property
    def subjects(self) -> list[Word]:
        return [word for word in self.words if not word.vague]


def read_query(message: str, speller: Speller) -> Query:
    text = re.sub(r"[^\W\d_]+", lambda word: speller.corrected(word[0]), cleaned(message))
    asks = len(words(text)) < SHORTEST_STATEMENT or cues.ASKS.search(fold(f"{text} {message[-MAX_CHARACTERS:]}"))
    return Query(text, telling_words(text), not asks, not asks and bool(cues.TELLS.search(fold(text))))


def telling_words(text: str) -> tuple[Word, ...]:
    found = list({word.text: word for word in _telling(words(text))}.values())
    if all(word.vague for word in found):
        found = [replace(word, vague=not word.keys & cues.SUBJECTS_WHEN_ALONE) for word in found]
    return tuple(found)


def _telling(written: list[str]) -> Iterator[Word]:
    listed = {mention.start: mention for mention in synonyms.mentions(written, in_article=False)}
    start, last_object = 0, ""
    while start < len(written):
        _, end, groups = listed.get(start, (start, start + 1, frozenset[str]()))
        if groups or written[start] not in EMPTY:
            stems = {stem(written[start])} if end == start + 1 else set()
            text = " ".join(written[start:end])
            is_object = bool(groups & cues.OFFERS) or _is_framed(written, start, end)
            is_vague = _is_vague(text, groups)
            yield Word(text, groups | stems, is_vague, is_object, last_object)
            last_object = text if is_object and not is_vague else ""
        elif written[start] != "de":
            last_object = ""
        start = end


def _is_framed(written: list[str], start: int, end: int) -> bool:
    """As X is in "quanto custa X", "X é grátis?" and, for a verb, "vocês X?"."""
    before, after = " ".join(written[max(start - 4, 0) : start]), " ".join(written[end : end + 2])
    opening = " ".join(written[:end])
    return bool(cues.ASKS_ABOUT.search(before) or cues.SAYS_ABOUT.match(after) or cues.DO_YOU.fullmatch(opening))


def _is_vague(text: str, groups: frozenset[str]) -> bool:
    return bool(groups & cues.ASPECTS) or (not groups and (stem(text) in cues.VAGUE or text.isdigit() or len(text) < 2))
