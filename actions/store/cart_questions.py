"""The cart's next question."""

from __future__ import annotations

import json

from actions.core.turn import Turn
from actions.store.editing import cart_of, editor_of, keep, tell
from actions.store.shelf import shelf_of
from balcao.dialogue.question import SUMMARY, Choice, Question
from balcao.services.nuvemshop import Product
from balcao.skills.store.cart import Cart, Item, Said, Terms
from balcao.skills.store.editing import Editor
from balcao.skills.store.skill import Store
from balcao.skills.store.slots import ACCEPTANCE, CART
from balcao.skills.store.variants import on_sale_with, open_attribute


def next_question(turn: Turn, wants_change: bool) -> tuple[str, Question] | None:
    """A question about a product, and the summary, are made from what the store says now."""
    cart, editor = cart_of(turn), None
    if cart.open_item or cart.doubt or (cart.is_closed and cart.has_a_buyer and not wants_change):
        editor = editor_of(turn, cart)
        editor.stock.check()
        tell(turn, editor)
    if not cart.items:
        _end_empty(turn, cart)
        return None
    question = (editor and _about_an_item(turn, editor)) or _about_the_rest(turn, cart, wants_change)
    keep(turn, cart)
    return ACCEPTANCE if question.kind in (SUMMARY, "cart_change") else CART.name, question


def _end_empty(turn: Turn, cart: Cart) -> None:
    keep(turn, Cart(name=cart.name, email=cart.email))
    turn.forget_question()
    shelf = shelf_of(turn)
    if not any(reply.get("text", "").endswith("?") for reply in turn.replies):
        turn.has_the_last_word = True
        has_others = shelf and shelf.are_substitutes and shelf.message_id == turn.message_id()
        turn.invite("cart_want_one_of_them" if has_others else "cart_is_empty")
    turn.stop()


def _about_an_item(turn: Turn, editor: Editor) -> Question | None:
    cart = editor.cart
    if cart.doubt and (items := editor.references.items_to_edit(cart.doubt)):
        choices = [Choice(label=item.name or turn.text("cart_an_option")) for item in items]
        return Question(kind="cart_which", text=turn.text(f"cart_which_to_{cart.doubt.move}"), choices=choices)
    if (item := cart.open_item) is None:
        return None
    products = [editor.products[each] for each in item.products]
    if len(products) == 1:
        item.is_asked_about = True
        return Question(kind="cart_variant", text=_which_variant(turn, item, products[0]))
    labels = [turn.text("cart_choice", name=each.name, price=_price(turn, each, item)) for each in products]
    text = turn.text("cart_which_like_it" if item.is_a_substitute else "cart_which_one")
    return Question(kind="cart_product", text=text, choices=[Choice(label=label) for label in labels])


def _which_variant(turn: Turn, item: Item, product: Product) -> str:
    wording, variants = turn.app.skill(Store).wording, on_sale_with(product, item.values)
    if len(variants) == 1:
        return turn.text(
            "cart_ask_this_one", name=wording.name(product, variants[0]), price=_price(turn, product, item)
        )
    place = open_attribute(product, item.values)
    attribute = product.attributes[place] if place < len(product.attributes) else turn.text("cart_an_option")
    name = " ".join([product.name, *item.values.values()])
    options = wording.options(variants, place)
    return turn.text(
        "cart_ask_variant", name=name, price=_price(turn, product, item), attribute=attribute, options=options
    )


def _price(turn: Turn, product: Product, item: Item) -> str:
    variants = on_sale_with(product, item.values) or product.variants
    return turn.app.skill(Store).wording.price([each.selling_price for each in variants if each.selling_price])


def _about_the_rest(turn: Turn, cart: Cart, wants_change: bool) -> Question:
    shelf = shelf_of(turn)
    is_just_shown = shelf is not None and shelf.message_id == turn.message_id() and shelf.can_be_bought
    if wants_change:
        return Question(kind="cart_change", text=turn.text("cart_ask_change"))
    if (
        shelf
        and is_just_shown
        and not set(shelf.in_focus) & set(cart.product_ids)
        and not (cart.is_closed and cart.email)
    ):
        return Question(
            kind="cart_add", text=turn.text("cart_ask_add" if len(shelf.in_focus) == 1 else "cart_ask_add_one")
        )
    if not cart.is_closed:
        wants_more = turn.question and turn.question.kind == "cart_more" and Said.of(turn.message.statement).answer
        return Question(kind="cart_more", text=turn.text("cart_ask_what_else" if wants_more else "cart_ask_more"))
    if cart.has_a_buyer:
        terms = Terms.of(cart, turn.phone)
        return Question(
            kind=SUMMARY, text=turn.app.skill(Store).wording.summary(terms), subject=json.loads(terms.json())
        )
    name = [] if cart.has_a_full_name else ["surname" if cart.name else "name"]
    missing = "_and_".join([*name, *["email"] * (not cart.email)])
    return Question(kind="cart_contact", text=turn.text(f"cart_ask_{missing}"))
