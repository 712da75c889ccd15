"""The WhatsApp stand-in, over HTTP."""

from __future__ import annotations

from datetime import timedelta
from typing import Any

import httpx
import pytest

from balcao.clock import FixedClock
from tests.support.pictures import image_file
from tests.support.sandbox import Sandbox

Body = dict[str, Any]
NUMBER = "/whatsapp/v25.0/2002"
BEARER = {"Authorization": "Bearer demo-whatsapp-token"}
PHONE = "553188880000"
TYPING = {"messaging_product": "whatsapp", "status": "read", "message_id": "a", "typing_indicator": {"type": "text"}}
PIX = {"code": "000201", "merchant_name": "Loja", "key": "pix@example.com", "key_type": "EMAIL"}


def text(body: str = "Oi") -> Body:
    return {"type": "text", "text": {"body": body}}


def interactive(kind: str, body: str = "Qual?", **action: Any) -> Body:
    return {"type": "interactive", "interactive": {"type": kind, "body": {"text": body}, "action": action}}


def buttons(*titles: str, body: str = "Qual?") -> Body:
    replies = [{"type": "reply", "reply": {"id": str(n), "title": title}} for n, title in enumerate(titles)]
    return interactive("button", body, buttons=replies)


def rows(*sections: str, **row: str) -> Body:
    listed = [{"title": "Menu", "rows": [{"id": each, "title": each, **row} for each in ids]} for ids in sections]
    return interactive("list", button="Ver", sections=listed)


def template(*values: str, name: str = "aviso_pedido") -> Body:
    body = {"type": "body", "parameters": [{"type": "text", "text": value} for value in values]}
    return {"type": "template", "template": {"name": name, "language": {"code": "pt_BR"}, "components": [body]}}


def money(value: float) -> Body:
    return {"value": value, "offset": 100}


def order(**changes: Any) -> Body:
    terms = {"reference_id": "a.1", "type": "digital-goods", "payment_type": "br", "currency": "BRL"}
    payment = {"total_amount": money(8990), "payment_settings": [{"type": "pix_dynamic_code", "pix_dynamic_code": PIX}]}
    return interactive("order_details", name="review_and_pay", parameters=terms | payment | changes)


def itemised(tax: int) -> Body:
    item = {"retailer_id": "1", "name": "Suíte", "amount": money(8990), "quantity": 1}
    return order(order={"status": "pending", "items": [item], "subtotal": money(8990), "tax": money(tax)})


async def send(sandbox: Sandbox, content: Body, **address: str) -> httpx.Response:
    envelope = {"messaging_product": "whatsapp", "recipient_type": "individual", **(address or {"to": f"+{PHONE}"})}
    return await sandbox.http.post(f"{NUMBER}/messages", json=envelope | content, headers=BEARER)


async def error_of(sandbox: Sandbox, content: Body, **address: str) -> int | None:
    reply = await send(sandbox, content, **address)
    assert reply.status_code in (200, 400)
    return reply.json().get("error", {}).get("code")


async def received(sandbox: Sandbox, user: str = PHONE) -> list[Body]:
    return (await sandbox.http.get(f"/_sandbox/whatsapp/users/{user}")).json()["messages"]


async def test_a_wrong_token_or_number_is_refused(sandbox: Sandbox) -> None:
    stranger = await sandbox.http.post(f"{NUMBER}/messages", json=TYPING)
    elsewhere = await sandbox.http.post("/whatsapp/v19.0/2003/messages", json=TYPING, headers=BEARER)
    assert (stranger.status_code, stranger.json()["error"]["code"]) == (401, 190)
    assert (elsewhere.status_code, elsewhere.json()["error"]["code"]) == (400, 100)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (text("😀" * 2048), None),
        (text("😀" * 2048 + "a"), 131009),
        (text(" "), 131009),
        ({"type": "text"}, 131008),
        ({"type": "image", "image": {"link": "https://a.example/a.png", "caption": "a" * 1024}}, None),
        ({"type": "image", "image": {"link": "https://a.example/a.png", "caption": "a" * 1025}}, 131009),
        ({"type": "image", "image": {"id": "1"}}, 131053),
        (buttons("a" * 20, "b", "c", body="a" * 1024), None),
        (buttons("a" * 19 + "😀"), 131009),
        (buttons("a", "a"), 131009),
        (buttons(*"abcd"), 131009),
        (buttons("a", body="a" * 1025), 131009),
        (rows("abcde", "fghij", description="a" * 72), None),
        (rows("abcde", "fghijk"), 131009),
        (rows("a", "a"), 131009),
        (rows("a", title="a" * 25), 131009),
        (rows("a", description="a" * 73), 131009),
        (template("a    b"), None),
        (template("a     b"), 100),
        (template("a\nb"), 100),
        (template("a", "b"), 132000),
        (template("a", name="outro"), 132001),
        (template("a" * 1024), 132005),
        (order(reference_id="a b"), 131009),
        (order(total_amount=money(89.9)), 131009),
        (order(payment_settings=[{"type": "pix_dynamic_code", "pix_dynamic_code": {"code": "0"}}]), 131008),
        (itemised(tax=0), None),
        (itemised(tax=1), 131009),
    ],
)
async def test_only_content_within_the_limits_arrives(sandbox: Sandbox, content: Body, code: int | None) -> None:
    assert await error_of(sandbox, content) == code
    assert len(await received(sandbox)) == (0 if code else 1)


