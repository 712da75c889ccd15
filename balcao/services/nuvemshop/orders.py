"""An order and its shipments, as much of them as their owner may see."""

from __future__ import annotations

from datetime import datetime
from decimal import Decimal
from typing import Any

from pydantic import Field, root_validator, validator

from balcao.services.nuvemshop.fields import Resource, in_portuguese, link


class Item(Resource):
    name: str
    quantity: int = 1

    _name = validator("name", pre=True, allow_reuse=True)(lambda texts: in_portuguese(texts))


class TrackingEvent(Resource):
    status: str = ""
    happened_at: datetime | None = None


class Shipment(Resource):
    status: str = ""
    code: str | None = None
    url: str | None = None
    carrier: str | None = None
    due_at: datetime | None = None
    tracking_events: list[TrackingEvent] = Field(default=[])

    _link = validator("url", pre=True, allow_reuse=True)(lambda written: link(written))

    @property
    def last_event(self) -> str | None:
        events = sorted(self.tracking_events, key=lambda e: e.happened_at.timestamp() if e.happened_at else 0)
        return events[-1].status if events else None


class Order(Resource):
    id: int
    number: int
    status: str
    payment_status: str = ""
    shipping_status: str = ""
    contact_email: str = Field("", repr=False)
    contact_phone: str = Field("", repr=False)
    total: Decimal
    created_at: datetime
    products: list[Item] = Field([])
    shipments: list[Shipment] = Field([])

    @root_validator(pre=True)
    def _find_the_shipments(cls, order: dict[str, Any]) -> dict[str, Any]:
        """They go by two names, are bare ids unless expanded, and in the older API are fields of the order."""
        listed = [*(order.get("fulfillment_orders") or []), *(order.get("fulfillments") or [])]
        expanded = {each.get("id", place): each for place, each in enumerate(listed) if isinstance(each, dict)}
        older = {"code": order.get("shipping_tracking_number"), "url": order.get("shipping_tracking_url")}
        shipments = [_flattened(each) for each in expanded.values()] or ([older] if any(older.values()) else [])
        return {**order, "shipments": shipments}

    @property
    def awaits_payment(self) -> bool:
        return self.status != "cancelled" and self.payment_status in ("pending", "abandoned")


def _flattened(fulfillment: dict[str, Any]) -> dict[str, Any]:
    tracking, shipping = fulfillment.get("tracking_info") or {}, fulfillment.get("shipping") or {}
    return {
        **fulfillment,
        "code": tracking.get("code") or tracking.get("number"),
        "url": tracking.get("url"),
        "carrier": (shipping.get("carrier") or {}).get("name"),
        "due_at": shipping.get("max_delivery_date"),
    }
