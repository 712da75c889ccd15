"""Nuvemshop's API, read only: products and orders."""

from balcao.services.nuvemshop.client import SERVICE, NuvemshopClient
from balcao.services.nuvemshop.orders import Order, Shipment
from balcao.services.nuvemshop.products import Product, Variant
from balcao.services.nuvemshop.settings import NuvemshopSettings

__all__ = ["SERVICE", "NuvemshopClient", "NuvemshopSettings", "Order", "Product", "Shipment", "Variant"]
