"""A product, as much of it as a customer may see."""

from __future__ import annotations

from decimal import Decimal

from pydantic import Field, validator

from balcao.services.nuvemshop.fields import Resource, in_portuguese, link


class Variant(Resource):
    id: int
    values: list[str] = Field([])
    price: Decimal | None = None
    promotional_price: Decimal | None = None
    stock: int | None = None  # None is not tracked

    @validator("values", pre=True)
    def _translated(cls, texts: list[object]) -> list[str]:
        return [in_portuguese(text) for text in texts]

    @property
    def selling_price(self) -> Decimal | None:
        """None means "contact the store". Nothing is ever offered for free."""
        return (self.promotional_price or self.price) if self.price else None

    @property
    def is_on_sale(self) -> bool:
        return bool(self.price and self.promotional_price and self.promotional_price < self.price)

    @property
    def is_available(self) -> bool:
        return self.stock is None or self.stock > 0

    @property
    def can_be_bought(self) -> bool:
        return self.is_available and self.selling_price is not None


class Product(Resource):
    id: int
    name: str = Field(min_length=1)
    published: bool
    variants: list[Variant] = Field(min_items=1)
    attributes: list[str] = Field([])
    categories: list[str] = Field([])
    tags: str = ""
    brand: str = ""
    canonical_url: str | None = None

    _name = validator("name", pre=True, allow_reuse=True)(lambda texts: in_portuguese(texts))
    _link = validator("canonical_url", pre=True, allow_reuse=True)(lambda written: link(written))

    @validator("attributes", pre=True)
    def _translated(cls, texts: list[object]) -> list[str]:
        return [in_portuguese(text) for text in texts]

    @validator("categories", pre=True)
    def _named(cls, categories: list[object]) -> list[str]:
        """They come as objects or as bare ids."""
        return [in_portuguese(category.get("name")) for category in categories if isinstance(category, dict)]
