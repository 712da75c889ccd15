"""The client against each of the sandbox's faults."""

from __future__ import annotations

import pytest

from balcao.brazil.pix import InvalidPixCode, verified_code
from balcao.clock import FixedClock
from balcao.errors import ServiceUnavailable
from balcao.services.inter import Exchange, InterClient, client
from tests.support.inter import TXID, Connect, create
from tests.support.sandbox import Sandbox, running_sandbox


def steps(audit: list[Exchange]) -> list[tuple[str, int | None]]:
    return [(exchange.method, exchange.status) for exchange in audit]


async def test_a_lost_put_is_found_not_repeated(inter: InterClient, sandbox: Sandbox, audit: list[Exchange]) -> None:
    await sandbox.fault("lost_reply", method="PUT")
    charge = await create(inter)
    [put] = await sandbox.requests("PUT")
    assert charge.code == put["response"]["pixCopiaECola"]
    assert steps(audit) == [("PUT", None), ("GET", 200)]
    assert audit[0].body.endswith("Error")


async def test_a_lost_patch_is_checked(inter: InterClient, sandbox: Sandbox) -> None:
    await create(inter)
    await sandbox.fault("lost_reply", method="PATCH")
    charge = await inter.remove_charge(TXID)
    assert charge
    assert charge.is_removed


@pytest.mark.parametrize(
    ("mode", "where", "expected"),
    [
        ("down", {"method": "PUT"}, [("PUT", 503), ("GET", 404), ("PUT", 503), ("GET", 404)]),
        ("down", {"path": "/cob/"}, [("PUT", 503), ("GET", 503), ("GET", 503)]),
        ("throttle", {"method": "PUT"}, [("PUT", 429), ("GET", 404)]),
        ("throttle", {"path": "/cob/"}, [("PUT", 429), ("GET", 429)]),
        ("lost_reply", {"path": "/cob/"}, [("PUT", None), ("GET", None), ("GET", None)]),
        ("down", {}, []),
        ("lost_reply", {}, []),
    ],
)
async def test_creating_fails_honestly_then_recovers(
    inter: InterClient,
    sandbox: Sandbox,
    audit: list[Exchange],
    mode: str,
    where: dict[str, str],
    expected: object,
) -> None:
    await sandbox.fault(mode, **where)
    with pytest.raises(ServiceUnavailable) as failure:
        await create(inter)
    assert (failure.value.service, steps(audit)) == ("inter", expected)
    await sandbox.heal()
    assert (await create(inter)).is_active


@pytest.mark.parametrize("mode", ["down", "throttle"])
async def test_a_failed_removal_does_not_pass_for_done(inter: InterClient, sandbox: Sandbox, mode: str) -> None:
    await create(inter)
    await sandbox.fault(mode, method="PATCH")
    with pytest.raises(ServiceUnavailable):
        await inter.remove_charge(TXID)


async def test_each_call_to_a_hanging_bank_times_out(connect: Connect, sandbox: Sandbox, audit: list[Exchange]) -> None:
    await sandbox.fault("hang", path="/cob/")
    with pytest.raises(ServiceUnavailable, match="não respondeu a tempo"):
        await create(connect(sandbox.url, timeout_seconds=0.6))
    assert [(each.method, each.body) for each in audit] == [("PUT", "Timeout"), ("GET", "Timeout")]


async def test_the_whole_operation_has_a_deadline(
    inter: InterClient, sandbox: Sandbox, audit: list[Exchange], monkeypatch: pytest.MonkeyPatch
) -> None:
    await inter.get_charge(TXID)
    await sandbox.fault("hang")
    monkeypatch.setattr(client, "OPERATION_SECONDS", 0.2)
    with pytest.raises(ServiceUnavailable, match="não respondeu a tempo"):
        await create(inter)
    assert (audit[-1].method, audit[-1].body) == ("PUT", "Cancelled")


async def test_a_bank_that_stopped_is_unavailable(connect: Connect, clock: FixedClock) -> None:
    async with running_sandbox(clock) as sandbox:
        inter = connect(sandbox.url)
        await create(inter)
    with pytest.raises(ServiceUnavailable, match="a conexão falhou"):
        await inter.get_charge(TXID)


async def test_a_cut_code_is_rebuilt_exactly(inter: InterClient, sandbox: Sandbox) -> None:
    await sandbox.fault("cut_code")
    cut = await create(inter)
    await sandbox.heal()
    assert (cut.code or "").startswith("/spi/")
    assert verified_code(cut.code or "", cut.location) == (await create(inter)).code


@pytest.mark.parametrize("modes", [["garbled_code"], ["garbled_code", "cut_code"]])
async def test_a_garbled_code_never_verifies(inter: InterClient, sandbox: Sandbox, modes: list[str]) -> None:
    for mode in modes:
        await sandbox.fault(mode)
    for charge in (await create(inter), await inter.get_charge(TXID), await inter.remove_charge(TXID)):
        assert charge
        with pytest.raises(InvalidPixCode, match="CRC"):
            verified_code(charge.code or "", charge.location)
