"""Questions about a total, about paying, and about a link that was sent."""

from __future__ import annotations

from actions.articles import answer_from_articles
from actions.core.guard import offer_person
from actions.core.turn import Turn
from actions.store.checkout import write_the_link
from actions.store.editing import cart_of, editor_of, keep, list_the_cart, tell
from actions.store.shelf import focus_on, shelf_of
from balcao.brazil.money import format_reais
from balcao.dialogue.question import SUMMARY
from balcao.dialogue.slots import LAST_ANSWER, SUBJECT
from balcao.skills.store.cart import Cart, Item, Said, Wish
from balcao.skills.store.request import Request
from balcao.skills.store.skill import Store
from balcao.skills.store.slots import CART_FORM
from balcao.skills.store.variants import on_sale_with
from balcao.understanding.acts import Ask


def answer(turn: Turn, ask: Ask) -> bool:
    if ask.topic == "why" and turn.form == CART_FORM:
        turn.say("cart_why")
    elif ask.topic != "cart":
        return _tell_of_the_freight(turn, ask)
    elif ask.detail == "amount":
        _tell_the_total(turn, Said.of(ask.words).wishes)
    elif ask.detail in ("code", "balance"):
        _tell_of_the_link(turn, says_it_is_paid=ask.detail == "balance")
    else:
        turn.say("cart_address_is_in_the_link" if ask.detail == "address" else "cart_payment_is_in_the_link")
    return True


def _tell_of_the_freight(turn: Turn, ask: Ask) -> bool:
    """Only an article knows from which sum it is free, so the cart's goes beside it."""
    cart = cart_of(turn)
    is_settled = turn.form == CART_FORM and cart.items and not cart.open_item
    if not (is_settled and Request(ask.words.text).is_of_the_freight and answer_from_articles(turn, ask.words.text)):
        return False
    last, is_at_summary = LAST_ANSWER.of(turn.slots), turn.question and turn.question.kind == SUMMARY
    if last and last.amounts and not is_at_summary and cart.listed_for != turn.message_id():
        turn.say("cart_beside_the_freight", total=format_reais(cart.total))
    return True


def _tell_the_total(turn: Turn, wishes: list[Wish]) -> None:
    cart = cart_of(turn)
    is_of_the_cart = all(wish.pointer == "all" and not wish.words for wish in wishes)
    if not (cart.items and is_of_the_cart):
        _quote(turn, wishes)
    elif turn.question and turn.question.kind == SUMMARY:
        turn.say("cart_total", total=format_reais(cart.total))
    else:
        editor = editor_of(turn, cart)
        editor.stock.check()
        tell(turn, editor)
        if cart.items:
            list_the_cart(turn, cart)
        keep(turn, cart)


def _quote(turn: Turn, wishes: list[Wish]) -> None:
    """Of what is named, or else of what was shown. It changes no cart."""
    shelf, quote = shelf_of(turn), Cart()
    if shelf and not wishes:
        quote.items = shelf.quoted or [Item(products=[each]) for each in shelf.recent]
    editor = editor_of(turn, quote, wishes)
    editor.apply(wishes)
    tell(turn, editor)
    store = turn.app.skill(Store)
    if any(item.name for item in quote.items):
        turn.write(store.wording.listing(quote.items))
    for item in (item for item in quote.items if item.price is None):
        for product in (editor.products[each] for each in item.products):
            variants = on_sale_with(product, item.values)
            prices = [variant.selling_price for variant in variants if variant.selling_price]
            price = store.wording.price(prices) if len(set(prices)) == 1 else store.wording.options(variants)
            turn.say("cart_choice", name=product.name, price=price)
    if quote.items:
        focus_on(turn, [editor.products[each] for each in quote.items[-1].products], quoted=quote.items)
        SUBJECT.put(turn.slots, SUBJECT.of(turn.slots) if turn.form else "store")
        turn.invite("cart_want_them")
    elif not turn.replies:
        turn.say("cart_which_product")


def _tell_of_the_link(turn: Turn, says_it_is_paid: bool) -> None:
    """A draft that still looks open may have been paid, so it is never called unpaid."""
    store = turn.app.skill(Store)
    checkout = store.checkouts.get(turn.conversation, cart_of(turn).checkout)
    draft = turn.wait_for(store.checkouts.payable(checkout)) if checkout else None
    if draft and not says_it_is_paid:
        turn.say("cart_link_again")
        write_the_link(turn, draft)
    elif says_it_is_paid:
        turn.say("cart_paid")
    else:
        offer_person(turn, turn.text("cart_link_is_closed"), "needs_person", "payment")
