"""The cart, and what a message says to it. Names, prices and stock in it are all from the store's replies."""

from __future__ import annotations

import json
from datetime import datetime
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel

from balcao.brazil.people import GIVEN_NAMES
from balcao.brazil.text import fold
from balcao.language.statement import Entity, Statement

MOST_ITEMS, MOST_UNITS = 20, 100


class Wish(BaseModel):
    """What is said of one product. Which product and variant that is, only the store's reply can tell."""

    move: Literal["add", "remove", "change", "keep"] = "add"
    words: list[str] = []  # that name or describe it, spelt as the catalogue does
    typed: str = ""  # the same, for quoting
    is_named: bool = False  # by what it is, and not only as "a azul"
    unknown: list[str] = []  # among its words, those that the catalogue does not have
    count: int | None = None
    number: int | None = None  # a size, a count or a place in a list
    place: int | None = None  # from 1, or -1 for the last
    price: Decimal | None = None
    pointer: Literal["this", "other", "all", "cheapest"] | None = None
    out_of: int | None = None  # "as duas": two products, two options, or two of one
    is_plural: bool = False  # "as camisetas"
    is_more: bool = False  # on top of what the cart has
    is_bare: bool = False  # it has no verb, so it may be an answer
    attribute: str | None = None  # the "tamanho" of "muda o tamanho"
    same: Literal["size", "colour"] | None = None  # as the item before it
    instead_of: Wish | None = None

    @property
    def is_empty(self) -> bool:
        return not (self.words or self.count or self.number or self.place or self.price or self.pointer)

    @property
    def is_only_a_count(self) -> bool:
        is_more_than_that = self.words or self.place or self.price or self.pointer or self.is_more or self.instead_of
        return bool(self.count or self.number) and not is_more_than_that


class Said(BaseModel):
    """All that a message tells the cart. It travels as its statement's one entity."""

    wishes: list[Wish] = []
    name: str | None = None
    email: str | None = None
    has_bad_email: bool = False
    closes: bool = False
    answer: bool | None = None  # a yes or a no to the form's question
    goes_on: bool = False  # with the cart that already has a link

    @classmethod
    def of(cls, statement: Statement) -> Said:
        return next((cls.parse_obj(entity.detail) for entity in statement.wanted("cart")), cls())

    def in_words(self, text: str) -> Statement:
        return Statement(text, (Entity("cart", 0, len(text), detail=json.loads(self.json(exclude_defaults=True))),))


class Item(BaseModel):
    """It is open until it is one variant of one product."""

    products: list[int]  # that it may be
    quantity: int = 1
    words: list[str] = []  # that wait for the product to be known
    values: dict[int, str] = {}  # by the place of each attribute
    variant: int | None = None
    name: str = ""
    price: Decimal | None = None  # of one, if all that it may be cost the same
    is_a_substitute: bool = False  # what was asked for is not there, so even a lone option is asked about
    is_asked_about: bool = False  # its options were listed, so "o primeiro" is one of them

    @property
    def total(self) -> Decimal:
        return (self.price or Decimal()) * self.quantity


class Cart(BaseModel):
    items: list[Item] = []
    name: str | None = None
    email: str | None = None
    is_closed: bool = False
    doubt: Wish | None = None  # a removal or a change that fits several items
    has_several_in_hand: bool = False  # the last edit was of several products, so a count alone may be of any
    checkout: str | None = None  # the id of the last link made from it
    has_its_link: bool = False  # and nothing has been asked of it since
    listed_for: str | None = None  # the id of the message whose reply last showed it
    touched_at: datetime | None = None

    @property
    def open_item(self) -> Item | None:
        return next((item for item in self.items if item.variant is None), None)

    @property
    def product_ids(self) -> list[int]:
        return list(dict.fromkeys(each for item in self.items for each in item.products))

    @property
    def total(self) -> Decimal:
        return sum((item.total for item in self.items), Decimal())

    @property
    def has_a_full_name(self) -> bool:
        return len((self.name or "").split()) > 1

    def take_the_name(self, given: str) -> None:
        """After a first name alone, what does not start with another is the surname."""
        first = fold(given).split()[0]
        is_the_surname = self.name and not self.has_a_full_name and first not in {*GIVEN_NAMES, fold(self.name)}
        self.name = f"{self.name} {given}" if is_the_surname else given

    @property
    def has_a_buyer(self) -> bool:
        return self.has_a_full_name and self.email is not None


class Line(BaseModel):
    product: int
    variant: int
    name: str
    quantity: int
    price: Decimal


class Terms(BaseModel):
    """What the summary shows, the customer accepts and the store is sent."""

    lines: list[Line]
    name: str
    email: str
    phone: str | None

    @classmethod
    def of(cls, cart: Cart, phone: str | None) -> Terms:
        lines = [Line.parse_obj(item.dict() | {"product": item.products[0]}) for item in cart.items]
        return cls(lines=lines, name=cart.name or "", email=cart.email or "", phone=phone and f"+{phone}")

    @property
    def total(self) -> Decimal:
        return sum((line.price * line.quantity for line in self.lines), Decimal())
