"""Nuvemshop's API: products, orders and draft orders."""

from balcao.services.nuvemshop.client import SERVICE, NuvemshopClient
from balcao.services.nuvemshop.drafts import Draft, DraftLine, MissingScope, NewDraft, Transaction
from balcao.services.nuvemshop.orders import Order, Shipment
from balcao.services.nuvemshop.products import Product, Variant
from balcao.services.nuvemshop.settings import NuvemshopSettings

__all__ = [
    "SERVICE",
    "Draft",
    "DraftLine",
    "MissingScope",
    "NewDraft",
    "NuvemshopClient",
    "NuvemshopSettings",
    "Order",
    "Product",
    "Shipment",
    "Transaction",
    "Variant",
]
