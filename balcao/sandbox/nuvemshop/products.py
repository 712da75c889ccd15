"""The demo's catalogue, in the API's shape."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from balcao.brazil.text import fold

Json = dict[str, Any]
STOREFRONT = "https://loja.marealta.example"


def variant(*values: str, price: str | None, stock: int | None = None, promotional_price: str | None = None) -> Json:
    return {
        "values": [{"pt": value} for value in values],
        "price": price,
        "promotional_price": promotional_price,
        "cost": "17.35",
        "stock_management": stock is not None,
        "stock": stock,
    }


def product(
    number: int,
    name: str,
    variants: Sequence[Json],
    *,
    page: str | None = None,
    attributes: Sequence[str] = (),
    category: str | None = None,
    **fields: Any,
) -> Json:
    return {
        "id": number,
        "name": {"pt": name},
        "handle": {"pt": page or fold(name).replace(" ", "-")},
        "description": {"pt": "<p>Sele&ccedil;&atilde;o Mar&eacute; Alta</p>"},
        "published": True,
        "tags": "",
        "brand": None,
        "canonical_url": page and f"{STOREFRONT}/produtos/{page}/",
        "attributes": [{"pt": attribute} for attribute in attributes],
        "categories": [{"id": sum(category.encode()), "name": {"pt": category}}] if category else [],
        "images": [],
        "variants": [
            {"id": number * 1000 + place, "product_id": number, "sku": f"MA-{number}-{place}", **each}
            for place, each in enumerate(variants, 1)
        ],
        **fields,
    }


def demo_products() -> list[Json]:
    shoes = [
        variant(size, price="299.90", promotional_price="249.90", stock=stock)
        for size, stock in {"39": 2, "40": 2, "41": 1, "42": 3}.items()
    ]
    shirts = [variant(size, price="89.90") for size in ("P", "M", "G", "GG")]
    deck_shoes = [
        variant(size, colour, price="119.90", stock=stock)
        for size, colour, stock in (("36", "Azul", 2), ("36", "Rosa", 1), ("37", "Azul", 0), ("38", "Rosa", 4))
    ]
    water_shoes = [variant(size, price="74.50", stock=stock) for size, stock in {"37": 5, "43": 0, "44": 2}.items()]
    bandanas = [variant("Verde", price="29.90", stock=12), variant("Estampada", price="34.90", stock=6)]
    footwear: Json = {"category": "Calçados", "attributes": ["Tamanho"]}
    return [
        product(501, "Tênis Trilha Preto", shoes, page="tenis-trilha-preto-x7", tags="sapato,caminhada", **footwear),
        product(502, "Camiseta Proteção UV", shirts, page="camiseta-uv-2", attributes=["Tamanho"], category="Roupas"),
        product(503, "Mochila Impermeável 30L", [variant(price="189.00", stock=3)], category="Acessórios"),
        product(504, "Chapéu de Palha", [variant(price="59.00", stock=0)], page="chapeu-palha", category="Acessórios"),
        product(505, "Caiaque Inflável", [variant(price="1499.00", stock=2)], page="caiaque", published=False),
        product(506, "Sapatilha Náutica", deck_shoes, page="sapatilha-nautica", attributes=["Tamanho", "Cor"]),
        product(507, "Sapatilha de Neoprene", water_shoes, page="sapatilha-neoprene", **footwear),
        product(508, "Bandana Tubular", bandanas, page="bandana-tubular", attributes=["Cor"]),
        product(509, "Luminária de Bambu sob Medida", [variant(price=None)], page="luminaria-bambu"),
    ]
