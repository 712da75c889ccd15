from datetime import timedelta

import pytest

from tests.support.bank import COB, TERMS, sign_in
from tests.support.inter import TXID


@pytest.fixture
async def refunds(sandbox):
    http = await sign_in(sandbox, "cob.write pix.read pix.write")
    await http.put(COB, json=TERMS)
    return f"/inter/pix/v2/pix/{(await sandbox.pay(TXID)).json()['endToEndId']}/devolucao"


async def test_a_refund_is_pending_at_first(sandbox, clock, refunds):
    begun = await sandbox.http.put(f"{refunds}/a1", json={"valor": "40.00"})
    assert (begun.status_code, begun.json()["status"]) == (201, "EM_PROCESSAMENTO")
    clock.advance(timedelta(seconds=5))
    assert (await sandbox.http.get(f"{refunds}/a1")).json()["status"] == "DEVOLVIDO"
    assert (await sandbox.http.get(f"{refunds}/a2")).status_code == 404


async def test_what_the_standard_refuses(sandbox, refunds):
    await sandbox.http.put(f"{refunds}/a1", json={"valor": "40.00"})
    for name, amount in (
        ("a1", "1.00"),
        ("a2", "9.91"),
        ("a2", 1.5),
        ("a2", "0.00"),
        ("a-2", "1.00"),
        ("a" * 36, "1.00"),
    ):
        assert (await sandbox.http.put(f"{refunds}/{name}", json={"valor": amount})).status_code == 400
    await sign_in(sandbox)
    assert (await sandbox.http.put(f"{refunds}/a2", json={"valor": "9.90"})).status_code == 403
