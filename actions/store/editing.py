"""Change the cart against the store's present reply, and say what came of it."""

from __future__ import annotations

from collections.abc import Sequence

from actions.core.turn import Turn
from actions.store.shelf import focus_on, offer_instead, shelf_of
from balcao.services.nuvemshop import Product
from balcao.skills.store.cart import Cart, Wish
from balcao.skills.store.editing import Editor
from balcao.skills.store.references import products_needed
from balcao.skills.store.skill import Store
from balcao.skills.store.slots import CART


def cart_of(turn: Turn) -> Cart:
    return CART.of(turn.slots) or Cart()


def keep(turn: Turn, cart: Cart) -> None:
    CART.put(turn.slots, cart.copy(update={"touched_at": turn.now}))


def editor_of(turn: Turn, cart: Cart, wishes: Sequence[Wish] = ()) -> Editor:
    store, shelf = turn.app.skill(Store), shelf_of(turn)
    index = turn.wait_for(store.catalogue.index())
    products = turn.wait_for(store.client().products(products_needed(cart, wishes, shelf if wishes else None, index)))
    return Editor(cart, {product.id: product for product in products}, index, shelf, store.wording)


def edit(turn: Turn, cart: Cart, wishes: Sequence[Wish], answer: bool | None) -> bool:
    """True if a wish pointed at nothing."""
    if not wishes and answer is None:
        return False
    editor, was_empty = editor_of(turn, cart, wishes), not cart.items
    if answer is not None and cart.doubt:
        cart.doubt = cart.doubt if answer else None
    elif answer is not None:
        editor.answer(answer)
    if wishes:
        editor.apply(wishes)
    editor.stock.check()
    seen = [*editor.shelf.seen, *editor.shelf.recent] if editor.shelf else []
    if was_empty and len(ids := cart.product_ids) == 1 and ids[0] not in seen:
        _give_its_page(turn, editor.products[ids[0]])
    settled = [item for item in cart.items if item.variant and item in editor.touched]
    if settled and cart.open_item:
        turn.say("noted", values=turn.app.say.listing(editor.wording.briefly(settled)))
    in_hand = cart.open_item or next((item for item in reversed(editor.touched) if item in cart.items), None)
    if in_hand:
        focus_on(turn, [editor.products[each] for each in in_hand.products])
    tell(turn, editor)
    return editor.is_lost


def tell(turn: Turn, editor: Editor) -> None:
    for note in editor.stock.notes:
        turn.write(note)
    for product_id in editor.stock.sold_out[:1]:
        offer_instead(turn, product_id, besides=editor.cart.product_ids)


def list_the_cart(turn: Turn, cart: Cart) -> None:
    """Once in a reply."""
    if cart.listed_for != turn.message_id():
        cart.listed_for = turn.message_id()
        turn.say("cart_listing", lines=turn.app.skill(Store).wording.listing(cart.items))


def _give_its_page(turn: Turn, product: Product) -> None:
    if product.canonical_url:
        turn.say("cart_product_page", link=product.canonical_url)
        turn.links.add(product.canonical_url)
