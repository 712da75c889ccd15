"""The Chatwoot stand-in, over HTTP."""

from __future__ import annotations

from datetime import timedelta
from typing import Any

import httpx
import pytest

from balcao.clock import FixedClock
from tests.support.pictures import image_file
from tests.support.sandbox import Sandbox

CONVERSATION = "/chatwoot/api/v1/accounts/1/conversations/42"
CONTROL = "/_sandbox/chatwoot/conversations/42"
BOT = {"Api-Access-Token": "demo-bot-token"}
TEMPLATE = {"name": "aviso_pedido", "category": "UTILITY", "language": "pt_BR"}


async def post(sandbox: Sandbox, path: str, **body: Any) -> httpx.Response:
    return await sandbox.http.post(f"{CONVERSATION}/{path}", json=body, headers=BOT)


async def state(sandbox: Sandbox) -> dict[str, Any]:
    return (await sandbox.http.get(CONTROL)).json()


async def stored(sandbox: Sandbox, **body: Any) -> dict[str, Any]:
    (await post(sandbox, "messages", **body)).raise_for_status()
    return (await state(sandbox))["messages"][-1]


def menu(*titles: str, content: str = "Escolha:") -> dict[str, Any]:
    items = [{"title": title, "value": str(number)} for number, title in enumerate(titles)]
    return {"content": content, "content_type": "input_select", "content_attributes": {"items": items}}


async def test_the_token_opens_only_the_allow_list_of_its_account(sandbox: Sandbox) -> None:
    stranger = await sandbox.http.get(CONVERSATION, headers={"Authorization": "Bearer demo-bot-token"})
    history = await sandbox.http.get(f"{CONVERSATION}/messages", headers=BOT)
    elsewhere = await sandbox.http.get(CONVERSATION.replace("accounts/1", "accounts/9"), headers=BOT)
    assert (stranger.status_code, stranger.json()) == (401, {"error": "Invalid Access Token"})
    assert (history.status_code, elsewhere.status_code) == (401, 404)
    assert "not authorized for bots" in history.json()["error"]


async def test_a_proxy_has_dropped_the_header_with_underscores(sandbox: Sandbox) -> None:
    assert (await sandbox.http.get(CONVERSATION, headers={"api_access_token": "demo-bot-token"})).status_code == 401


async def test_a_team_picks_an_agent_only_once_the_bot_has_let_go(sandbox: Sandbox) -> None:
    for status, is_picked in (("pending", False), ("open", True)):
        await post(sandbox, "toggle_status", status=status)
        await post(sandbox, "assignments", team_id=2)
        assert bool((await state(sandbox))["assignee_id"]) == is_picked


async def test_an_unseen_conversation_is_pending_and_can_be_answered(sandbox: Sandbox) -> None:
    seen = (await sandbox.http.get(CONVERSATION, headers=BOT)).json()
    assert (seen["id"], seen["status"], seen["can_reply"]) == (42, "pending", True)


async def test_an_old_server_refuses_only_the_recent_calls(sandbox: Sandbox) -> None:
    await sandbox.http.put(CONTROL, json={"old_server": True})
    refused = [
        await sandbox.http.get(CONVERSATION, headers=BOT),
        await sandbox.http.get(f"{CONVERSATION}/labels", headers=BOT),
        await post(sandbox, "labels", labels=["pix"]),
        await post(sandbox, "toggle_typing_status", typing_status="on"),
    ]
    assert [reply.status_code for reply in refused] == [401] * 4
    assert (await post(sandbox, "toggle_status", status="open")).status_code == 200


async def test_a_message_is_stored_again_each_time(sandbox: Sandbox) -> None:
    first, second = [(await post(sandbox, "messages", content="**Oi**")).json() for _ in range(2)]
    assert (first["id"], second["id"], first["message_type"]) == (9_000_000, 9_000_001, 1)
    assert [(each["content"], each["shown"]) for each in (await state(sandbox))["messages"]] == [("**Oi**", "*Oi*")] * 2


async def test_a_note_goes_through_liquid_only_and_stays_inside(sandbox: Sandbox) -> None:
    note = await stored(sandbox, content="**a**{{ b }}", private=True)
    assert (note["shown"], note["delivered"]) == ("**a**", False)


async def test_a_template_type_makes_the_contact_the_sender(sandbox: Sandbox) -> None:
    reply = (await post(sandbox, "messages", content="Oi", message_type="template")).json()
    assert (reply["message_type"], reply["sender"]["type"]) == (3, "contact")


@pytest.mark.parametrize(
    ("body", "delivered"),
    [
        ({"content": "Oi"}, True),
        ({"content": "Oi", "source_id": "x"}, False),
        ({"content": "{{ nada }}"}, False),
        ({"content": "a" * 4097}, False),
        (menu("a" * 20, "b", "c"), True),
        (menu("a" * 21, "b"), False),
        (menu("a", "a"), False),
        (menu("a" * 24, *"bcdefghij"), True),
        (menu("a" * 25, *"bcd"), False),
        (menu(*"abcdefghijk"), False),
        (menu(*"abcd", content="a" * 1025), False),
    ],
)
async def test_stored_is_not_delivered(sandbox: Sandbox, body: dict[str, Any], delivered: bool) -> None:
    assert (await stored(sandbox, **body))["delivered"] is delivered


