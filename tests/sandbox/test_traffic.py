"""The request log, the faults and the server's life."""

from __future__ import annotations

import asyncio
import json
import signal
import socket
import ssl
import sys
from contextlib import suppress

import httpx
import pytest

from balcao.sandbox.inter.bank import CLIENT_SECRET
from balcao.services.transport import connect
from tests.support.bank import COB, TERMS, ask_token
from tests.support.sandbox import Sandbox

SERVE = "from balcao.clock import SystemClock; from balcao.sandbox.app import serve; serve({}, SystemClock())"


async def until_logged(sandbox: Sandbox, method: str = "", calls: int = 1) -> None:
    for _ in range(3000):
        with suppress(httpx.ConnectError):
            if len(await sandbox.requests(method)) >= calls:
                return
        await asyncio.sleep(0.01)
    pytest.fail("the call never arrived")


async def test_calls_are_logged_without_their_prefix(sandbox: Sandbox) -> None:
    await sandbox.http.get("/status/?a=1")
    await sandbox.http.post("/inter/nothing", json={"b": 2})
    status, unknown = await sandbox.requests()
    asked = {"service": "status", "method": "GET", "path": "/", "query": {"a": "1"}, "body": None}
    assert status == {**asked, "status": 200, "response": {"status": "ok"}}
    assert (unknown["path"], unknown["body"], unknown["status"]) == ("/nothing", {"b": 2}, 404)


async def test_the_log_can_be_read_for_one_service(sandbox: Sandbox) -> None:
    await sandbox.http.get("/status/")
    await sandbox.http.post("/staff/webhook", json={"reason": "anger"})
    [call] = (await sandbox.http.get("/_sandbox/requests?service=staff")).json()
    assert (call["body"], call["status"]) == ({"reason": "anger"}, 200)


async def test_the_log_can_be_read_from_where_a_reader_stopped(sandbox: Sandbox) -> None:
    for number in range(3):
        await sandbox.http.get(f"/status/?n={number}")
    later = (await sandbox.http.get("/_sandbox/requests?skip=1")).json()
    assert [call["query"]["n"] for call in later] == ["1", "2"]
    assert (await sandbox.http.get("/_sandbox/requests?skip=-1")).status_code == 400


async def test_binary_bodies_are_logged_by_size(sandbox: Sandbox) -> None:
    planted = await sandbox.http.put("/_sandbox/chatwoot/files/a", content=b"\xff" * 5000)
    await sandbox.http.get(planted.json()["data_url"], follow_redirects=True)
    assert (await sandbox.requests())[-1]["response"] == {"content_type": "application/octet-stream", "size": 5000}


async def test_secrets_are_masked_however_they_are_sent(sandbox: Sandbox) -> None:
    token = (await ask_token(sandbox)).json()["access_token"]
    secret = {"client_secret": CLIENT_SECRET}
    await sandbox.http.post("/inter/oauth/v2/token", params=secret, json=secret)
    await sandbox.http.post("/inter/oauth/v2/token", content=f"client_secret={CLIENT_SECRET}")
    log = json.dumps(await sandbox.requests())
    assert token not in log
    assert CLIENT_SECRET not in log


@pytest.mark.parametrize(("mode", "status"), [("down", 503), ("throttle", 429)])
async def test_a_fault_holds_until_cleared(sandbox: Sandbox, mode: str, status: int) -> None:
    await sandbox.fault(mode, service="status")
    assert [(await sandbox.http.get("/status/")).status_code for _ in range(2)] == [status, status]
    assert (await ask_token(sandbox)).status_code == 200
    await sandbox.heal()
    assert (await sandbox.http.get("/status")).status_code == 200


async def test_a_lost_reply_is_logged_as_sent(sandbox: Sandbox, bank: httpx.AsyncClient) -> None:
    await sandbox.fault("lost_reply", method="put", path="/cob/")
    await sandbox.fault("cut_code")
    with pytest.raises(httpx.TransportError):
        await bank.put(COB, json=TERMS)
    [put] = await sandbox.requests("PUT")
    assert put["status"] == 201
    assert put["response"]["pixCopiaECola"].startswith("/spi/")
    assert put["response"]["pixCopiaECola"] == (await bank.get(COB)).json()["pixCopiaECola"]


async def test_clearing_releases_a_hanging_call_unperformed(sandbox: Sandbox, bank: httpx.AsyncClient) -> None:
    await sandbox.fault("hang")
    hanging = asyncio.create_task(bank.put(COB, json=TERMS))
    await until_logged(sandbox, "PUT")
    assert not hanging.done()
    await sandbox.heal()
    assert ((await hanging).status_code, (await bank.get(COB)).status_code) == (503, 404)


async def test_one_services_faults_are_cleared_alone(sandbox: Sandbox) -> None:
    await sandbox.fault("hang", service="status")
    await sandbox.fault("down", service="staff")
    hanging = asyncio.create_task(sandbox.http.get("/status/"))
    await until_logged(sandbox)
    left = (await sandbox.http.delete("/_sandbox/faults?service=staff")).json()
    assert [fault["service"] for fault in left] == ["status"]
    assert (await sandbox.http.post("/staff/webhook")).status_code == 200
    assert (await sandbox.http.delete("/_sandbox/faults?service=itau")).status_code == 400
    assert not hanging.done()
    await sandbox.http.delete("/_sandbox/faults?service=status")
    assert (await hanging).status_code == 503


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ('{"service": "inter", "mode": "slow"}', "mode"),
        ('{"service": "itau", "mode": "down"}', "service"),
        ('{"service": "status", "mode": "cut_code"}', "mode"),
        ('{"service": "inter", "mode": "down", "method": "PUTT"}', "method"),
        ('{"service": "inter", "mode": "down", "url": "/"}', "url"),
        ("{", "body"),
        ("[1]", "body"),
    ],
)
async def test_a_bad_fault_gives_the_cause(sandbox: Sandbox, fault: str, cause: str) -> None:
    response = await sandbox.http.post("/_sandbox/faults", content=fault)
    assert (response.status_code, response.json()["error"].split(":")[0]) == (400, cause)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_ends_the_server_quietly_even_with_a_call_hanging(stop: signal.Signals) -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url, pipe = f"http://127.0.0.1:{port}", asyncio.subprocess.PIPE
    server = await asyncio.create_subprocess_exec(sys.executable, "-c", SERVE.format(port), stdout=pipe, stderr=pipe)
    try:
        async with connect(url, 30, ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)) as http:
            sandbox = Sandbox(url, http)
            await until_logged(sandbox, calls=0)
            await sandbox.fault("hang", service="status")
            hanging = asyncio.create_task(http.get("/status/"))
            await until_logged(sandbox)
            server.send_signal(stop)
            assert (await hanging).status_code == 503
        assert (await server.communicate(), server.returncode) == ((b"", b""), 0)
    finally:
        with suppress(ProcessLookupError):
            server.kill()
