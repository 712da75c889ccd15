"""Apply wishes to a cart, against the products as the store has just given them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from balcao.services.nuvemshop import Product
from balcao.skills.store.cart import MOST_ITEMS, Cart, Item, Wish
from balcao.skills.store.cart_wording import CartWording
from balcao.skills.store.index import Index, Listing
from balcao.skills.store.references import MOST_CHOICES, SMALLEST_SIZE, References, among, at_place
from balcao.skills.store.slots import Shelf
from balcao.skills.store.stock import Stock
from balcao.skills.store.variants import on_sale_with, open_attribute, values_named, values_of
from balcao.skills.store.words import is_option


class Editor:
    def __init__(
        self, cart: Cart, products: Mapping[int, Product], index: Index, shelf: Shelf | None, wording: CartWording
    ) -> None:
        self.cart, self.products, self.shelf, self.wording = cart, products, shelf, wording
        self.stock, self.references = Stock(cart, products, wording), References(cart, products, index, shelf)
        self.touched = self.references.touched
        self.is_lost = False  # a wish pointed at nothing

    def apply(self, wishes: Sequence[Wish]) -> None:
        doubt, self.cart.doubt = self.cart.doubt, None
        kept = [item for wish in wishes if wish.move == "keep" for item in self.references.items_meant(wish)]
        for wish in wishes:
            may_settle_it = doubt and (wish.is_bare or wish.move == doubt.move)
            if doubt and may_settle_it and (picked := self.references.picked(doubt, wish)):
                self._edit(picked, doubt)
            elif wish.is_bare and self.references.may_count_any(wish):
                self._remove_or_change(wish.copy(update={"move": "change"}))
            elif wish.move == "keep" and kept:
                self.cart.items = [item for item in self.cart.items if among(item, kept)]
            elif wish.move == "change" and wish.is_more and wish.count and wish.words and not wish.instead_of:
                self._add(wish)  # one more, in another option, leaves the first as it is
            elif wish.move in ("remove", "change") and self.cart.items:
                self._remove_or_change(wish)
            elif wish.move != "remove":
                self._add(wish)
        self.stock.check()
        if self.touched:
            self.cart.has_several_in_hand = len({tuple(item.products) for item in self.touched}) > 1

    def answer(self, is_yes: bool) -> None:
        """To "pode ser?", of the open item."""
        if (item := self.cart.open_item) and is_yes:
            item.is_a_substitute = False
            self.stock.settle(item, takes_the_only_one=True)
        elif item:
            self.stock.drop(item, "cart_left_out")

    # Adding

    def _add(self, wish: Wish) -> None:
        ids, is_exact = self.references.products_meant(wish)
        if not ids and (wish.is_named or wish.unknown):
            self.stock.note("store_not_sold", words=wish.typed)
        elif not ids:
            self.is_lost = True
            self.stock.note("cart_which_product")
        elif wish.pointer != "all":
            self._put(wish, ids, is_exact)
        elif len(ids) > 1:
            for each in ids:
                self._put(wish, [each], is_exact)
        elif not self._put_one_of_each(wish, self.products[ids[0]]):
            self._put(wish.copy(update={"count": wish.count or wish.out_of}), ids, is_exact)

    def _put_one_of_each(self, wish: Wish, product: Product) -> bool:
        """For "uma de cada", and for "as duas" of two options that were just listed."""
        asked = self.cart.open_item if self.references.answers_the_variant(wish) else None
        values = (asked.values if asked else {}) | values_named(product, wish.words)[0]
        if len(values) == len(product.attributes):  # "todas G"
            return False
        place = open_attribute(product, values)
        offered = values_of(on_sale_with(product, values), place)
        is_of_each = wish.out_of is None or (asked is not None and wish.out_of == len(offered))
        if not (is_of_each and 1 < len(offered) <= MOST_CHOICES):
            return False
        self.cart.items = [item for item in self.cart.items if item is not asked]
        for value in offered:
            self._append(Item(products=[product.id], quantity=wish.count or 1, values=values | {place: value}))
        return True

    def _put(self, wish: Wish, ids: list[int], is_exact: bool) -> None:
        """It answers the open item, restates one that is there, or is a new one. Said twice, it adds nothing."""
        count, words = self._count_and_words(wish, ids)
        words = [*words, *self.references.options_repeated(wish)]
        same = [item for item in self.cart.items if set(item.products) & set(ids)]
        fitting = [item for item in same if not self._differs(item, words)]
        open_item = next((item for item in same if item.variant is None), None)
        last = self.touched[-1] if self.touched and among(self.touched[-1], same) else None
        is_next_in_a_list = last is not None and (not among(last, fitting) or bool(count and wish.words))
        if open_item and not (open_item is last and is_next_in_a_list):
            open_item.products = [each for each in open_item.products if each in ids]
            open_item.is_a_substitute = False
            self._restate(open_item, wish, count, words)
        elif fitting and len(ids) == 1 and not (last and (wish.is_more or (count and wish.is_named))):
            if not (count or wish.is_more or last):
                self.stock.note("cart_already_there", name=fitting[-1].name)
            self._restate(fitting[-1], wish, count or (1 if wish.is_more else None), words)
        elif same and len(ids) == 1 and not (count or wish.is_named or wish.is_more or last):
            self._alter(same[-1], wish, None, words)
        else:
            if last and not count and last.quantity > 1 and not wish.is_named:
                last.quantity -= 1  # two were asked for, and then "M e G"
            words = words or self.references.options_shown(ids)
            self._append(Item(products=ids, quantity=count or 1, words=words, is_a_substitute=not is_exact), wish)

    def _append(self, item: Item, wish: Wish | None = None) -> None:
        if len(self.cart.items) >= MOST_ITEMS:
            self.stock.note("cart_is_full", most=MOST_ITEMS)
            return
        self.cart.items.append(item)
        self._restate(item, wish or Wish(), None, [])

    def _restate(self, item: Item, wish: Wish, count: int | None, words: list[str]) -> None:
        if count:
            item.quantity = count + (item.quantity if wish.is_more else 0)
        if len(item.products) == 1 and item.variant is None and (product := self.products.get(item.products[0])):
            item.values |= self._value_pointed_at(item, product, wish)
            if wish.unknown and self.references.answers_the_variant(wish):
                self.stock.note("store_option_missing", option=wish.typed)
        item.words = [*item.words, *words]
        self.touched.append(item)
        self.stock.settle(item)

    def _value_pointed_at(self, item: Item, product: Product, wish: Wish) -> dict[int, str]:
        """By its price, or by its place among those that were listed."""
        variants, place = on_sale_with(product, item.values), open_attribute(product, item.values)
        found: list[str] = []
        if wish.price or wish.pointer == "cheapest":
            price = wish.price or min((each.selling_price or 0 for each in variants), default=0)
            found = values_of([each for each in variants if each.selling_price == price], place)
        elif wish.place and item.is_asked_about and not wish.is_named:
            found = at_place(values_of(variants, place), wish.place)
        return {place: found[0]} if len(found) == 1 else {}

    def _count_and_words(self, wish: Wish, ids: Sequence[int]) -> tuple[int | None, list[str]]:
        """A loose number is a size if the product comes in it, or in sizes like it. Otherwise it counts."""
        if (number := wish.number) is None:
            return wish.count, wish.words
        listings = [Listing.of(self.products[each]) for each in ids if each in self.products]
        sizes = {int(word) for each in listings for word in each.options if word.isdecimal()}
        is_near = number >= SMALLEST_SIZE and any(abs(size - number) < SMALLEST_SIZE for size in sizes)
        is_in_the_name = number >= 2 * SMALLEST_SIZE or any(str(number) in each.words for each in listings)
        is_chosen = number in sizes and (wish.is_bare or wish.instead_of is not None)
        if wish.count or is_near or is_chosen or (wish.is_named and is_in_the_name):
            return wish.count, [*wish.words, str(number)]
        return number, wish.words

    def _differs(self, item: Item, words: list[str]) -> bool:
        if len(item.products) > 1 or item.products[0] not in self.products:
            return False
        chosen, lacking = values_named(self.products[item.products[0]], words)
        return bool(lacking and item.values) or any(item.values.get(at, value) != value for at, value in chosen.items())

    # Removing and changing

    def _remove_or_change(self, wish: Wish) -> None:
        items, meant = self.references.items_to_edit(wish), wish.instead_of or wish
        is_of_all = meant.pointer == "all" or (wish.move == "remove" and meant.is_plural)
        if not items and wish.move == "change" and wish.is_named:
            self._add(wish)
        elif not items:
            self.stock.note("cart_not_there" if meant.typed else "cart_which_product", words=meant.typed)
        elif len(items) > 1 and not is_of_all:
            self.cart.doubt = wish
        else:
            self._edit(items, wish)

    def _edit(self, items: list[Item], wish: Wish) -> None:
        fewer = wish.count or (wish.number if wish.number and wish.number < SMALLEST_SIZE else None)
        for item in items:
            if wish.move == "change" and wish.number != 0:
                self._change(item, wish)
            elif fewer and fewer < item.quantity:
                item.quantity -= fewer
                self.touched.append(item)
            else:
                self.stock.drop(item, "cart_removed")

    def _change(self, item: Item, wish: Wish) -> None:
        """Another product takes its place only if it can be bought."""
        if wish.pointer != "this":
            self.touched.append(item)
        is_an_option = self.references.comes_in(item, wish) or all(map(is_option, wish.words))
        may_be_another = wish.is_named or wish.place or wish.price or wish.pointer or not is_an_option
        ids, is_exact = self.references.products_meant(wish) if may_be_another else (item.products, True)
        if not ids and (wish.is_named or wish.unknown):
            self.stock.note("store_not_sold", words=wish.typed)
        elif ids and not set(ids) & set(item.products):
            count, words = self._count_and_words(wish, ids)
            words = words or self.references.options_shown(ids)
            new = Item(products=ids, quantity=count or item.quantity, words=words, is_a_substitute=not is_exact)
            self.cart.items.append(new)
            self._restate(new, wish, None, [])
            if among(new, self.cart.items):
                self.stock.drop(item, "cart_removed")
        else:
            item.products = [each for each in item.products if each in ids] or item.products
            self._alter(item, wish, *self._count_and_words(wish, item.products))

    def _alter(self, item: Item, wish: Wish, count: int | None, words: list[str]) -> None:
        """An option that cannot be bought leaves the item as it was."""
        product = self.products.get(item.products[0])
        if product is None or item.variant is None:
            self._restate(item, wish, count, words)
            return
        chosen, lacking = values_named(product, words)
        values = item.values | chosen if on_sale_with(product, item.values | chosen) else chosen
        some = wish.instead_of.count if wish.instead_of and self._differs(item, words) else None
        others = [each for each in on_sale_with(product, {}) if each.id != item.variant]
        if (lacking and item.values) or not on_sale_with(product, chosen):
            self.stock.refuse(product, chosen, lacking)
        elif some and some < item.quantity:  # "troca uma por G"
            item.quantity -= some
            self._append(Item(products=item.products, quantity=count or some, values=values))
        elif count or chosen or others:
            if not (count or chosen):  # "muda o tamanho", "a outra cor"
                values = dict(enumerate(others[0].values)) if len(others) == 1 and wish.pointer == "other" else {}
            item.variant, item.values = None, values
            self._restate(item, Wish(is_more=wish.is_more), count, [])
        else:
            self.stock.note("cart_has_no_options", name=product.name)