async def test_a_reference_opens_one_order_and_then_takes_its_status(sandbox: Sandbox) -> None:
    paid = {"reference_id": "a.1", "order": {"status": "completed"}, "payment": {"status": "captured"}}
    status = interactive("order_status", name="review_order", parameters=paid)
    codes = [await error_of(sandbox, content) for content in (status, order(), order(), status)]
    assert codes == [131009, None, 131009, None]


async def test_a_business_scoped_id_is_reached_only_as_recipient(sandbox: Sandbox) -> None:
    assert await error_of(sandbox, text("lost"), to="BR.7001") is None
    await send(sandbox, text("to wins"), to=PHONE, recipient="BR.7001")
    reply = (await send(sandbox, text(), recipient="BR.7001")).json()
    assert reply["contacts"] == [{"input": "BR.7001", "user_id": "BR.7001"}]
    assert [message["id"] for message in await received(sandbox, "BR.7001")] == [reply["messages"][0]["id"]]
    assert [message["text"]["body"] for message in await received(sandbox)] == ["to wins"]


async def test_a_closed_window_takes_only_templates(sandbox: Sandbox) -> None:
    await sandbox.http.put(f"/_sandbox/whatsapp/users/{PHONE}", json={"window_open": False})
    assert [await error_of(sandbox, content) for content in (text(), template("a"), text())] == [131047, None, 131047]


async def test_planted_errors_come_once_each_and_spare_typing(sandbox: Sandbox) -> None:
    await sandbox.http.put(f"/_sandbox/whatsapp/users/{PHONE}", json={"errors": [131000, 131026]})
    assert (await sandbox.http.post(f"{NUMBER}/messages", json=TYPING, headers=BEARER)).json() == {"success": True}
    assert [await error_of(sandbox, text()) for _ in range(3)] == [131000, 131026, None]


async def test_after_a_burst_one_user_gets_a_message_every_six_seconds(sandbox: Sandbox, clock: FixedClock) -> None:
    assert [await error_of(sandbox, text()) for _ in range(46)] == [None] * 45 + [131056]
    assert await error_of(sandbox, text(), to="5531977770000") is None
    clock.advance(timedelta(seconds=6))
    assert [await error_of(sandbox, text()) for _ in range(2)] == [None, 131056]


async def test_throttling_is_a_400(sandbox: Sandbox) -> None:
    await sandbox.fault("throttle", service="whatsapp")
    assert await error_of(sandbox, text()) == 130429


@pytest.mark.parametrize(
    ("kind", "mode", "padding", "code"),
    [
        *[("png", "RGB", 0, None), ("png", "RGBA", 0, None), ("jpeg", "RGB", 0, None)],
        *[("png", "1", 0, 131053), ("png", "P", 0, 131053), ("jpeg", "CMYK", 0, 131053), ("webp", "RGB", 0, 131053)],
        ("png", "RGB", 6_000_000, 131053),
    ],
)
async def test_an_image_must_be_8_bit_rgb(sandbox: Sandbox, kind: str, mode: str, padding: int, code: int | None):
    file = ("foto", image_file(kind, mode) + bytes(padding), f"image/{kind}")
    form, files = {"messaging_product": "whatsapp", "type": file[2]}, {"file": file}
    reply = (await sandbox.http.post(f"{NUMBER}/media", data=form, files=files, headers=BEARER)).json()
    assert await error_of(sandbox, {"type": "image", "image": {"id": reply.get("id", "0")}}) == code


async def test_a_download_needs_the_token_and_a_fresh_address(sandbox: Sandbox, clock: FixedClock) -> None:
    voice = "audio/ogg; codecs=opus"
    await sandbox.http.put("/_sandbox/whatsapp/media/3003?missing=1", content=b"oi", headers={"Content-Type": voice})
    media = (await sandbox.http.get("/whatsapp/v25.0/3003", headers=BEARER)).json()
    tries = [await sandbox.http.get(media["url"], headers=headers) for headers in ({}, BEARER, BEARER)]
    assert [reply.status_code for reply in tries] == [401, 404, 200]
    assert (tries[-1].content, media["mime_type"]) == (b"oi", voice)
    clock.advance(timedelta(minutes=5))
    assert (await sandbox.http.get(media["url"], headers=BEARER)).status_code == 404
