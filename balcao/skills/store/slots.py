"""What a conversation keeps of the store: the products just shown, the cart, and the order in hand."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from pydantic import BaseModel

from balcao.dialogue.question import Question
from balcao.dialogue.slots import RecordSlot, Slot
from balcao.skills.store.cart import Cart, Item

FORM, CART_FORM = "order_form", "cart_form"
BUY = "buy"  # the intent that opens the cart


class Shelf(BaseModel):
    matches: list[int]  # all that the search found
    listed: list[int]  # what a number picks from
    in_focus: list[int]  # what the customer is talking about
    seen: list[int]
    names: list[str]
    message_id: str | None
    shown_at: datetime
    options: list[str] = []  # the size or colour that was asked for, and is there
    recent: list[int] = []  # those that were singled out, from any search, the latest last
    can_be_bought: bool = False  # they were shown to be chosen from, and one is in stock
    are_substitutes: bool = False
    quoted: list[Item] = []  # whose total was just given


class Lookup(BaseModel):
    wants_help: bool = False
    wants_to_pay: bool = False
    question: Question | None = None  # that its last call led to


class Told(BaseModel):
    number: int
    at: datetime
    id: int | None = None
    items: str = ""


SHELF = RecordSlot("store_shelf", Shelf)
CART = RecordSlot("cart", Cart)
ACCEPTANCE = "cart_acceptance"
LOOKUP = RecordSlot("order_lookup", Lookup)
TOLD = RecordSlot("order_told", Told)
EMAIL = Slot[str | None]("order_email", None)
NUMBER = Slot[int | None]("order_number", None)
FOUND = Slot[int | None]("order_found", None)


def just_told(slots: Mapping[str, Any], now: datetime, away: timedelta) -> Told | None:
    """An address serves for one sitting. After an absence it is asked for again."""
    told = TOLD.of(slots)
    return told if told and now - told.at <= away else None
