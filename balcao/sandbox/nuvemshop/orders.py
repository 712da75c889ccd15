"""The demo's orders, in the API's shape. Their dates follow the clock, so they are always recent."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime, timedelta, timezone
from typing import Any

from balcao.sandbox.nuvemshop.products import Json

FIRST_ID = 5_700_000_000


def order(number: int, email: str, phone: str, item: tuple[str, str], placed: datetime, **fields: Any) -> Json:
    """`item` is a name and a price."""
    return {
        "id": FIRST_ID + 7 * number,
        "number": number,
        "token": f"private-{number}",
        "status": "open",
        "payment_status": "paid",
        "shipping_status": "shipped",
        "contact_name": email.partition("@")[0].title(),
        "contact_email": email,
        "contact_phone": phone,
        "contact_identification": "12345678909",
        "owner_note": "Anotação interna da loja",
        "shipping_address": {"address": "Rua das Conchas", "number": "Não informado"},
        "total": item[1],
        "currency": "BRL",
        "created_at": f"{placed.astimezone(timezone.utc):%Y-%m-%dT%H:%M:%S%z}",
        "products": [{"name": item[0], "price": item[1], "quantity": "1"}],
        "fulfillments": [],
        **fields,
    }


def shipment(
    status: str, code: str | None, due: datetime | None = None, events: Sequence[str] = (), url: str | None = None
) -> Json:
    return {
        "id": f"01HZ{code or status:0>22}",
        "status": status,
        "tracking_info": {"code": code, "url": url},
        "shipping": {"type": "ship", "carrier": {"name": "Correios"}, "max_delivery_date": due and due.isoformat()},
        "tracking_events": [{"status": event, "happened_at": None} for event in events],
    }


def awaited(method: str, expires: datetime) -> Json:
    """An order's payment by Pix or boleto, whose status stays "pending" after its deadline."""
    info = {
        "external_url": "https://pagamentos.example/lojista/private",
        "external_resource_url": f"https://pagamentos.example/{method}/7c1e9b",
        "external_resource_expires_at": expires.isoformat(),
    }
    transaction = {"id": f"{method}-1", "payment_method": {"type": method}, "status": "pending", "info": info}
    return {"payment_status": "pending", "shipping_status": "unpacked", "transactions": [transaction]}


def demo_orders(now: datetime) -> list[Json]:
    def day(offset: int) -> datetime:
        return now + timedelta(days=offset)

    def sent(*shipments: Json, **fields: str) -> Json:
        return {"fulfillments": list(shipments), **fields}

    shoes, shirt = ("Tênis Trilha Preto (40)", "249.90"), ("Camiseta Proteção UV (M)", "89.90")
    backpack, bandana = ("Mochila Impermeável 30L", "189.00"), ("Bandana Tubular (Verde)", "29.90")
    olga, teo = ("Olga.Reis@caixademo.com.br", "+55 48 99444-0005"), ("teodoro@caixademo.com.br", "Não informado")
    first, second = sent(shipment("DISPATCHED", "AA123456785BR")), sent(shipment("DISPATCHED", "BB987654326BR"))
    unpaid = sent(shipment("UNPACKED", None)) | awaited("pix", day(-1))
    cancelled = sent(status="cancelled", cancel_reason="fraud", shipping_status="unpacked")
    delivered = sent(shipment("DELIVERED", "CC111222335BR"), status="closed", shipping_status="delivered")
    in_two_parcels = sent(
        shipment("DISPATCHED", "DD444555668BR", day(3), ["in_transit"], "https://rastreio.example/DD444555668BR"),
        shipment("PACKED", None),
        shipping_status="partially_fulfilled",
    )
    late = sent(shipment("DISPATCHED", "EE777888991BR", day(-4), ["dispatched", "delayed"]))
    return [
        order(871, *olga, bandana, day(-40), **delivered),
        order(934, *teo, backpack, day(-16), **late),
        order(987, *olga, ("Sapatilha Náutica (36, Azul)", "119.90"), day(-6), **in_two_parcels),
        order(1042, "ana@caixademo.com.br", "+5531988880001", shoes, day(-4), **first),
        order(1043, "mariana@caixademo.com.br", "+5511977770002", backpack, day(-3), **second),
        order(1044, "caio@caixademo.com.br", "+5541966660003", shirt, day(-2), **unpaid),
        order(1045, "duda@caixademo.com.br", "+5521955550004", shirt, day(-1), **cancelled),
        order(1046, "nina@caixademo.com.br", "+5551933330006", backpack, day(-1), **awaited("boleto", day(2))),
    ]
