"""Products, orders and drafts, within the store's rate limit. An empty answer is never made from a failure."""

from __future__ import annotations

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any, TypeVar

from pydantic import BaseModel

from balcao.errors import ServiceRefused, ServiceUnavailable
from balcao.services.digests import keyed_digest
from balcao.services.nuvemshop.drafts import Draft, MissingScope, NewDraft, Transaction
from balcao.services.nuvemshop.orders import Order
from balcao.services.nuvemshop.products import Product
from balcao.services.nuvemshop.settings import NuvemshopSettings
from balcao.services.pacing import Bucket
from balcao.services.sharing import Account, Shared
from balcao.services.transport import TIMED_OUT, Reply, connect, persistently, send

logger = logging.getLogger(__name__)
Model = TypeVar("Model", bound=BaseModel)
Result = TypeVar("Result")

SERVICE = "nuvemshop"
PAGE_SIZE = 200
MOST_IDS = 30
_PAGE_SECONDS = 30
_PRODUCTS = {"published": "true", "fields": ",".join(Product.__fields__)}
_DRAFTS = "/draft_orders"
_NOT_ALLOWED = (401, 403)  # either may stand for a missing scope
_ORDER_FIELDS = "id,number,status,contact_email,contact_phone,total,created_at"


class NuvemshopClient:
    def __init__(self, settings: NuvemshopSettings, shared: Shared | None = None) -> None:
        base_url, self._longest_wait = f"{settings.base_url}/{settings.store_id}", 4 * settings.timeout_seconds
        self._http, self._bulk_http = (
            connect(base_url, settings.timeout_seconds, service="nuvemshop"),
            connect(base_url, _PAGE_SECONDS, service="nuvemshop"),
        )
        self._headers, self.digest = settings.headers(), partial(keyed_digest, settings.token)
        account = Account(shared, SERVICE, base_url)
        self._deadlines = account.shared.deadlines
        # The store's bucket holds 40 calls and drains 2 a second. Copying the catalogue leaves half to customers.
        self._calls, self._bulk_calls = Bucket(account, "calls", 38, 19), Bucket(account, "copying", 20, 20)

    async def aclose(self) -> None:
        await asyncio.gather(self._http.aclose(), self._bulk_http.aclose())

    async def catalogue(self) -> AsyncIterator[list[Product]]:
        """Every published product, a page at a time. One that cannot be read does not cost the others."""
        async for page in self._pages("/products", _PRODUCTS, in_bulk=True):
            yield await asyncio.to_thread(_published, page)

    async def products(self, ids: Sequence[int]) -> list[Product]:
        """Those that are still published, in the order given."""
        batches = (",".join(map(str, ids[at : at + MOST_IDS])) for at in range(0, len(ids), MOST_IDS))
        found = [product for batch in batches for product in await self._some_products(ids=batch)]
        return sorted((product for product in found if product.id in ids), key=lambda product: ids.index(product.id))

    async def products_containing(self, text: str) -> list[Product]:
        return await self._some_products(q=text)

    async def orders_of(self, email: str) -> list[Order]:
        """Oldest first. The API finds any name or address that contains the text, so the exact match is made here."""

        async def every_page() -> list[Order]:
            pages = self._pages("/orders", {"q": email, "fields": _ORDER_FIELDS})
            return [_parsed(Order, each) async for page in pages for each in page]

        own = [o for o in await self._in_time(every_page()) if o.contact_email.strip().lower() == email.lower()]
        return sorted(own, key=lambda order: order.number)

    async def order(self, order_id: int) -> Order:
        """By the internal id, which is not the number that the customer knows."""
        reply = await self._in_time(self._get(f"/orders/{order_id}", {"aggregates": "fulfillment_orders"}))
        if not reply.succeeded:
            raise reply.failure(SERVICE)
        return _parsed(Order, _json(reply))

    async def transactions(self, order_id: int) -> list[Transaction]:
        """None are shown to an app without the scope `read_payments`."""
        reply = await self._in_time(self._get(f"/orders/{order_id}/transactions", {}))
        return [] if reply.status in (*_NOT_ALLOWED, 404) else [_parsed(Transaction, each) for each in _rows(reply)]

    async def create_draft(self, draft: NewDraft) -> Draft:
        """One try, since a second could make another."""
        reply = await self._write("POST", _DRAFTS, draft.dict(exclude_none=True))
        if not reply.succeeded:
            raise reply.failure(SERVICE)
        return _parsed(Draft, _json(reply))

    async def draft(self, draft_id: int) -> Draft | None:
        reply = await self._in_time(self._get(f"{_DRAFTS}/{draft_id}", {}))
        if not reply.succeeded and reply.status != 404:
            raise reply.failure(SERVICE)
        return _parsed(Draft, _json(reply)) if reply.succeeded else None

    async def draft_noted(self, note: str) -> Draft | None:
        """The list has no filter, and the note may come back under either name."""

        async def on_any_page() -> Draft | None:
            async for page in self._pages(_DRAFTS, {}):
                for each in page:
                    if isinstance(each, dict) and note in f"{each.get('note')} {each.get('owner_note')}":
                        return _parsed(Draft, each)
            return None

        return await self._in_time(on_any_page())

    async def delete_draft(self, draft_id: int) -> None:
        reply = await self._write("DELETE", f"{_DRAFTS}/{draft_id}")
        if not reply.succeeded and reply.status != 404:
            raise reply.failure(SERVICE)

    async def require_draft_scope(self, to_write: bool = False) -> None:
        """Raises `MissingScope`. Leave to write is tried with a draft that has no fields, and makes nothing."""
        _rows(await self._in_time(self._get(_DRAFTS, {"per_page": 1, "fields": "id"})))
        if to_write and (reply := await self._write("POST", _DRAFTS, {})).status not in (400, 422):
            raise reply.failure(SERVICE)

    async def _some_products(self, **where: str) -> list[Product]:
        reply = await self._in_time(self._get("/products", {**_PRODUCTS, **where, "per_page": MOST_IDS}))
        return [product for each in _rows(reply) if (product := _parsed(Product, each)).published]

    async def _pages(self, path: str, query: dict[str, str], in_bulk: bool = False) -> AsyncIterator[list[Any]]:
        for page in count(1):
            reply = await self._get(path, {**query, "page": page, "per_page": PAGE_SIZE}, in_bulk)
            yield (rows := await asyncio.to_thread(_rows, reply) if in_bulk else _rows(reply))
            if not rows or (len(rows) < PAGE_SIZE and 'rel="next"' not in reply.headers.get("link", "")):
                return

    async def _get(self, path: str, query: dict[str, Any], in_bulk: bool = False) -> Reply:
        http = self._bulk_http if in_bulk else self._http

        async def read() -> Reply:
            if in_bulk:
                await self._bulk_calls.wait_for_turn()
            await self._calls.wait_for_turn()
            return await send(http, http.build_request("GET", path, params=query, headers=self._headers))

        return _allowed(await persistently(read), path)

    async def _write(self, method: str, path: str, body: dict[str, Any] | None = None) -> Reply:
        await self._in_time(self._calls.wait_for_turn())
        request = self._http.build_request(method, path, json=body, headers=self._headers)
        return _allowed(await send(self._http, request), path)

    async def _in_time(self, work: Awaitable[Result]) -> Result:
        try:
            return await self._deadlines.within(self._longest_wait, work)
        except asyncio.TimeoutError:
            raise Reply(None, TIMED_OUT).failure(SERVICE) from None


