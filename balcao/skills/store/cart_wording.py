"""A cart in words: its lines, its total, its options and its summary."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from balcao.brazil.money import format_reais
from balcao.services.nuvemshop import Product, Variant
from balcao.skills.store.cards import MOST_VARIANTS
from balcao.skills.store.cart import Item, Line, Terms
from balcao.wording import Wording


@dataclass(frozen=True)
class CartWording:
    say: Wording

    def name(self, product: Product, variant: Variant) -> str:
        values = ", ".join(filter(None, variant.values))
        return self.say("cart_variant", name=product.name, values=values) if values else product.name

    def options(self, variants: Sequence[Variant], place: int | None = None) -> str:
        """Their values of one attribute, or of all, with prices if those differ."""
        prices: dict[str, list[Decimal]] = {}
        for variant in variants:
            label = "/".join(variant.values if place is None else variant.values[place : place + 1])
            prices.setdefault(label, []).append(variant.selling_price or Decimal())
        labels = list(prices)
        if len({min(each) for each in prices.values()}) > 1:
            labels = [
                self.say("store_variant_priced", variant=label, price=self.price(prices[label])) for label in labels
            ]
        if len(labels) > 2 * MOST_VARIANTS:
            labels[2 * MOST_VARIANTS :] = [self.say("store_other_variants", count=len(labels) - 2 * MOST_VARIANTS)]
        return self.say.listing(labels)

    def price(self, prices: Sequence[Decimal]) -> str:
        lowest = format_reais(min(prices))
        return lowest if len(set(prices)) == 1 else self.say("cart_price_from", price=lowest)

    def line(self, item: Item | Line) -> str:
        if item.price is None:
            return self.say("cart_line_unpriced", quantity=item.quantity, name=item.name)
        amounts = {"price": format_reais(item.price), "total": format_reais(item.price * item.quantity)}
        return self.say(
            "cart_line" if item.quantity > 1 else "cart_line_of_one", quantity=item.quantity, name=item.name, **amounts
        )

    def listing(self, items: Sequence[Item]) -> str:
        total = format_reais(sum((item.total for item in items), Decimal()))
        is_whole = all(item.price for item in items)
        lines = [self.line(item) for item in items if item.name]
        if any(item.price for item in items):
            lines.append(self.say("cart_total" if is_whole else "cart_total_so_far", total=total))
        return "\n".join(lines)

    def briefly(self, items: Sequence[Item | Line]) -> list[str]:
        return [self.say("order_item", quantity=item.quantity, name=item.name) for item in items if item.name]

    def summary(self, terms: Terms) -> str:
        lines = [*map(self.line, terms.lines), self.say("cart_total", total=format_reais(terms.total))]
        lines.append(self.say("cart_buyer", name=terms.name, email=terms.email))
        return self.say("cart_summary", lines="\n".join(lines))
