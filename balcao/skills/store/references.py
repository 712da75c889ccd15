"""Which product, or which item of the cart, a wish is about: by its name, or as "esse", "o outro" and "a segunda"."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from balcao.services.nuvemshop import Product
from balcao.skills.store.cart import Cart, Item, Wish
from balcao.skills.store.index import Index, Listing
from balcao.skills.store.slots import Shelf
from balcao.skills.store.variants import values_named
from balcao.skills.store.words import SIZE_MARKS, SIZE_NAMES, is_option, qualities, quality, words

Thing = TypeVar("Thing")
MOST_CHOICES = 6
SMALLEST_SIZE = 15  # a loose number below it counts, unless the product comes in it


def products_needed(cart: Cart, wishes: Sequence[Wish], shelf: Shelf | None, index: Index) -> list[int]:
    named = [each for wish in wishes for each in index.named(wish.words)[0][:MOST_CHOICES]]
    shown = [*shelf.in_focus[:MOST_CHOICES], *shelf.listed, *shelf.recent] if shelf else []
    return list(dict.fromkeys([*cart.product_ids, *named, *shown]))


def among(item: Item | None, items: Sequence[Item]) -> bool:
    """Two items may be equal, and still two."""
    return any(item is each for each in items)


def at_place(things: list[Thing], place: int) -> list[Thing]:
    return things[place - 1 : place] if place > 0 else things[-1:]


@dataclass
class References:
    cart: Cart
    products: Mapping[int, Product]
    index: Index
    shelf: Shelf | None
    touched: list[Item] = field(default_factory=list)  # by this message, in order

    def products_meant(self, wish: Wish) -> tuple[list[int], bool]:
        """And whether they are what was asked for, or only like it."""
        is_by_name = wish.is_named or (bool(wish.unknown) and not self.answers_the_variant(wish))
        found, is_exact = self._named(wish) if is_by_name else (self._in_sight(wish), True)
        if not self.answers_the_variant(wish):
            found = self._pointed_at(wish, found)
        found = [each for each in found if each in self.products]
        if wish.price:
            shown = [*self.shelf.listed, *self.shelf.recent] if self.shelf else []
            found = [each for each in dict.fromkeys([*found, *shown]) if self._costs(each, wish)]
        if wish.pointer == "cheapest":
            found = sorted(found, key=lambda each: Listing.of(self.products[each]).price)[:1]
        return found, is_exact

    def answers_the_variant(self, wish: Wish) -> bool:
        item = self.cart.open_item
        is_another_thing = wish.is_named or bool(wish.unknown and (wish.count or not wish.is_bare))
        return item is not None and item.is_asked_about and len(item.products) == 1 and not is_another_thing

    def items_meant(self, wish: Wish) -> list[Item]:
        items, in_hand = self.cart.items, self._in_hand()
        if wish.place:
            return at_place(items, wish.place)
        said = [*wish.words, *([str(wish.number)] if wish.number and wish.number >= SMALLEST_SIZE else [])]
        items = self._of_the_products_named(wish) if wish.is_named else items
        if said:
            fits = [len(set(map(quality, said)) & self._words_of(item)) for item in items]
            items = [item for item, fit in zip(items, fits, strict=True) if fit == max(fits) and (fit or wish.is_named)]
        if wish.price:
            return [item for item in items if wish.price in (item.price, item.total)]
        if wish.pointer == "other":
            return [item for item in items if item is not in_hand]
        is_of_all = wish.pointer == "all" and wish.out_of in (None, len(items))
        return items if said or is_of_all else [item for item in items if item is in_hand]

    def items_to_edit(self, wish: Wish) -> list[Item]:
        """Those that a removal or a change may be of. A change's own words say what the item is to become."""
        if recounted := self._recounted(wish):
            return recounted
        if wish.move == "remove" or wish.instead_of:
            return self.items_meant(wish.instead_of or wish)
        in_hand = self.items_meant(Wish())
        if wish.is_named:
            return self._of_the_products_named(wish) or in_hand
        if self.may_count_any(wish):
            return self.cart.items
        fitting = [item for item in self.cart.items if self.comes_in(item, wish)]
        fitting = fitting or [item for item in self.cart.items if self._has_the_attribute(item, wish)]
        return in_hand if not fitting or among(in_hand[0], fitting) else fitting

    def may_count_any(self, wish: Wish) -> bool:
        """As "são 3" may, after a message that asked for two products."""
        cart = self.cart
        is_of_the_cart = not (self.touched or cart.open_item) and set(self._focus) <= set(cart.product_ids)
        is_a_size = (wish.number or 0) >= SMALLEST_SIZE or any(self.comes_in(item, wish) for item in cart.items)
        return cart.has_several_in_hand and is_of_the_cart and wish.is_only_a_count and not is_a_size

    def picked(self, doubt: Wish, answer: Wish) -> list[Item]:
        doubted = self.items_to_edit(doubt)
        if answer.place or answer.pointer == "all":
            return at_place(doubted, answer.place) if answer.place else doubted
        picked = [item for item in self.items_meant(answer) if among(item, doubted)]
        return picked if len(picked) == 1 else []

    def comes_in(self, item: Item, wish: Wish) -> bool:
        said = [*wish.words, *([str(wish.number)] if wish.number else [])]
        return any(values_named(self.products[each], said)[0] for each in item.products if each in self.products)

    def options_shown(self, ids: Sequence[int]) -> list[str]:
        """The 42 of "tem no 42?", for a "quero" that follows it."""
        return self.shelf.options if self.shelf and set(ids) <= set(self.shelf.in_focus) else []

    def options_repeated(self, wish: Wish) -> list[str]:
        """The size or the colour that "do mesmo número" and "da mesma cor" stand for."""
        for item in reversed(self.cart.items if wish.same else []):
            names = self.products[item.products[0]].attributes if item.products[0] in self.products else []
            places = [at for at, name in enumerate(names) if ("cor" in words(name)) == (wish.same == "colour")]
            places.sort(key=lambda at: SIZE_MARKS.isdisjoint(words(names[at])))
            if places and places[0] in item.values:
                return words(item.values[places[0]])
        return []

    @property
    def _asked(self) -> list[int]:
        return self.cart.open_item.products if self.cart.open_item else []

    @property
    def _focus(self) -> list[int]:
        return self.shelf.in_focus[:MOST_CHOICES] if self.shelf else []

    @property
    def _last(self) -> list[int]:
        return self.touched[-1].products if self.touched else []

    def _recounted(self, wish: Wish) -> list[Item]:
        """The "4" of "3 em vez de 4" is how many the item has."""
        old, is_counted = wish.instead_of, (wish.count or wish.number) and (wish.is_named or not wish.words)
        if not (old and is_counted and (old.count or old.number)):
            return []
        named = next((self._of_the_products_named(each) for each in (old, wish) if each.is_named), self.cart.items)
        as_many = [item for item in named if item.quantity == (old.count or old.number)]
        return as_many or (named if wish.is_named and not old.words else [])

    def _has_the_attribute(self, item: Item, wish: Wish) -> bool:
        names = self.products[item.products[0]].attributes if item.products[0] in self.products else []
        return bool(wish.attribute) and any(("cor" in words(name)) == (wish.attribute == "cor") for name in names)

    def _named(self, wish: Wish) -> tuple[list[int], bool]:
        """Of several by that name, those that the talk is about."""
        named, is_exact = self.index.named(wish.words)
        if not named:
            return self._described(wish, self._focus), True  # it may be newer than the copy
        pools = (self._asked, self._focus) if wish.pointer != "other" else ()
        near = ([each for each in pool if each in named] for pool in pools)
        return next(filter(None, near), named[:MOST_CHOICES]), is_exact

    def _in_sight(self, wish: Wish) -> list[int]:
        """The nearest in the conversation that have its words."""
        listed, recent = (self.shelf.listed, self.shelf.recent) if self.shelf else ([], [])
        answered, in_the_cart = self._asked if wish.is_bare else [], self.cart.product_ids[::-1]
        pools = [self._last, answered, self._focus, self._asked, listed, in_the_cart, recent]
        if described := next(filter(None, (self._described(wish, pool) for pool in pools)), None):
            return described
        is_an_option = all(is_option(word) or quality(word) in SIZE_NAMES for word in wish.words)
        named = [] if is_an_option or wish.unknown else self.index.named(wish.words)[0][:MOST_CHOICES]
        return named or next(filter(None, pools), [])

    def _pointed_at(self, wish: Wish, found: list[int]) -> list[int]:
        listed, recent = (self.shelf.listed, self.shelf.recent) if self.shelf else ([], [])
        lists = (pool for pool in (self._asked, listed) if len(pool) > 1)
        several = found if wish.is_named else next(lists, recent[-(wish.out_of or 2) :])
        if wish.place:
            return at_place(several, wish.place)
        if wish.pointer == "other" and not wish.attribute:
            return [each for each in several if each not in (self._last or self._focus[:1])]
        return (several or found) if wish.pointer in ("all", "cheapest") else found

    def _described(self, wish: Wish, ids: Sequence[int]) -> list[int]:
        wanted, known = set(map(quality, wish.words)), (each for each in ids if each in self.products)
        return [each for each in known if wanted <= set(map(quality, Listing.of(self.products[each]).words))]

    def _costs(self, product_id: int, wish: Wish) -> bool:
        variants = self.products[product_id].variants if product_id in self.products else []
        return any(variant.selling_price == wish.price for variant in variants)

    def _of_the_products_named(self, wish: Wish) -> list[Item]:
        named = set(self.index.named(wish.words)[0])
        return [item for item in self.cart.items if named.intersection(item.products)]

    def _words_of(self, item: Item) -> set[str]:
        listings = [Listing.of(self.products[each]) for each in item.products if each in self.products]
        own = {word for each in listings for word in set(each.words) - set(each.options if item.variant else ())}
        return qualities(" ".join([*own, *item.values.values()]))

    def _in_hand(self) -> Item | None:
        touched = [item for item in self.touched if among(item, self.cart.items)]
        shown = [item for item in self.cart.items if set(item.products) & set(self._focus)]
        return touched[-1] if touched else self.cart.open_item or next(reversed(shown or self.cart.items), None)
