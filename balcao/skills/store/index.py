"""Find products by what they are, not by any word that they hold: a "boia de piscina" is no "piscina"."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import dropwhile, takewhile

from balcao.services.nuvemshop import Product
from balcao.skills.store.clauses import Clause, Term
from balcao.skills.store.request import Request
from balcao.skills.store.spelling import CatalogueSpeller
from balcao.skills.store.words import (
    ALIKE,
    BUNDLES,
    NEED_A_COMPLEMENT,
    PREPOSITIONS,
    SIZE_NAMES,
    is_option,
    key,
    quality,
    words,
)

MOST_MATCHES = 30
NO_PRICE = Decimal("Infinity")


@dataclass(frozen=True)
class Listing:
    """What is kept of a product. Its price and stock only put the matches in order, and are never shown."""

    id: int
    heads: tuple[str, ...]  # what it is: the first word of its name
    names: tuple[str, ...]  # what else it may be called by: its name up to a preposition, brand, categories and tags
    categories: tuple[str, ...]
    words: tuple[str, ...]
    options: tuple[str, ...]  # those of its words that tell its variants apart
    is_available: bool
    is_on_sale: bool
    price: Decimal

    @classmethod
    def of(cls, product: Product) -> Listing:
        name, variants = words(product.name), product.variants
        labels = [product.name, product.brand, *product.categories, *product.tags.split(",")]
        unbundled = dropwhile(lambda word: word in BUNDLES | PREPOSITIONS or word.isdecimal(), name)
        names = [word for label in labels for word in takewhile(lambda word: word not in PREPOSITIONS, words(label))]
        options = set(words(" ".join({value for each in variants for value in each.values})))
        return cls(
            product.id,
            (*name[:1], next(unbundled, "")),
            tuple(names),
            tuple(word for category in product.categories for word in words(category)[:1]),
            tuple({*words(" ".join(labels)), *options}),
            tuple(options),
            any(each.is_available for each in variants),
            any(each.is_on_sale for each in variants),
            min(each.selling_price or NO_PRICE for each in variants),
        )


@dataclass(frozen=True)
class Match:
    ids: list[int]
    terms: list[Term]  # those that name and describe the products, with their spelling corrected
    is_exact: bool  # no word about the product was left unmatched, other than a size or a colour
    is_by_name: bool  # the products are called what they are, and not by a brand, a tag or a later word
    is_the_subject: bool  # no other noun or verb comes first, as one does in "tem como lavar o tênis?"
    is_a_category: bool  # of the store's, named in the plural: "tem acessórios?"

    @property
    def is_plain(self) -> bool:
        return self.is_exact and self.is_by_name and self.is_the_subject


class Index:
    def __init__(self, listings: Sequence[Listing]) -> None:
        self._listings = listings
        self._places = {listing.id: place for place, listing in enumerate(listings)}
        self._heads, self._names, self._words = (defaultdict[str, set[int]](set) for _ in range(3))
        for place, listing in enumerate(listings):
            for word in listing.heads:
                self._heads[key(word)].add(place)
            for word in listing.names:
                self._names[key(word)].add(place)
            for word in listing.words:
                self._words[quality(word)].add(place)
        self._categories = {key(word) for listing in listings for word in listing.categories}
        self._speller = CatalogueSpeller({word for listing in listings for word in listing.words})

    def corrected(self, terms: Iterable[Term]) -> list[Term]:
        return [replace(term, word=self._speller.corrected(term.word)) for term in terms]

    def is_a_kind(self, term: Term) -> bool:
        """Whether some product's name starts with it."""
        return not term.is_option and key(term.word) in self._heads

    def described_by(self, terms: Iterable[Term], ids: Sequence[int]) -> list[int]:
        """Those of `ids` that have all the words."""
        places = set.intersection(*(self._words.get(quality(term.word), set()) for term in terms))
        described = {self._listings[place].id for place in places}
        return [each for each in ids if each in described]

    def named(self, said: Sequence[str]) -> tuple[list[int], bool]:
        """What some words to buy by may mean, with what is in stock first, and whether it is all that they say."""
        anchor = next((word for word in said if key(word) in self._heads and not is_option(word)), None)
        like = next((key(ALIKE[key(word)]) for word in said if key(word) in ALIKE), "")
        found = self._heads.get(key(anchor) if anchor else like, set())
        is_exact = bool(anchor or not found)
        for word in sorted(said, key=is_option):
            having = self._words.get(quality(word), set())
            if narrower := (found & having if found else having if not is_option(word) else set()):
                found = narrower
            elif not (is_option(word) or quality(word) in SIZE_NAMES):
                is_exact = False
        listings = sorted((self._listings[place] for place in sorted(found)), key=lambda each: not each.is_available)
        return [each.id for each in listings[:MOST_MATCHES]], is_exact

    def instead_of(self, product_id: int) -> list[int]:
        """What is in stock of the same kind, or failing that of the same category, the nearest in price first."""
        if (place := self._places.get(product_id)) is None:
            return []
        gone = self._listings[place]
        others = [each for each in self._listings if each.is_available and each.price < NO_PRICE and each is not gone]
        alike = [each for each in others if key(each.heads[-1]) == key(gone.heads[-1])]
        alike = alike or [each for each in others if set(each.categories) & set(gone.categories)]
        price = gone.price if gone.price < NO_PRICE else 0
        return [each.id for each in sorted(alike, key=lambda each: abs(each.price - price))[:MOST_MATCHES]]

    def browse(self, request: Request) -> list[int]:
        """A gift is first looked for among what the store itself calls one."""
        gifts = self._words.get(quality("presente"), set()) if request.wants_a_gift else set()
        gifts = {place for place in gifts if request.affords(self._listings[place].price)}
        return self._in_order(gifts or set(range(len(self._listings))), request)

    def search(self, clause: Clause, request: Request) -> Match | None:
        terms = self.corrected(clause.terms)
        place = next((place for place, term in enumerate(terms) if self._called(term, request)), None)
        if place is None or terms[place].role in ("attached", "owned", "purpose"):
            return None
        anchor, before, name = terms[place], terms[:place], key(terms[place].word)
        described = [*terms[place + 1 :], *(term for term in before if term.is_option and term.role == "governed")]
        found, unmatched = self._narrowed(self._called(anchor, request), described)
        others = [term for term in before if not term.is_option and term.role != "owned"]
        asks_about_it = any(term.role == "predicate" for term in unmatched)
        if asks_about_it or any(term.is_about_the_service for term in before + unmatched):
            return None
        is_alike = quality(anchor.word) not in self._words
        is_a_kind = name in self._heads or is_alike or (name in self._categories and bool(described))
        is_exact = not is_alike and all(term.role == "purpose" for term in unmatched)
        if not is_exact and (not is_a_kind or name in NEED_A_COMPLEMENT):
            return None
        is_by_name = is_a_kind if anchor.role == "free" else request.takes_anything
        return Match(
            self._in_order(found, request),
            [anchor, *described],
            is_exact,
            is_by_name,
            not others,
            name in self._categories and anchor.word.endswith("s"),
        )

    def _called(self, term: Term, request: Request) -> set[int]:
        word = key(term.word)
        if term.is_option and (word not in self._heads or word.isdecimal() or len(word) < 3):
            return set()
        if term.role == "governed" and request.takes_anything:  # "algo pra trilha"
            return self._words.get(quality(term.word), set())
        return self._heads.get(word) or self._names.get(word) or self._heads.get(key(ALIKE.get(word, "-")), set())

    def _narrowed(self, found: set[int], terms: list[Term]) -> tuple[set[int], list[Term]]:
        unmatched = []
        for term in sorted(terms, key=lambda term: term.is_option):
            if narrower := found & self._words.get(quality(term.word), set()):
                found = narrower
            elif not term.is_option:
                unmatched.append(term)
        return found, unmatched

    def _in_order(self, places: set[int], request: Request) -> list[int]:
        """What is in stock comes first, in the store's own order. A limit that nothing meets is left to be seen."""
        listings = [self._listings[place] for place in sorted(places)]
        if request.wants_offers:
            listings = [each for each in listings if each.is_on_sale] or listings
        affordable = [each for each in listings if request.affords(each.price)]
        listings, by_price = affordable or listings, request.wants_cheapest or not affordable
        listings.sort(key=lambda each: (not each.is_available, each.price if by_price else 0))
        return [each.id for each in listings[:MOST_MATCHES]]
