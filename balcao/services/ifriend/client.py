"""The calls. No write is retried: iFriend has no way to tell a repeated write from a new one."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from decimal import Decimal
from functools import partial
from typing import Any, TypeVar

import httpx

from balcao.errors import ServiceRefused
from balcao.services.ifriend import replies
from balcao.services.ifriend.assumed import Assumed
from balcao.services.ifriend.models import Created, Experience, Guide, Listing
from balcao.services.ifriend.order import Order
from balcao.services.ifriend.settings import IFriendSettings
from balcao.services.transport import Reply, connect, persistently, send

SERVICE = "ifriend"
MOST_PAGES = 100
_PAGES_AT_ONCE = 5

Parsed = TypeVar("Parsed")


class IFriendClient:
    def __init__(self, settings: IFriendSettings) -> None:
        self._names = names = settings.assumed
        self._headers = {names.auth_header: names.auth_prefix + settings.token.get_secret_value()}
        self._http = connect(settings.base_url, settings.timeout_seconds, service="ifriend")
        self._patient_http = connect(settings.base_url, settings.booking_timeout_seconds, service="ifriend")

    async def aclose(self) -> None:
        await asyncio.gather(self._http.aclose(), self._patient_http.aclose())

    async def listings(self) -> list[Listing]:
        found, pages = await self._page(1)
        if pages > MOST_PAGES:
            raise ServiceRefused(SERVICE, f"a lista de experiências tem mais de {MOST_PAGES} páginas")
        for first in range(2, pages + 1, _PAGES_AT_ONCE):
            batch = await asyncio.gather(*map(self._page, range(first, min(first + _PAGES_AT_ONCE, pages + 1))))
            found += [listing for listings, _ in batch for listing in listings]
        return list({listing.id: listing for listing in found}.values())

    async def experience(self, experience_id: int) -> Experience | None:
        reply = await self._call(self._http, "GET", f"/experiences/{experience_id:d}")
        return None if reply.status == 404 else self._parse(reply, replies.experience)

    async def guides(self, guide_ids: Iterable[int]) -> list[Guide]:
        """Fetched together. One that no longer exists is left out."""
        found = await asyncio.gather(*(self._call(self._http, "GET", f"/ifriends/{each:d}") for each in guide_ids))
        return [self._parse(reply, replies.guide) for reply in found if reply.status != 404]

    async def find_customer(self, email: str) -> int | None:
        """The id and nothing else. The search may match loosely, so the address is compared here."""

        def exact(data: Any, names: Assumed) -> int | None:
            rows = replies.dig(data, names.customer_items)
            same = (row for row in rows if str(replies.dig(row, names.customer_email)).lower() == email.lower())
            return next((replies.identifier(row.get("id")) for row in same), None)

        reply = await self._call(self._http, "GET", "/users", params={"userEmail": email})
        return None if reply.status == 404 else self._parse(reply, exact)

    async def create_customer(self, order: Order) -> int:
        reply = await self._call(
            self._http, "POST", self._names.new_customer_path, json=order.customer_body(self._names)
        )
        return self._parse(reply, replies.created).id

    async def book(self, order: Order, customer_id: int) -> Created:
        """After ServiceUnavailable the booking may exist. After ServiceRefused it does not."""
        body = order.booking_body(customer_id, self._names)
        reply = await self._call(self._patient_http, "POST", self._names.booking_path, json=body)
        return self._parse(reply, replies.created)

    async def _page(self, number: int) -> tuple[list[Listing], int]:
        reply = await self._call(self._http, "GET", self._names.list_path, params={self._names.page_parameter: number})
        return self._parse(reply, _page)

    async def _call(self, http: httpx.AsyncClient, method: str, path: str, **content: Any) -> Reply:
        headers = {"Accept": "application/json", **self._headers}
        call = partial(send, http, http.build_request(method, path, headers=headers, **content))
        return await (persistently(call) if method == "GET" else call())

    def _parse(self, reply: Reply, read: Callable[[Any, Assumed], Parsed]) -> Parsed:
        if reply.succeeded:
            with suppress(ValueError, TypeError):
                return read(json.loads(reply.body, parse_float=Decimal), self._names)
        raise reply.failure(SERVICE)


def _page(data: Any, names: Assumed) -> tuple[list[Listing], int]:
    listings = [replies.listing(item, names) for item in replies.dig(data, names.list_items)]
    return listings, int(replies.dig(data, names.list_pages) or 1)
