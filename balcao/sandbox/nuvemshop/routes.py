"""The look-ups. `q` is as literal as it may be in the real service: one piece of text, accents and all."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from aiohttp import web

from balcao.clock import Clock
from balcao.sandbox.nuvemshop.access import VERSION, Access, error
from balcao.sandbox.nuvemshop.drafts import Drafts
from balcao.sandbox.nuvemshop.orders import demo_orders
from balcao.sandbox.nuvemshop.paging import page
from balcao.sandbox.nuvemshop.products import Json, demo_products

MOST_IDS = 30


def stand_in(
    clock: Clock, products: list[Json] | None = None, orders: list[Json] | None = None, data: Path | None = None
) -> list[web.RouteDef]:
    """With no lists given, it serves the demo's store."""
    products = demo_products() if products is None else products
    drafts = Drafts(clock, products, data)
    shop = Shop(products, lambda: [*(demo_orders(clock.now()) if orders is None else orders), *drafts.orders()])
    guard, base = Access(clock).guard, f"/{VERSION}/{{store}}"
    return [
        web.get(f"{base}/products", guard(shop.list_products)),
        web.get(f"{base}/orders", guard(shop.list_orders)),
        web.get(f"{base}/orders/{{id}}", guard(shop.get_order)),
        web.get(f"{base}/orders/{{id}}/transactions", guard(shop.list_transactions)),
        web.post(f"{base}/draft_orders", guard(drafts.create)),
        web.get(f"{base}/draft_orders", guard(drafts.listed)),
        web.get(f"{base}/draft_orders/{{id}}", guard(drafts.get)),
        web.delete(f"{base}/draft_orders/{{id}}", guard(drafts.delete)),
        web.post(f"{base}/draft_orders/{{id}}/confirm", guard(drafts.confirm)),
    ]


class Shop:
    def __init__(self, products: list[Json], orders: Callable[[], list[Json]]) -> None:
        self._products, self._orders = products, orders

    async def list_products(self, request: web.Request) -> web.Response:
        text, published = request.query.get("q", "").lower(), request.query.get("published")
        ids = request.query["ids"].split(",") if "ids" in request.query else []
        if len(ids) > MOST_IDS:
            return error(422, f"ids takes up to {MOST_IDS} values")
        found = [
            product
            for product in self._products
            if published in (None, str(product["published"]).lower())
            and (not ids or str(product["id"]) in ids)
            and (not text or any(text in field.lower() for field in _searched(product)))
        ]
        return page(request, found)

    async def list_orders(self, request: web.Request) -> web.Response:
        text = request.query.get("q", "").lower()
        found = [
            _as_asked(request, order)
            for order in reversed(self._orders())
            if text == str(order["number"]) or text in f"{order['contact_name']}\n{order['contact_email']}".lower()
        ]
        return page(request, found)

    async def get_order(self, request: web.Request) -> web.Response:
        order = self._order(request)
        return web.json_response(_as_asked(request, order)) if order else error(404)

    async def list_transactions(self, request: web.Request) -> web.Response:
        order = self._order(request)
        return web.json_response(order.get("transactions", [])) if order else error(404)

    def _order(self, request: web.Request) -> Json | None:
        return next((order for order in self._orders() if str(order["id"]) == request.match_info["id"]), None)


def _searched(product: Json) -> list[str]:
    return [*product["name"].values(), product["tags"], *(variant["sku"] for variant in product["variants"])]


def _as_asked(request: web.Request, order: Json) -> Json:
    order = {key: value for key, value in order.items() if key != "transactions"}
    if request.query.get("aggregates") == "fulfillment_orders":
        return order
    return {**order, "fulfillments": [fulfillment["id"] for fulfillment in order["fulfillments"]]}
