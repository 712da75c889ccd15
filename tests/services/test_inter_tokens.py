from __future__ import annotations

import asyncio
import logging
import traceback
from datetime import timedelta

import pytest

from balcao.clock import FixedClock
from balcao.errors import ServiceError, ServiceRefused, ServiceUnavailable
from balcao.sandbox.inter.bank import CLIENT_SECRET
from balcao.services.inter import Exchange, InterClient
from tests.support.inter import TXID, Connect, ScriptedBank, charge_body, create
from tests.support.sandbox import Sandbox


async def token_calls(sandbox: Sandbox) -> int:
    return len(await sandbox.requests(path="/oauth/"))


async def test_concurrent_calls_share_one_token_that_cannot_refund(inter: InterClient, sandbox: Sandbox) -> None:
    await asyncio.gather(*(create(inter, txid=f"{number:032d}") for number in range(20)))
    [call] = await sandbox.requests(path="/oauth/")
    assert "pix.write" not in call["body"]["scope"]


async def test_the_token_is_renewed_a_minute_early(inter: InterClient, sandbox: Sandbox, clock: FixedClock) -> None:
    for wait, expected in [(0, 1), (3539, 1), (1, 2)]:
        clock.advance(timedelta(seconds=wait))
        await inter.get_charge(TXID)
        assert await token_calls(sandbox) == expected


async def test_the_old_token_serves_while_renewal_fails(
    inter: InterClient, sandbox: Sandbox, clock: FixedClock
) -> None:
    await create(inter)
    await sandbox.fault("down", path="/oauth/")
    clock.advance(timedelta(seconds=3570))
    assert await inter.get_charge(TXID)


async def test_a_rejected_token_is_renewed_once(connect: Connect, scripted: ScriptedBank) -> None:
    scripted.replies = [(401, ""), (201, charge_body()), (401, "")]
    inter = connect(scripted.url)
    assert await create(inter)
    assert scripted.grants == 2
    with pytest.raises(ServiceRefused, match="credenciais"):
        await create(inter)
    assert scripted.grants == 3


async def test_endless_rejections_stay_within_the_limit(connect: Connect, scripted: ScriptedBank) -> None:
    scripted.replies = [(401, "")]
    inter = connect(scripted.url)
    for _ in range(10):
        with pytest.raises(ServiceError):
            await inter.get_charge(TXID)
    assert scripted.grants == 5


async def test_a_failing_token_endpoint_gets_five_calls_a_minute(
    inter: InterClient, sandbox: Sandbox, clock: FixedClock
) -> None:
    await sandbox.fault("down")
    for _ in range(12):
        clock.advance(timedelta(seconds=5))
        with pytest.raises(ServiceUnavailable, match="fora do ar"):
            await inter.get_charge(TXID)
    assert await token_calls(sandbox) == 5
    await sandbox.heal()
    clock.advance(timedelta(seconds=5))
    assert await create(inter)


async def test_concurrent_callers_share_one_failure(inter: InterClient, sandbox: Sandbox) -> None:
    await sandbox.fault("down")
    results = await asyncio.gather(*(inter.get_charge(TXID) for _ in range(10)), return_exceptions=True)
    assert all(isinstance(result, ServiceUnavailable) for result in results)
    assert await token_calls(sandbox) == 1


async def test_the_token_outlasts_an_outage(inter: InterClient, sandbox: Sandbox) -> None:
    await create(inter)
    await sandbox.fault("down")
    for _ in range(10):
        with pytest.raises(ServiceUnavailable):
            await inter.get_charge(TXID)
    await sandbox.heal()
    assert await inter.get_charge(TXID)
    assert await token_calls(sandbox) == 1


async def test_wrong_credentials_keep_their_cause_past_the_limit(connect: Connect, sandbox: Sandbox) -> None:
    inter = connect(sandbox.url, client_secret="wrong")
    for _ in range(7):
        with pytest.raises(ServiceRefused, match="credenciais"):
            await create(inter)


@pytest.mark.parametrize(
    "grant", ["", "[]", '{"access_token": "hidden"}', '{"access_token": "hidden\\n", "expires_in": 3600}']
)
async def test_a_malformed_grant_is_not_quoted(connect: Connect, scripted: ScriptedBank, grant: str) -> None:
    scripted.grant = grant
    with pytest.raises(ServiceUnavailable, match="ilegível") as failure:
        await create(connect(scripted.url))
    assert "hidden" not in "".join(traceback.format_exception(failure.value))


async def test_no_secret_reaches_logs_or_audit(
    connect: Connect, scripted: ScriptedBank, audit: list[Exchange], caplog: pytest.LogCaptureFixture
) -> None:
    caplog.set_level(logging.DEBUG)
    scripted.replies = [(401, ""), (503, ""), (200, charge_body())]
    inter = connect(scripted.url)
    await create(inter)
    written = f"{caplog.text} {audit} {vars(inter)}"
    assert "/oauth/v2/token" in caplog.text
    assert CLIENT_SECRET not in written
    assert "scripted-token" not in written
