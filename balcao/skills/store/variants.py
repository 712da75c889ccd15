"""Which variants of a product a customer's words ask for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from balcao.brazil.text import fold
from balcao.services.nuvemshop import Product, Variant
from balcao.skills.store.clauses import Term
from balcao.skills.store.index import NO_PRICE
from balcao.skills.store.words import SIZES, is_colour, qualities, quality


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
