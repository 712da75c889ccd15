"""A draft order, whose link opens the store's checkout, and a payment that an order still waits for."""

from __future__ import annotations

from datetime import datetime
from decimal import Decimal
from typing import Any

from pydantic import BaseModel, Field, root_validator, validator

from balcao.errors import ServiceRefused
from balcao.services.nuvemshop.fields import Resource, link


class MissingScope(ServiceRefused):
    """The token reads products, and the app was installed without leave to use draft orders."""


class DraftLine(BaseModel):
    variant_id: int
    quantity: int


class NewDraft(BaseModel):
    """No price is sent. It reserves no stock, as most links are never paid."""

    contact_name: str
    contact_lastname: str
    contact_email: str
    contact_phone: str | None
    products: list[DraftLine]
    note: str
    payment_status: str = "unpaid"


class Draft(Resource):
    id: int
    total: Decimal
    checkout_url: str | None = Field(None, repr=False)  # it opens with the customer's data
    checkout_enabled: bool = True
    completed_at: Any = None

    _link = validator("checkout_url", pre=True, allow_reuse=True)(lambda written: link(written))

    @property
    def is_payable(self) -> bool:
        return bool(self.checkout_url) and self.checkout_enabled and self.completed_at is None


class Transaction(Resource):
    status: str = ""
    url: str | None = Field(None, repr=False)
    expires_at: datetime | None = None

    _link = validator("url", pre=True, allow_reuse=True)(lambda written: link(written))

    @root_validator(pre=True)
    def _the_customers_part(cls, transaction: dict[str, Any]) -> dict[str, Any]:
        """Its `external_url` is the merchant's page at the provider, and must not be shown."""
        info = transaction.get("info") or {}
        url, expires_at = info.get("external_resource_url"), info.get("external_resource_expires_at")
        return {"status": transaction.get("status", ""), "url": url, "expires_at": expires_at or None}

    def is_payable(self, now: datetime) -> bool:
        is_in_time = self.expires_at is None or self.expires_at.timestamp() > now.timestamp()
        return self.status == "pending" and self.url is not None and is_in_time