def _allowed(reply: Reply, path: str) -> Reply:
    if reply.status == 402:
        raise ServiceRefused(SERVICE, "a assinatura da loja ou do aplicativo está em atraso (HTTP 402)")
    if reply.status in _NOT_ALLOWED and path.startswith(_DRAFTS):
        raise MissingScope(SERVICE, f"o aplicativo não tem permissão para rascunhos de pedido (HTTP {reply.status})")
    return reply


def _published(page: list[Any]) -> list[Product]:
    products = []
    for each in page:
        with suppress(ServiceUnavailable):
            products.append(_parsed(Product, each))
    if len(products) < len(page):
        logger.warning("%d products could not be read and are left out", len(page) - len(products))
    return [product for product in products if product.published]


def _json(reply: Reply) -> Any:
    with suppress(ValueError):
        return json.loads(reply.body)


def _rows(reply: Reply) -> list[Any]:
    """An empty list comes as a 404 that names the last page. Any other 404 is a failure."""
    body = _json(reply)
    if reply.succeeded and isinstance(body, list):
        return body
    if reply.status == 404 and isinstance(body, dict) and str(body.get("description")).startswith("Last page is"):
        return []
    raise reply.failure(SERVICE)


def _parsed(model: type[Model], data: object) -> Model:
    try:
        return model.parse_obj(data)
    except (ValueError, AttributeError):
        raise Reply(200, "").failure(SERVICE) from None
