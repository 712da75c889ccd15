"""How far a customer has got in the store when their message arrives."""

from __future__ import annotations

from dataclasses import dataclass

from balcao.skills.store.cart import Cart
from balcao.skills.store.slots import CART, CART_FORM, SHELF
from balcao.understanding.context import Context


@dataclass(frozen=True)
class Shopping:
    cart: Cart
    is_in_the_form: bool
    has_a_cart: bool
    has_a_shelf: bool
    has_a_quote: bool
    was_just_shown: bool

    @classmethod
    def of(cls, context: Context) -> Shopping:
        """Outside the form, a shelf or a cart counts only while the store is the subject and nobody has been away."""
        shelf, cart, now = SHELF.of(context.slots), CART.of(context.slots) or Cart(), context.written_at
        is_in_hand, away = context.subject == "store" and not context.form, context.business.away
        shown = shelf if is_in_hand and shelf is not None and now - shelf.shown_at <= away else None
        return cls(
            cart=cart,
            is_in_the_form=context.form == CART_FORM,
            has_a_cart=is_in_hand
            and bool(cart.items)
            and cart.touched_at is not None
            and now - cart.touched_at <= away,
            has_a_shelf=shown is not None,
            has_a_quote=shown is not None and bool(shown.quoted),
            was_just_shown=shown is not None and shown.message_id == context.previous_message,
        )

    @property
    def is_under_way(self) -> bool:
        return self.is_in_the_form or self.has_a_shelf or self.has_a_cart
