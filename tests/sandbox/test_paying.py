from __future__ import annotations

from datetime import timedelta
from pathlib import Path
from typing import Any

import pytest
from httpx import AsyncClient

from balcao.clock import FixedClock
from balcao.services.inter import callback_txids
from tests.support.bank import COB, REMOVAL, TERMS, WEBHOOK, callback_receiver, sign_in
from tests.support.inter import TXID
from tests.support.sandbox import Sandbox, running_sandbox


@pytest.mark.parametrize(("options", "told"), [({}, [[TXID]]), ({"callback": False}, [])])
async def test_the_callback_arrives_before_the_answer(
    clock: FixedClock, options: dict[str, bool], told: list[list[str]]
) -> None:
    async with callback_receiver() as (url, received), running_sandbox(clock, inter_callback=url) as sandbox:
        bank = await sign_in(sandbox)
        await bank.put(COB, json=TERMS)
        await sandbox.pay(TXID, **options)
        assert [callback_txids(body) for body in received] == told
        assert (await bank.get(COB)).json()["status"] == "CONCLUIDA"


async def test_a_webhook_on_loopback_is_called(sandbox: Sandbox, bank: AsyncClient) -> None:
    async with callback_receiver() as (url, received):
        await bank.put(WEBHOOK, json={"webhookUrl": url})
        await bank.put(COB, json=TERMS)
        assert (await sandbox.pay(TXID)).json()["callback_status"] == 200
        assert received[0]["pix"][0]["valor"] == "49.90"


async def test_a_failed_callback_does_not_undo_the_payment(clock: FixedClock) -> None:
    async with running_sandbox(clock) as receiver:
        await receiver.fault("lost_reply", service="status")
        async with running_sandbox(clock, inter_callback=f"{receiver.url}/status/") as sandbox:
            bank = await sign_in(sandbox)
            await bank.put(COB, json=TERMS)
            assert (await sandbox.pay(TXID)).json()["callback_status"] is None
            assert (await bank.get(COB)).json()["status"] == "CONCLUIDA"


async def test_a_charge_is_paid_once(sandbox: Sandbox, bank: AsyncClient) -> None:
    assert (await sandbox.pay(TXID)).status_code == 404
    await bank.put(COB, json=TERMS)
    assert (await sandbox.http.post(f"/_sandbox/pix/{TXID}/pay")).status_code == 200
    assert (await sandbox.pay(TXID, force=True)).status_code == 409


@pytest.mark.parametrize("cause", ["expired", "removed"])
async def test_late_money_needs_force(sandbox: Sandbox, bank: AsyncClient, clock: FixedClock, cause: str) -> None:
    await bank.put(COB, json=TERMS)
    if cause == "removed":
        await bank.patch(COB, json=REMOVAL)
    else:
        clock.advance(timedelta(seconds=900))
    refused = await sandbox.pay(TXID)
    assert (refused.status_code, cause in refused.text) == (409, True)
    await sandbox.pay(TXID, force=True)
    assert (await bank.get(COB)).json()["pix"][0]["valor"] == "49.90"


@pytest.mark.parametrize("options", [{"valor": 12.34}, {"valor": "12"}, {"force": "yes"}, {"amount": "1.00"}])
async def test_a_bad_option_is_named(sandbox: Sandbox, options: dict[str, Any]) -> None:
    response = await sandbox.pay(TXID, **options)
    assert (response.status_code, response.json()["error"].split(":")[0]) == (400, *options)


async def test_charges_and_tokens_survive_a_restart(clock: FixedClock, tmp_path: Path) -> None:
    async with running_sandbox(clock, tmp_path / "data") as sandbox:
        bank = await sign_in(sandbox)
        await bank.put(COB, json=TERMS)
        await sandbox.pay(TXID)
        before = (await bank.get(COB)).json()
    async with running_sandbox(clock, tmp_path / "data") as sandbox:
        assert (await sandbox.http.get(COB, headers=bank.headers)).json() == before
