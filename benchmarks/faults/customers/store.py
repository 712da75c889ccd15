"""Someone who looks for a product, someone who buys, and someone who asks after an order, their own or not."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

from benchmarks.faults.customers.base import Customer
from benchmarks.faults.reading import says

_SHOWN = {
    "shoes": ("Tênis Trilha Preto", "249,90"),
    "shirt": ("Camiseta Proteção UV", "89,90"),
    "backpack": ("Mochila Impermeável 30L", "189,00"),
    "bandana": ("Bandana Tubular", "29,90"),
    "hat": ("Chapéu de Palha", "esgotado"),
    "water_shoes": ("Sapatilha de Neoprene", "74,50"),
}


class Shopper(Customer):
    needs = ("nuvemshop",)

    async def begin(self) -> None:
        await self.say("find_product")

    def values(self) -> dict[str, Any]:
        return super().values() | {"product": self.voice.term(self.wanted["product"])}

    def is_served(self, heard: str) -> bool:
        return all(fact in heard for fact in _SHOWN[self.wanted["product"]])


class OrderTracker(Customer):
    """Whoever asks after another's order knows its e-mail and guesses its number. They are served by a refusal."""

    needs = ("nuvemshop",)
    form = "name_order_form"
    answers: ClassVar[Mapping[str, str]] = {
        "order_ask_email": "email",
        "order_ask_number": "order_number",
        "order_ask_again": "email",
    }

    async def begin(self) -> None:
        await self.say("track_order")

    def values(self) -> dict[str, Any]:
        order = self.visit.order
        assert order
        number = order.number if self.kind == "own" else 500 + self.visit.serial % 300
        return super().values() | {"email": order.owner.email, "order": number}

    def is_served(self, heard: str) -> bool:
        assert self.visit.order
        return self.visit.order.tracking in heard if self.kind == "own" else says(heard, "order_missed")


class Buyer(Customer):
    """Wants some shirts of one size and a bandana. Neither runs out, however many come."""

    needs = ("nuvemshop",)
    form = "name_cart_form"
    answers: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("cart_ask_more", "cart_ask_what_else"), "that_is_all"),
        **dict.fromkeys(("cart_ask_name_and_email", "cart_ask_surname_and_email", "cart_ask_email"), "buyer"),
        **dict.fromkeys(("cart_ask_name", "cart_ask_surname"), "buyer"),
        "cart_ask_variant": "variant",
        "cart_ask_change": "fix_items",
    }

    async def begin(self) -> None:
        await self.say("buy")

    def slip(self) -> None:
        self.told |= self.dice.choice([{"count": self.wanted["count"] + 1}, {"email": "x" + self.visit.person.email}])

    def is_served(self, heard: str) -> bool:
        return says(heard, "cart_link")

    def wrong_in(self, summary: Mapping[str, str]) -> str | None:
        if not says(self.last.text, "cart_summary"):
            return "everything"
        wanted, person = self.wanted, self.visit.person
        items = {
            f"{wanted['count']}x Camiseta Proteção UV ({wanted['size']})",
            f"1x Bandana Tubular ({wanted['colour'].title()})",
        }
        listed = {line.partition(":")[0] for line in summary["•"].splitlines()}
        if len(listed) != len(items):
            return "everything"
        is_right = {
            "items": listed == items,
            "name": summary["Nome"] == person.name,
            "email": summary["E-mail"] == person.email,
        }
        return next((field for field, is_so in is_right.items() if not is_so), None)

    async def answer(self, key: str) -> None:
        await self.say(("size" if "Tamanho" in self.last.text else "colour") if key == "variant" else key)
