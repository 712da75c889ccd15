"""The client against the sandbox, when the bank behaves."""

from __future__ import annotations

import asyncio
import json
from datetime import timedelta
from decimal import Decimal

import pytest

from balcao.brazil.pix import verified_code
from balcao.clock import FixedClock
from balcao.errors import ServiceRefused
from balcao.services.inter import Exchange, InterClient
from balcao.services.inter.client import CHARGES_A_MINUTE
from tests.support.inter import LIFETIME, NOW, TXID, Connect, ScriptedBank, create
from tests.support.sandbox import Sandbox


async def test_a_new_charge_has_its_own_valid_code(inter: InterClient, sandbox: Sandbox) -> None:
    charge = await create(inter, "1260.5")
    assert (charge.is_active, charge.is_paid, charge.is_removed) == (True, False, False)
    assert (charge.amount, charge.amount_paid, charge.expires_at) == (
        Decimal("1260.50"),
        Decimal(0),
        NOW + LIFETIME,
    )
    assert verified_code(charge.code or "", charge.location) == charge.code
    assert (await sandbox.requests("PUT"))[0]["body"]["valor"] == {"original": "1260.50"}
    assert await inter.get_charge(TXID) == charge


async def test_the_audit_has_the_raw_reply(inter: InterClient, sandbox: Sandbox, audit: list[Exchange]) -> None:
    await create(inter)
    [exchange], [call] = audit, await sandbox.requests("PUT")
    assert exchange == Exchange(TXID, "PUT", f"/pix/v2/cob/{TXID}", 201, json.dumps(call["response"]))


async def test_a_payment_shows_what_really_arrived(inter: InterClient, sandbox: Sandbox) -> None:
    await create(inter)
    await sandbox.pay(TXID, valor="12.34")
    charge = await inter.get_charge(TXID)
    assert charge
    assert (charge.is_paid, charge.is_active, charge.amount_paid) == (True, False, Decimal("12.34"))
    assert charge.payments[0].paid_at == NOW


async def test_an_expired_charge_is_still_active(inter: InterClient, clock: FixedClock) -> None:
    await create(inter)
    clock.advance(2 * LIFETIME)
    charge = await inter.get_charge(TXID)
    assert charge
    assert charge.is_active
    assert charge.expires_at < clock.now()


async def test_an_unknown_charge_is_none(inter: InterClient) -> None:
    assert await inter.get_charge(TXID) is None
    assert await inter.remove_charge(TXID) is None


async def test_removing_twice_is_harmless(inter: InterClient) -> None:
    await create(inter)
    for _ in range(2):
        charge = await inter.remove_charge(TXID)
        assert charge
        assert charge.is_removed


async def test_removing_or_recreating_a_paid_charge_reports_it_paid(inter: InterClient, sandbox: Sandbox) -> None:
    await create(inter)
    await sandbox.pay(TXID)
    for charge in (await inter.remove_charge(TXID), await create(inter)):
        assert charge
        assert (charge.is_paid, charge.is_removed, charge.amount_paid) == (True, False, Decimal(60))
    with pytest.raises(ServiceRefused, match="valor diferente"):
        await create(inter, "70.00")


async def test_a_refused_put_is_checked_and_not_repeated(
    connect: Connect, sandbox: Sandbox, audit: list[Exchange]
) -> None:
    with pytest.raises(ServiceRefused, match="HTTP 400"):
        await create(connect(sandbox.url, pix_key="outra@chave.example"))
    assert [(each.method, each.status) for each in audit] == [("PUT", 400), ("GET", 404)]


async def test_a_long_description_is_shortened(inter: InterClient) -> None:
    assert await inter.create_charge(TXID, Decimal(1), LIFETIME, "é" * 500)


@pytest.mark.parametrize("amount", ["0", "-5", "1.005", "NaN", "Infinity", "1e10"])
async def test_an_impossible_amount_is_never_sent(inter: InterClient, sandbox: Sandbox, amount: str) -> None:
    with pytest.raises(ValueError, match="centavos"):
        await create(inter, amount)
    assert await sandbox.requests() == []


async def test_a_charge_needs_a_lifetime(inter: InterClient) -> None:
    with pytest.raises(ValueError, match="second"):
        await inter.create_charge(TXID, Decimal(1), timedelta(0), "")


@pytest.mark.parametrize("txid", ["short", f"{TXID}\n", f"../{TXID}", "a" * 36])
async def test_a_malformed_txid_is_never_sent(inter: InterClient, sandbox: Sandbox, txid: str) -> None:
    with pytest.raises(ValueError, match="txid"):
        await inter.get_charge(txid)
    assert await sandbox.requests() == []


async def test_loopback_skips_the_environments_proxy(
    connect: Connect, sandbox: Sandbox, scripted: ScriptedBank, monkeypatch: pytest.MonkeyPatch
) -> None:
    for name in ("http_proxy", "all_proxy"):
        monkeypatch.setenv(name, scripted.url)
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    assert await create(connect(sandbox.url))


async def test_in_a_rush_a_charge_waits_for_the_bank_s_limit(inter, sandbox, clock) -> None:
    for number in range(CHARGES_A_MINUTE):
        await inter.create_charge(f"{number:032}", Decimal(1), LIFETIME, "x")
    clock.advance(timedelta(seconds=59.5))
    waiting = asyncio.create_task(create(inter))
    await asyncio.sleep(0)
    assert len(await sandbox.requests("PUT")) == CHARGES_A_MINUTE
    clock.advance(timedelta(seconds=1))
    assert (await waiting).txid == TXID
