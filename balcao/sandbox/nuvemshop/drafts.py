"""Draft orders. Nothing makes a repeated POST harmless, as in the real service."""

from __future__ import annotations

import secrets
from decimal import Decimal
from pathlib import Path
from typing import Literal

from aiohttp import web
from pydantic import BaseModel, Field, StrictInt, ValidationError

from balcao.clock import Clock
from balcao.sandbox.keeping import Kept
from balcao.sandbox.nuvemshop.access import error
from balcao.sandbox.nuvemshop.orders import FIRST_ID
from balcao.sandbox.nuvemshop.paging import page
from balcao.sandbox.nuvemshop.products import STOREFRONT, Json

_FIRST_NUMBER = 2000


class _Line(BaseModel):
    variant_id: StrictInt
    quantity: StrictInt


class _Asked(BaseModel):
    contact_name: str = Field(min_length=1)
    contact_lastname: str = Field(min_length=1)
    contact_email: str = Field(regex=r"\S+@\S+")
    contact_phone: str | None = None
    payment_status: Literal["unpaid", "pending_confirmation", "paid"]
    products: list[_Line] = Field(min_items=1)
    note: str | None = None
    inventory_behaviour: Literal["bypass", "claim"] = "bypass"


class Drafts:
    def __init__(self, clock: Clock, products: list[Json], data: Path | None) -> None:
        self._clock, self._products = clock, products
        self._kept = Kept(data, "nuvemshop", {"made": 0, "drafts": {}})
        self._drafts: dict[str, Json] = self._kept.state["drafts"]

    def orders(self) -> list[Json]:
        return [draft for draft in self._drafts.values() if draft["completed_at"]]

    async def create(self, request: web.Request) -> web.Response:
        if request.content_type != "application/json":
            return error(415)
        try:
            asked = _Asked.parse_obj(await request.json())
        except ValidationError as invalid:
            return web.json_response({str(each["loc"][0]): [each["msg"]] for each in invalid.errors()}, status=422)
        except ValueError:
            return error(400, "Problems parsing JSON")
        known = {variant["id"]: (product, variant) for product in self._products for variant in product["variants"]}
        if any(line.variant_id not in known or line.quantity < 1 for line in asked.products):
            return web.json_response({"products": ["has an invalid variant or quantity"]}, status=422)
        tracked = [(known[line.variant_id][1], line.quantity) for line in asked.products]
        if asked.inventory_behaviour == "claim":
            tracked = [(variant, quantity) for variant, quantity in tracked if variant["stock"] is not None]
            if any(variant["stock"] < quantity for variant, quantity in tracked):
                return error(422, "There is not enough stock")
            for variant, quantity in tracked:
                variant["stock"] -= quantity
        draft = self._made(asked, [_line(*known[line.variant_id], line.quantity) for line in asked.products])
        return web.json_response(draft | {"abandoned_checkout_url": f"{draft['checkout_url']}/abandoned"}, status=201)

    async def listed(self, request: web.Request) -> web.Response:
        return page(request, list(self._drafts.values()))

    async def get(self, request: web.Request) -> web.Response:
        draft = self._drafts.get(request.match_info["id"])
        return web.json_response(draft) if draft else error(404)

    async def delete(self, request: web.Request) -> web.Response:
        if self._drafts.pop(request.match_info["id"], None) is None:
            return error(404)
        self._kept.save()
        return web.json_response({})

    async def confirm(self, request: web.Request) -> web.Response:
        """It makes an order with the same id, and takes no payment."""
        if (draft := self._drafts.get(request.match_info["id"])) is None:
            return error(404)
        completed = {"date": f"{self._clock.now():%Y-%m-%d %H:%M:%S.%f}", "timezone_type": 3, "timezone": "UTC"}
        draft.update(completed_at=completed, payment_status="pending", number=draft["id"] % FIRST_ID)
        self._kept.save()
        return web.json_response(draft)

    def _made(self, asked: _Asked, lines: list[Json]) -> Json:
        self._kept.state["made"] += 1
        draft_id, token = 2 * FIRST_ID + _FIRST_NUMBER + self._kept.state["made"], secrets.token_hex(20)
        total = str(sum(Decimal(line["price"]) * int(line["quantity"]) for line in lines))
        self._drafts[str(draft_id)] = draft = {
            "id": draft_id,
            "token": token,
            "contact_name": f"{asked.contact_name} {asked.contact_lastname}",
            "contact_email": asked.contact_email,
            "contact_phone": asked.contact_phone,
            "owner_note": asked.note,
            "status": "open",
            "payment_status": asked.payment_status,
            "shipping_status": "unpacked",
            "shipping": "draft",
            "shipping_cost_customer": "0.00",
            "products": lines,
            "fulfillments": [],
            "subtotal": total,
            "discount": "0.00",
            "total": total,
            "currency": "BRL",
            "checkout_enabled": True,
            "checkout_url": f"{STOREFRONT}/checkout/v3/start/{draft_id}/{token}",
            "created_at": f"{self._clock.now():%Y-%m-%dT%H:%M:%S%z}",
            "completed_at": None,
        }
        self._kept.save()
        return draft


def _line(product: Json, variant: Json, quantity: int) -> Json:
    values = ", ".join(value["pt"] for value in variant["values"])
    return {
        "product_id": product["id"],
        "variant_id": variant["id"],
        "name": product["name"]["pt"] + (f" ({values})" if values else ""),
        "price": variant["promotional_price"] or variant["price"] or "0.00",
        "quantity": str(quantity),
    }
