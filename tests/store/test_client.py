import time
from datetime import timedelta

import pytest
from aiohttp import web

from balcao.errors import ConfigurationError, ServiceRefused, ServiceUnavailable
from balcao.sandbox.nuvemshop.access import STORE_ID, TOKEN
from balcao.sandbox.nuvemshop.orders import order
from balcao.sandbox.nuvemshop.products import product, variant
from balcao.services.nuvemshop import NuvemshopSettings

ORDERS = f"/nuvemshop/2025-03/{STORE_ID}/orders"
HEADERS = {"Authentication": f"bearer {TOKEN}", "User-Agent": "Teste (a@b.example)"}


def replying(*replies):
    """Routes that give these replies in turn, and the requests that they got."""
    seen = []

    async def reply(request):
        seen.append(request)
        status, body, *headers = replies[min(len(seen), len(replies)) - 1]
        return web.json_response(body, status=status, headers=dict(headers))

    return [web.get("/{path:.*}", reply)], seen


async def test_the_stand_in_refuses_the_usual_headers(sandbox):
    usual = {"Authorization": f"Bearer {TOKEN}", "User-Agent": HEADERS["User-Agent"]}
    attempts = (usual, {"Authentication": HEADERS["Authentication"]}, HEADERS)
    assert [(await sandbox.http.get(ORDERS, headers=each)).status_code for each in attempts] == [401, 400, 200]


async def test_the_stand_in_has_a_leaky_bucket_counted_in_milliseconds(sandbox, clock):
    replies = [await sandbox.http.get(ORDERS, headers=HEADERS) for _ in range(41)]
    assert [reply.status_code for reply in replies] == [200] * 40 + [429]
    assert replies[-1].headers["x-rate-limit-reset"] == "20000"
    clock.advance(timedelta(milliseconds=500))
    assert (await sandbox.http.get(ORDERS, headers=HEADERS)).status_code == 200


async def test_the_header_can_be_changed(serve):
    routes, seen = replying((200, []))
    assert await (await serve(routes, auth_header="Authorization")).orders_of("a@b.com") == []
    assert (seen[0].headers["Authorization"], "Authentication" in seen[0].headers) == (f"Bearer {TOKEN}", False)


async def test_an_empty_list_is_a_404_but_another_404_is_a_failure(client, sandbox, serve):
    assert await client.orders_of("ninguem@caixademo.com.br") == []
    assert (await sandbox.requests())[-1]["status"] == 404
    with pytest.raises(ServiceRefused, match="404"):
        await (await serve(replying((404, {"description": None}))[0])).orders_of("a@b.com")


async def test_an_order_is_fetched_by_its_id_and_not_by_its_number(client):
    [listed] = await client.orders_of("ana@caixademo.com.br")
    assert (listed.number, listed.id > 2**32) == (1042, True)
    assert [parcel.code for parcel in (await client.order(listed.id)).shipments] == ["AA123456785BR"]
    with pytest.raises(ServiceRefused):
        await client.order(1042)


async def test_the_email_is_matched_exactly_on_every_page(shop, clock):
    emails = ["Ana@X.com", *(["mariana@x.com"] * 250), "ana@x.com.br", "ana@x.com"]
    client = await shop(orders=[order(n, each, "", ("Remo", "9"), clock.now()) for n, each in enumerate(emails, 100)])
    assert [each.number for each in await client.orders_of("ana@x.com")] == [100, 352]


async def test_what_is_private_goes_no_further_than_the_client(client):
    [listed] = await client.orders_of("duda@caixademo.com.br")
    kept = (await client.order(listed.id)).json() + (await client.products([501]))[0].json()
    assert [each for each in ("fraud", "private-", "12345678909", "interna", "Conchas", "17.35") if each in kept] == []


@pytest.mark.patient
async def test_a_full_bucket_is_waited_out_for_a_slot_and_not_for_the_whole_reset(serve):
    routes, seen = replying((429, {}, ("x-rate-limit-reset", "20000")), (200, []))
    started = time.monotonic()
    assert await (await serve(routes)).products_containing("remo") == []
    assert (len(seen), time.monotonic() - started > 0.4) == (2, True)


async def test_an_unpaid_subscription_is_named_and_not_retried(serve):
    routes, seen = replying((402, {}))
    with pytest.raises(ServiceRefused, match="assinatura"):
        await (await serve(routes)).orders_of("a@b.com")
    assert len(seen) == 1


@pytest.mark.parametrize("mode", ["down", "hang", "throttle", "lost_reply"])
async def test_an_outage_is_never_an_empty_list(connect, sandbox, mode):
    await sandbox.fault(mode, "nuvemshop")
    with pytest.raises(ServiceUnavailable) as failure:
        await connect(f"{sandbox.url}/nuvemshop", timeout_seconds=0.15).orders_of("ana@caixademo.com.br")
    assert "ana@" not in str(failure.value)


@pytest.mark.parametrize("body", [{"error": "x"}, ["texto"], [{"id": 1}], None])
async def test_an_unreadable_reply_is_a_failure(serve, body):
    with pytest.raises(ServiceUnavailable, match="ilegível"):
        await (await serve(replying((200, body))[0])).orders_of("a@b.com")


async def test_a_hidden_product_is_dropped_even_if_the_store_sends_it(serve):
    routes, seen = replying((200, [product(1, "Remo", [variant(price="9")], published=False)]))
    assert await (await serve(routes)).products([1]) == []
    assert seen[0].query["published"] == "true"


def test_missing_variables_are_named(monkeypatch):
    for name in ("STORE_ID", "TOKEN", "CONTACT"):
        monkeypatch.setenv(f"NUVEMSHOP_{name}", " ")
    with pytest.raises(ConfigurationError, match=r"(?s)NUVEMSHOP_STORE_ID.*NUVEMSHOP_TOKEN.*NUVEMSHOP_CONTACT"):
        NuvemshopSettings.load()
