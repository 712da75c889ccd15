"""The look-ups. `q` is as literal as it may be in the real service: one piece of text, accents and all."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil
from urllib.parse import urlencode

from aiohttp import web

from balcao.clock import Clock
from balcao.sandbox.nuvemshop.access import VERSION, Access, error
from balcao.sandbox.nuvemshop.orders import demo_orders
from balcao.sandbox.nuvemshop.products import Json, demo_products

MOST_PER_PAGE = 200
MOST_IDS = 30


def stand_in(clock: Clock, products: list[Json] | None = None, orders: list[Json] | None = None) -> list[web.RouteDef]:
    """With no lists given, it serves the demo's store."""
    shop = Shop(
        demo_products() if products is None else products,
        lambda: demo_orders(clock.now()) if orders is None else orders,
    )
    guard, base = Access(clock).guard, f"/{VERSION}/{{store}}"
    return [
        web.get(f"{base}/products", guard(shop.list_products)),
        web.get(f"{base}/orders", guard(shop.list_orders)),
        web.get(f"{base}/orders/{{id}}", guard(shop.get_order)),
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
        return _page(request, found)

    async def list_orders(self, request: web.Request) -> web.Response:
        text = request.query.get("q", "").lower()
        found = [
            _as_asked(request, order)
            for order in reversed(self._orders())
            if text == str(order["number"]) or text in f"{order['contact_name']}\n{order['contact_email']}".lower()
        ]
        return _page(request, found)

    async def get_order(self, request: web.Request) -> web.Response:
        order = next((order for order in self._orders() if str(order["id"]) == request.match_info["id"]), None)
        return web.json_response(_as_asked(request, order)) if order else error(404)


def _searched(product: Json) -> list[str]:
    return [*product["name"].values(), product["tags"], *(variant["sku"] for variant in product["variants"])]


def _as_asked(request: web.Request, order: Json) -> Json:
    if request.query.get("aggregates") == "fulfillment_orders":
        return order
    return {**order, "fulfillments": [fulfillment["id"] for fulfillment in order["fulfillments"]]}


def _page(request: web.Request, rows: list[Json]) -> web.Response:
    asked = request.query.get("page", "1"), request.query.get("per_page", "30")
    if not all(number.isdecimal() and len(number) < 9 and int(number) for number in asked):
        return error(422, "page and per_page must be positive numbers")
    page, size = int(asked[0]), min(int(asked[1]), MOST_PER_PAGE)
    last = ceil(len(rows) / size)
    if page > last:
        return error(404, f"Last page is {last}")
    shown = rows[(page - 1) * size : page * size]
    if fields := request.query.get("fields"):
        shown = [{key: row[key] for key in fields.split(",") if key in row} for row in shown]
    headers = {"x-total-count": str(len(rows)), "x-main-language": "pt"}
    if page < last:
        query = urlencode({**request.query, "page": page + 1})
        headers["Link"] = f'<http://{request.host}{request.path}?{query}>; rel="next"'
    return web.json_response(shown, headers=headers)