@pytest.mark.parametrize(
    ("template", "delivered"),
    [
        (None, False),
        (TEMPLATE | {"processed_params": {"body": {"1": "Ana"}}}, True),
        (TEMPLATE | {"processed_params": {"1": "Ana"}}, True),
        (TEMPLATE | {"processed_params": {"1": "a\nb"}}, False),
        (TEMPLATE | {"name": "outro", "processed_params": {"1": "Ana"}}, False),
        (TEMPLATE, False),
    ],
)
async def test_a_closed_window_takes_only_a_good_template(sandbox: Sandbox, template: Any, delivered: bool) -> None:
    await sandbox.http.put(CONTROL, json={"can_reply": False})
    assert (await stored(sandbox, content="Oi", template_params=template))["delivered"] is delivered


@pytest.mark.parametrize("items", [[], ["a"], [{"title": "a", "value": "a", "description": "b"}]])
async def test_bad_items_are_refused(sandbox: Sandbox, items: list[Any]) -> None:
    reply = await post(sandbox, "messages", **menu() | {"content_attributes": {"items": items}})
    assert (reply.status_code, (await state(sandbox))["messages"]) == (422, [])


async def test_two_hundred_messages_a_minute(sandbox: Sandbox, clock: FixedClock) -> None:
    statuses = [(await post(sandbox, "messages", content="Oi")).status_code for _ in range(201)]
    assert statuses == [200] * 200 + [422]
    clock.advance(timedelta(minutes=1))
    assert (await post(sandbox, "messages", content="Oi")).status_code == 200


@pytest.mark.parametrize(("mode", "arrives"), [("RGB", True), ("1", False)])
async def test_an_attachment_is_kept_byte_for_byte(sandbox: Sandbox, mode: str, arrives: bool) -> None:
    image = image_file("png", mode) + bytes(range(256)) + b"\r\n\n\r"
    form, files = {"content": "Código", "private": "false"}, {"attachments[]": ("qr.png", image, "image/png")}
    await sandbox.http.post(f"{CONVERSATION}/messages", data=form, files=files, headers=BOT)
    [message] = (await state(sandbox))["messages"]
    assert (message["shown"], message["delivered"], message["attachment"]["file_type"]) == ("Código", arrives, "image")
    assert (await sandbox.http.get(message["attachment"]["data_url"], follow_redirects=True)).content == image


async def test_a_file_redirects_and_is_missing_at_first(sandbox: Sandbox) -> None:
    audio = {"Content-Type": "audio/ogg"}
    planted = await sandbox.http.put("/_sandbox/chatwoot/files/voz.ogg?missing=2", content=b"oi", headers=audio)
    url = planted.json()["data_url"]
    assert (await sandbox.http.get(url)).status_code == 302
    tries = [await sandbox.http.get(url, follow_redirects=True) for _ in range(3)]
    assert [reply.status_code for reply in tries] == [404, 404, 200]
    assert (tries[-1].content, tries[-1].headers["Content-Type"]) == (b"oi", "audio/ogg")


async def test_a_handoff_has_no_success_and_no_status_flips(sandbox: Sandbox) -> None:
    opened = (await post(sandbox, "toggle_status", status="open")).json()["payload"]
    assert (opened["success"], opened["current_status"]) == (None, "open")
    flips = [(await post(sandbox, "toggle_status")).json()["payload"]["current_status"] for _ in range(2)]
    assert flips == ["resolved", "open"]


async def test_an_unknown_team_unassigns_and_an_agent_hides_the_team(sandbox: Sandbox) -> None:
    assert (await post(sandbox, "assignments", team_id=5)).json()["id"] == 5
    await post(sandbox, "assignments", team_id=2, assignee_id=9)
    assert (await state(sandbox))["team_id"] == 5
    assert (await post(sandbox, "assignments", team_id=6)).json() is None
    assert (await state(sandbox))["team_id"] is None


async def test_labels_are_replaced_and_priority_is_checked(sandbox: Sandbox) -> None:
    await sandbox.http.put(CONTROL, json={"labels": ["vip"]})
    await sandbox.http.put(CONTROL, json={"status": "open"})
    assert (await sandbox.http.get(f"{CONVERSATION}/labels", headers=BOT)).json() == {"payload": ["vip"]}
    await post(sandbox, "labels", labels=["pix"])
    assert (await post(sandbox, "toggle_priority", priority="high")).content == b""
    assert (await post(sandbox, "toggle_priority", priority="normal")).status_code == 422
    expected = {"status": "open", "labels": ["pix"], "team_id": None, "priority": "high", "messages": []}
    assert await state(sandbox) == expected | {"assignee_id": None}


async def test_attributes_are_replaced_unless_merged(sandbox: Sandbox) -> None:
    await post(sandbox, "custom_attributes", custom_attributes={"a": 1})
    await post(sandbox, "custom_attributes", custom_attributes={"b": 2})
    merged = await post(sandbox, "custom_attributes", custom_attributes={"c": 3}, merge=True)
    assert merged.json() == {"custom_attributes": {"b": 2, "c": 3}}
    assert (await post(sandbox, "custom_attributes", custom_attributes={"cpf": 52998224725})).status_code == 422


async def test_the_help_centre_pages_published_articles_and_counts_all(sandbox: Sandbox) -> None:
    path = "/chatwoot/hc/ajuda/pt_BR/articles.json"
    pages = [(await sandbox.http.get(path, params={"page": page, "per_page": 2})).json() for page in (1, 2, 3)]
    assert [[article["id"] for article in page["payload"]] for page in pages] == [[1, 2], [3], []]
    assert pages[0]["meta"] == {"articles_count": 5}
    assert (await sandbox.http.get(path.replace("ajuda", "outro"))).status_code == 404
