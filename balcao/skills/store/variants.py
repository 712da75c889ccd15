"""Which variants of a product a customer's words ask for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from balcao.brazil.text import fold
from balcao.services.nuvemshop import Product, Variant
from balcao.skills.store.clauses import Term
from balcao.skills.store.index import NO_PRICE
from balcao.skills.store.words import SIZE_NAMES, SIZES, is_colour, is_option, qualities, quality


@dataclass(frozen=True)
class Selection:
    product: Product
    asked: list[str]  # the options asked for that the product comes in
    lacking: list[str]  # and those that it does not
    variants: list[Variant]

    @classmethod
    def of(cls, product: Product, terms: Sequence[Term]) -> Selection:
        """Two words for one attribute ask for either value; for two attributes, for both."""
        variants, asked, in_the_name = product.variants, [], qualities(product.name)
        for place in range(max(len(each.values) for each in variants)):
            offered = set().union(*(_value(each, place) for each in product.variants))
            if wanted := [term for term in terms if quality(term.word) in offered]:
                variants = [v for v in variants if any(quality(term.word) in _value(v, place) for term in wanted)]
                asked += wanted
        lacking = [t for t in terms if t.is_option and t not in asked and quality(t.word) not in in_the_name]
        return cls(product, _written(asked), _written(lacking), variants)

    @property
    def available(self) -> list[Variant]:
        return [variant for variant in self.variants if variant.is_available]

    @property
    def lowest_price(self) -> Decimal:
        return min(variant.selling_price or NO_PRICE for variant in self.available or self.product.variants)

    @property
    def is_on_sale(self) -> bool:
        return any(variant.is_on_sale for variant in self.available)

    @property
    def surely_lacks_them(self) -> bool:
        """A shirt that is listed only by size may well be black."""
        listed = {word for variant in self.product.variants for word in qualities(" ".join(variant.values))}
        return {is_colour(fold(option)) for option in self.lacking} <= set(map(is_colour, listed))

    @property
    def is_as_asked(self) -> bool:
        return bool(self.variants) and not self.lacking

    @property
    def shortfall(self) -> tuple[bool, bool]:
        """Sorts what can be bought as it was asked for first."""
        return not self.is_as_asked, not self.available


def _value(variant: Variant, place: int) -> set[str]:
    return qualities(" ".join(variant.values[place : place + 1]))


def _written(terms: Sequence[Term]) -> list[str]:
    return list(dict.fromkeys(term.word.upper() if term.word in SIZES else term.typed.lower() for term in terms))


def values_named(product: Product, said: Sequence[str]) -> tuple[dict[int, str], list[str]]:
    """The value that the words choose for each attribute, and the sizes and colours among them that it lacks.

    "Azul" is the Azul, and the Azul Marinho only where there is no other.
    """
    offered = {word for variant in product.variants for word in qualities(" ".join(variant.values))}
    meant = {
        word: quality(word) if quality(word) in offered else SIZE_NAMES.get(quality(word), quality(word))
        for word in said
    }
    wanted, chosen = set(meant.values()), {}
    for place in range(len(product.variants[0].values)):
        values = {value: qualities(value) for value in values_of(product.variants, place)}
        shared = set.intersection(*values.values()) if len(values) > 1 else set()
        fits = {value: (len(own & wanted), own <= wanted) for value, own in values.items() if own & wanted - shared}
        if len(best := [value for value, fit in fits.items() if fit == max(fits.values())]) == 1:
            chosen[place] = best[0]
    known = offered | qualities(product.name)
    lacking = [
        word if word not in SIZES else word.upper()
        for word in said
        if is_option(meant[word]) and meant[word] not in known
    ]
    return chosen, lacking


def values_of(variants: Sequence[Variant], place: int) -> list[str]:
    return list(dict.fromkeys(value for variant in variants for value in variant.values[place : place + 1]))


def variants_with(product: Product, values: Mapping[int, str]) -> list[Variant]:
    return [
        each for each in product.variants if all(each.values[at : at + 1] == [value] for at, value in values.items())
    ]


def on_sale_with(product: Product, values: Mapping[int, str]) -> list[Variant]:
    return [variant for variant in variants_with(product, values) if variant.can_be_bought]


def open_attribute(product: Product, values: Mapping[int, str]) -> int:
    """The place of the one to ask about: the first that still offers a choice, or else the first not chosen."""
    variants = on_sale_with(product, values)
    places = [place for place in range(len(product.variants[0].values)) if place not in values]
    return next((place for place in places if len(values_of(variants, place)) > 1), next(iter(places), 0))
