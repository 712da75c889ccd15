"""Hold a cart to what the store has now, and say plainly whatever that changes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from balcao.brazil.money import format_reais
from balcao.brazil.text import fold
from balcao.services.nuvemshop import Product, Variant
from balcao.skills.store.cart import MOST_UNITS, Cart, Item
from balcao.skills.store.cart_wording import CartWording
from balcao.skills.store.variants import on_sale_with, values_named, variants_with
from balcao.skills.store.words import is_colour, qualities


@dataclass
class Stock:
    cart: Cart
    products: Mapping[int, Product]
    wording: CartWording
    notes: list[str] = field(default_factory=list)
    sold_out: list[int] = field(default_factory=list)  # products for which others may be offered

    def note(self, response: str, **values: object) -> None:
        if (text := self.wording.say(response, **values)) not in self.notes:
            self.notes.append(text)

    def drop(self, item: Item, response: str) -> None:
        self.cart.items = [each for each in self.cart.items if each is not item]
        self.note(*(response,) if item.name else ("cart_left_it",), name=item.name)

    def check(self) -> None:
        """Every item's price and stock. Two of one variant become one."""
        by_variant: dict[int, Item] = {}
        for item in list(self.cart.items):
            if item.variant and (first := by_variant.setdefault(item.variant, item)) is not item:
                first.quantity += item.quantity
                self.cart.items = [each for each in self.cart.items if each is not item]
        for item in list(self.cart.items):
            self.settle(item, holds_to_the_stock=True)

    def settle(self, item: Item, takes_the_only_one: bool = False, holds_to_the_stock: bool = False) -> None:
        """Narrow it as far as its words allow. What cannot be bought leaves the cart."""
        products = [self.products[each] for each in item.products if each in self.products]
        in_stock = [each for each in products if on_sale_with(each, {})]
        fitting = [each for each in in_stock if _has_all(each, item.words)]
        products = fitting or in_stock or products[:1]
        item.products = [each.id for each in products]
        if not products:
            self.drop(item, "cart_gone")
        elif len(products) == 1:
            self._choose_the_variant(item, products[0], takes_the_only_one, holds_to_the_stock)

    def refuse(self, product: Product, chosen: Mapping[int, str], lacking: list[str]) -> None:
        self._say_why_not(product, chosen, lacking)
        self.note("cart_there_is", options=self.wording.options(on_sale_with(product, {})))

    def _choose_the_variant(self, item: Item, product: Product, takes_the_only_one: bool, holds: bool) -> None:
        item.name = item.name if item.variant else product.name
        if not on_sale_with(product, {}):
            is_priceless = any(variant.is_available for variant in product.variants)
            item.name = product.name
            self.sold_out += [] if is_priceless else [product.id]
            self.drop(item, "cart_no_price" if is_priceless else "cart_sold_out")
            return
        (chosen, lacking), item.words = values_named(product, item.words), []
        values = item.values | chosen
        if lacking or not on_sale_with(product, values):
            is_surely_missing = self._say_why_not(product, values, lacking)
            item.is_a_substitute |= is_surely_missing
            first = dict(list(chosen.items())[:1])
            kept = next(each for each in (values, item.values or first, first, {}) if on_sale_with(product, each))
            given_up = {place: value for place, value in values.items() if place not in kept}
            if kept and given_up and (others := on_sale_with(product, given_up)):  # that size, in another colour
                self.note("cart_there_is_also", options=self.wording.options(others))
            values = kept
            item.variant = None if is_surely_missing else item.variant
        variants, item.values = on_sale_with(product, values), values
        is_chosen = takes_the_only_one or len(variants_with(product, values)) == 1  # and not only the last one left
        if len(variants) == 1 and is_chosen and not item.is_a_substitute:
            self._take(item, product, variants[0], holds)
        else:
            prices = {variant.selling_price for variant in variants}
            item.variant, item.name, item.price = None, product.name, prices.pop() if len(prices) == 1 else None
            if holds:
                self._hold(item, variants)

    def _take(self, item: Item, product: Product, variant: Variant, holds: bool) -> None:
        name = self.wording.name(product, variant)
        if item.variant == variant.id and item.price and variant.selling_price and item.price != variant.selling_price:
            self.note(
                "cart_new_price", name=name, old=format_reais(item.price), new=format_reais(variant.selling_price)
            )
        item.variant, item.name, item.price = variant.id, name, variant.selling_price
        item.values = dict(enumerate(variant.values))
        if holds and self._hold(item, [variant]):
            others = [each for each in on_sale_with(product, {}) if each is not variant]
            if others:
                self.note("cart_there_is_also", options=self.wording.options(others))

    def _hold(self, item: Item, variants: list[Variant]) -> bool:
        """Whether more were wanted than there are."""
        is_tracked = all(variant.stock is not None for variant in variants)
        left = sum(variant.stock or 0 for variant in variants) if is_tracked else MOST_UNITS + 1
        if item.quantity <= min(left, MOST_UNITS):
            return False
        item.quantity = min(left, MOST_UNITS)
        response = "cart_too_many" if left > MOST_UNITS else "cart_only_one" if left == 1 else "cart_only_some"
        self.note(response, name=item.name, count=item.quantity)
        return left <= MOST_UNITS

    def _say_why_not(self, product: Product, values: Mapping[int, str], lacking: list[str]) -> bool:
        """False if it may be as asked: a shirt that is listed only by size may well be black."""
        listed = {word for variant in product.variants for word in qualities(" ".join(variant.values))}
        is_sure = {is_colour(fold(option)) for option in lacking} <= set(map(is_colour, listed))
        if lacking:
            response = "cart_option_missing" if is_sure else "cart_option_unstated"
            self.note(response, name=product.name, option=self.wording.say.listing(lacking, "or"))
        if not on_sale_with(product, values):
            response = "cart_option_sold_out" if variants_with(product, values) else "cart_option_missing"
            self.note(response, name=product.name, option=" ".join(values[place] for place in sorted(values)))
            return True
        return is_sure


def _has_all(product: Product, words: list[str]) -> bool:
    chosen, lacking = values_named(product, words)
    return not lacking and bool(on_sale_with(product, chosen))
