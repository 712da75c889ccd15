"""A product in words: name, selling price, stock, variants, and its own link or none."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from balcao.brazil.money import format_reais
from balcao.services.nuvemshop import Product, Variant
from balcao.skills.store.variants import Selection
from balcao.wording import Wording

MOST_VARIANTS = 10


@dataclass(frozen=True)
class Cards:
    say: Wording

    def card(self, selection: Selection, to_buy_on_the_site: bool = False) -> str:
        """It is about the variants asked for if they can be bought, and otherwise about those that can."""
        product = selection.product
        in_stock = selection.available or [variant for variant in product.variants if variant.is_available]
        lines = [
            self.say("store_name", name=product.name),
            *self._shortfalls(selection, others_are_in_stock=bool(in_stock)),
            self.say(
                "store_price_and_stock", price=self._price(in_stock or product.variants), stock=self._stock(in_stock)
            ),
            self._variants(product, in_stock),
            product.canonical_url or (self.say("store_no_link", name=product.name) if to_buy_on_the_site else ""),
        ]
        return "\n".join(filter(None, lines))

    def _shortfalls(self, selection: Selection, others_are_in_stock: bool) -> Iterator[str]:
        if selection.lacking:
            response = "store_option_missing" if selection.surely_lacks_them else "store_option_unstated"
            yield self.say(response, option=self.say.listing(selection.lacking, "or"))
        if not selection.variants:
            yield self.say("store_option_missing", option=" ".join(selection.asked))
        elif others_are_in_stock and not selection.available:
            yield self.say("store_option_sold_out", option=" ".join(selection.asked))

    def _price(self, variants: Sequence[Variant]) -> str:
        prices = sorted({variant.selling_price for variant in variants if variant.selling_price})
        if not prices:
            return self.say("store_no_price")
        price = format_reais(prices[0])
        if len(prices) > 1:
            price = self.say("store_price_range", lowest=price, highest=format_reais(prices[-1]))
        return self.say("store_on_sale", price=price) if all(each.is_on_sale for each in variants) else price

    def _stock(self, in_stock: Sequence[Variant]) -> str:
        if any(variant.stock is None for variant in in_stock):
            return self.say("store_available")
        count = sum(variant.stock or 0 for variant in in_stock)
        return self.say({0: "store_sold_out", 1: "store_one_left"}.get(count, "store_in_stock"), count=count)

    def _variants(self, product: Product, in_stock: Sequence[Variant]) -> str:
        named = [variant for variant in in_stock if variant.values]
        if not (named and product.attributes):
            return ""
        labels = ["/".join(variant.values) for variant in named[:MOST_VARIANTS]]
        if len({variant.selling_price for variant in named}) > 1:
            priced = zip(labels, named, strict=False)
            labels = [self.say("store_variant_priced", variant=name, price=self._price([v])) for name, v in priced]
        if len(named) > MOST_VARIANTS:
            labels.append(self.say("store_other_variants", count=len(named) - MOST_VARIANTS))
        return self.say("store_variants", attributes="/".join(product.attributes), variants=self.say.listing(labels))
