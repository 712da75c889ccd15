"""An accepted cart is checked with the store once more, and gets its link."""

from __future__ import annotations

from contextlib import suppress

from actions.core.guard import GuardedAction, hand_off, offer_person
from actions.core.turn import Turn
from actions.store.editing import cart_of, editor_of, keep, tell
from actions.store.shelf import read_afresh
from balcao.dialogue.question import RESUME
from balcao.errors import BalcaoError, ServiceError
from balcao.services.nuvemshop import Draft, MissingScope
from balcao.skills.store.cart import Cart, Terms
from balcao.skills.store.skill import Store
from balcao.skills.store.slots import ACCEPTANCE, CART_FORM, SHELF


class SendCheckoutLink(GuardedAction):
    action_name = "action_cart_checkout"

    def handle(self, turn: Turn) -> None:
        accepted, turn.slots[ACCEPTANCE] = turn.slots[ACCEPTANCE], None
        if not accepted:
            raise BalcaoError("não há um resumo aceito para esta compra")
        terms, cart = Terms.parse_obj(accepted), cart_of(turn)
        editor = editor_of(turn, cart)
        editor.stock.check()
        keep(turn, cart)
        if cart.open_item or Terms.of(cart, turn.phone) != terms:
            turn.say("cart_checked_again")
            tell(turn, editor)
            turn.start_form(CART_FORM, RESUME)
        elif turn.is_a_dry_run:
            keep(turn, Cart())
            turn.say("dry_run_cart")
        elif turn.is_interrupted():
            turn.start_form(CART_FORM, RESUME)
        else:
            _send(turn, cart, terms)


def _send(turn: Turn, cart: Cart, terms: Terms) -> None:
    store = turn.app.skill(Store)
    try:
        checkout, draft = turn.wait_for(store.checkouts.send(turn.conversation, terms))
    except MissingScope:
        send_the_products_links(turn, cart)
        return
    if not draft.is_payable:
        hand_off(turn, "api_failure", notice="failure", failed=turn.text("cart_staff_no_link", number=draft.id))
        return
    turn.write(store.announcement(checkout, draft))
    turn.links.add(draft.checkout_url or "")
    if (replaced := store.checkouts.get(turn.conversation, cart.checkout)) and replaced.id != checkout.id:
        with suppress(ServiceError):  # the old link charges nothing by itself
            turn.wait_for(store.checkouts.withdraw(replaced))
        turn.say("cart_use_the_new_link")
    keep(turn, cart.copy(update={"checkout": checkout.id, "has_its_link": True}))
    SHELF.put(turn.slots, None)


def write_the_link(turn: Turn, draft: Draft) -> None:
    assert draft.checkout_url
    turn.write(draft.checkout_url)
    turn.links.add(draft.checkout_url)


def send_the_products_links(turn: Turn, cart: Cart) -> None:
    """For a store whose app may not make drafts."""
    selections = read_afresh(turn, cart.product_ids)
    turn.unsay()
    turn.say("store_how_to_buy")
    for each in selections:
        turn.write(turn.app.skill(Store).cards.card(each, to_buy_on_the_site=True))
    turn.links |= {each.product.canonical_url for each in selections if each.product.canonical_url}
    keep(turn, Cart())
    turn.forget_question()
    turn.stop()


def withdraw_the_link(turn: Turn, cart: Cart) -> None:
    """One that has been used is an order, which only the team can cancel."""
    store = turn.app.skill(Store)
    checkout = store.checkouts.get(turn.conversation, cart.checkout)
    turn.forget_question()
    if checkout and turn.wait_for(store.checkouts.withdraw(checkout)):
        turn.say("cart_link_withdrawn")
    else:
        offer_person(turn, turn.text("order_offer_change"), "needs_person")
    turn.stop()
