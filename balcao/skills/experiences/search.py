"""Find experiences by the words of their titles and cities, through accents, plurals and typos."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from balcao.brazil.text import fold
from balcao.language.names import find_names
from balcao.language.typos import is_rare
from balcao.services.ifriend import Listing
from balcao.skills.experiences.words import LINKS, WORD, is_telling, telling_words

Span = tuple[int, int]
_MOST_WORDS = 80
_NICKNAMES = {"rj": "rio", "sp": "paulo", "sampa": "paulo", "bh": "horizonte", "floripa": "florianopolis"}
_HALF_A_PLACE = frozenset({"santa", "santo", "porto", "campo", "belo", "grande", "alegre"})


@dataclass(frozen=True)
class Found:
    """`spans` hold the words that named them, so that "Museu do Amanhã" is not read again as a day."""

    listings: tuple[Listing, ...] = ()
    spans: tuple[Span, ...] = ()
    words_said: int = 0  # of the title
    words_missed: int = 0
    is_elsewhere: bool = False  # the title exists, but not in the place that was named

    @property
    def by_title(self) -> bool:
        return self.words_said > 0

    @property
    def is_whole(self) -> bool:
        """More than one word of the title, unless it has only one."""
        return self.words_said > 1 or (self.by_title and not self.words_missed)


class Index:
    def __init__(self, listings: Sequence[Listing]) -> None:
        self.listings = tuple(listings)
        self.ids = frozenset(listing.id for listing in listings)
        self._titles: dict[str, set[Listing]] = defaultdict(set)
        self._cities: dict[str, set[Listing]] = defaultdict(set)
        self._descriptions: dict[str, set[Listing]] = defaultdict(set)
        for listing in self.listings:
            for word in set(telling_words(listing.city)) - _HALF_A_PLACE:
                self._cities[word].add(listing)
            for word in _own_words(listing):
                self._titles[word].add(listing)
            for word in telling_words(listing.description):
                self._descriptions[word.removesuffix("s")].add(listing)
        self._known = [*self._titles, *self._cities]

    def find(self, text: str) -> Found:
        matches = list(WORD.finditer(fold(text)))[:_MOST_WORDS]
        words = self._as_meant([match[0] for match in matches])
        in_place = _most_named(self._cities, words)
        titled = _most_named(self._titles, words)
        cities = {listing.city for listing in in_place}
        there = [listing for listing in titled if listing.city in cities]
        chosen = there or titled or in_place
        said = f" {' '.join(words)} "
        in_full = [listing for listing in there or titled if f" {' '.join(_words(listing.title))} " in said]
        chosen = in_full or chosen
        names = cities | {listing.title for listing in chosen if titled}
        spans = {matches[at].span() for name in names for at in _places_of(_words(name), words)}
        own = _own_words(chosen[0]) if titled else set()
        is_elsewhere = bool(titled and in_place and not there and not in_full)
        return Found(tuple(chosen), tuple(sorted(spans)), len(own & set(words)), len(own - set(words)), is_elsewhere)

    def described_as(self, words: Iterable[str]) -> list[Listing]:
        return _most_named(self._descriptions, [word.removesuffix("s") for word in words])

    def _as_meant(self, typed: list[str]) -> list[str]:
        """An everyday word is a slip only beside another word of the same title: "pera" alone is not "Pedra"."""
        words = list(map(self._respelled, typed))

        def is_a_slip(at: int) -> bool:
            titles = self._titles.get(words[at], set())
            beside = (word for word in words[max(0, at - 2) : at + 3] if word != words[at])
            return not titles or is_rare(typed[at]) or any(titles & self._titles.get(word, set()) for word in beside)

        is_the_same = [word.removesuffix("s") == own.removesuffix("s") for word, own in zip(words, typed, strict=True)]
        return [words[at] if is_the_same[at] or is_a_slip(at) else typed[at] for at in range(len(typed))]

    def _respelled(self, word: str) -> str:
        if word in self._titles or word in self._cities or not is_telling(word):
            return word
        if _NICKNAMES.get(word) in self._cities:
            return _NICKNAMES[word]
        near = process.extract(word, self._known, scorer=OSA.distance, score_cutoff=2, limit=5)
        return next((known for known, *_ in near if find_names(word, {known: known})), word)


@lru_cache(maxsize=16384)
def _words(text: str) -> list[str]:
    return WORD.findall(fold(text))


def _own_words(listing: Listing) -> set[str]:
    """In "Escuna em Paraty", only the first word tells it from others in that city."""
    words = set(telling_words(listing.title))
    return words - set(_words(listing.city)) or words


def _most_named(index: dict[str, set[Listing]], words: Iterable[str]) -> list[Listing]:
    counts: dict[Listing, int] = defaultdict(int)
    for word in set(words):
        for listing in index.get(word, ()):
            counts[listing] += 1
    most = max(counts.values(), default=0)
    return sorted((listing for listing, count in counts.items() if count == most), key=lambda listing: listing.id)


def _places_of(name: list[str], words: list[str]) -> set[int]:
    """Where a name's telling words are, and the neighbours that go on as the name does."""
    places: set[int] = set()
    for at, word in enumerate(words):
        if word in name and is_telling(word):
            shift, run = name.index(word) - at, [at]
            for step in (-1, 1):
                near = at + step
                while 0 <= near < len(words) and 0 <= near + shift < len(name) and words[near] == name[near + shift]:
                    run.append(near)
                    near += step
            named = [place for place in run if words[place] not in LINKS]
            places.update(range(min(named), max(named) + 1))
    return places
