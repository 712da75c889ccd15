"""The cart's form: what to buy, which variant, whether that is all, who buys, and then the summary."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from actions.core.guard import offer_person
from actions.core.skill import Outcome
from actions.core.turn import Turn
from actions.form import Form
from actions.store import cart_answers
from actions.store.cart_questions import next_question
from actions.store.checkout import send_the_products_links, withdraw_the_link
from actions.store.editing import cart_of, edit, keep, list_the_cart
from balcao.dialogue.question import Choice, Opening, Question
from balcao.language.statement import Statement
from balcao.services.nuvemshop import MissingScope
from balcao.skills.store.cart import Cart, Said, Wish
from balcao.skills.store.skill import Store
from balcao.skills.store.slots import ACCEPTANCE, BUY, CART_FORM, SHELF
from balcao.understanding.acts import Ask, Cancel, Start, Withhold


class CartForm(Form):
    form = CART_FORM
    skill = "store"
    acceptance_slot = ACCEPTANCE

    def is_opened_by(self, start: Start) -> bool:
        return start.intent == BUY

    def menu(self, turn: Turn) -> list[Choice]:
        return []  # it starts from a product

    def begin(self, turn: Turn, opening: Opening) -> None:
        cart, said, store = cart_of(turn), Said.of(opening.statement), turn.app.skill(Store)
        is_recent = cart.touched_at is not None and turn.now - cart.touched_at <= turn.business.away
        goes_on = opening.mode == "resume" or (is_recent and (said.goes_on or not cart.has_its_link))
        if goes_on and cart.has_its_link:
            checkout = store.checkouts.get(turn.conversation, cart.checkout)
            goes_on = checkout is not None and turn.wait_for(store.checkouts.payable(checkout)) is not None
            if not goes_on and any(wish.move != "add" for wish in said.wishes):
                offer_person(turn, turn.text("order_offer_change"), "needs_person")
                turn.stop()
                return
        cart = cart.copy(update={"has_its_link": False}) if goes_on else Cart(name=cart.name, email=cart.email)
        shelf = SHELF.of(turn.slots)
        if shelf and shelf.quoted and not cart.items and all(_takes_the_quote(wish) for wish in said.wishes):
            cart.items = shelf.quoted
        keep(turn, cart)

    def apply(self, turn: Turn, statement: Statement, chosen: Mapping[str, Any]) -> Outcome:
        said, cart, shelf = Said.of(statement), cart_of(turn), SHELF.of(turn.slots)
        before, asked, is_opening = cart.copy(deep=True), turn.question and turn.question.kind, turn.question is None
        if shelf and shelf.quoted and shelf.quoted == cart.items and all(map(_takes_the_quote, said.wishes)):
            said.wishes, said.answer = [], None
        elif said.answer and (asked == "cart_add" or is_opening):
            said.wishes, said.answer = [Wish(pointer="this")], None
        _take_the_contact(turn, cart, said)
        if turn.message.first(Withhold):
            offer_person(turn, turn.text("cart_offer_without_data"), "needs_person")
        if said.closes or said.email or (asked == "cart_more" and said.answer is False):
            cart.is_closed = True
        is_lost = edit(turn, cart, said.wishes, said.answer if asked not in ("cart_more", "cart_add") else None)
        if is_opening and cart.items and not _may_sell(turn):
            send_the_products_links(turn, cart)
            return Outcome()
        has_changed = cart.items != before.items or is_opening
        if has_changed and cart.items and not (cart.open_item or cart.doubt or (cart.is_closed and cart.has_a_buyer)):
            list_the_cart(turn, cart)
        keep(turn, cart)
        is_new = has_changed or (cart.name, cart.email, cart.doubt) != (before.name, before.email, before.doubt)
        return Outcome(changed=is_new, mistaken=said.has_bad_email or (is_lost and not is_opening))

    def answer(self, turn: Turn, ask: Ask) -> bool:
        return cart_answers.answer(turn, ask)

    def next_question(self, turn: Turn, wants_change: bool) -> tuple[str, Question] | None:
        return next_question(turn, wants_change)

    def abandon(self, turn: Turn) -> bool:
        cart, cancel = cart_of(turn), turn.message.first(Cancel)
        if cancel and cart.checkout and cart.items and (turn.form or cancel.is_explicit or not cancel.is_named):
            withdraw_the_link(turn, cart)
        keep(turn, Cart(name=cart.name, email=cart.email))
        if cart.items:
            SHELF.put(turn.slots, None)
        return bool(cart.items)

    def recap(self, turn: Turn) -> list[str]:
        return turn.app.skill(Store).wording.briefly(cart_of(turn).items)


def _takes_the_quote(wish: Wish) -> bool:
    return wish.move == "add" and (
        wish.is_empty or (wish.pointer in ("this", "all") and not wish.words and not wish.count)
    )


def _take_the_contact(turn: Turn, cart: Cart, said: Said) -> None:
    if said.name:
        cart.take_the_name(said.name)
    if said.has_bad_email:
        turn.say("cart_bad_email")
    cart.email = None if said.has_bad_email else said.email or cart.email


def _may_sell(turn: Turn) -> bool:
    """Asked before the customer is, so that nobody gives a name and an e-mail for nothing."""
    try:
        turn.wait_for(turn.app.skill(Store).client().require_draft_scope())
    except MissingScope:
        return False
    return True
