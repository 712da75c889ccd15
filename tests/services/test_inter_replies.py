"""Replies and callbacks that the contract allows, or that a broken bank might send."""

from __future__ import annotations

from datetime import timedelta
from decimal import Decimal

import pytest

from balcao.errors import ServiceError, ServiceRefused, ServiceUnavailable
from balcao.services.inter import callback_txids
from tests.support.inter import NOW, TXID, Connect, ScriptedBank, charge_body, create

PIX = {"endToEndId": "E" * 32, "txid": TXID, "valor": "60.00", "horario": "2027-03-10T18:01:00.000Z"}
UNREADABLE = {
    "empty": "",
    "html": "<html>",
    "a list": "[]",
    "another charge": charge_body(txid="b" * 32),
    "an unknown status": charge_body(status="NOVA"),
    "no amount": charge_body(valor={}),
    "not a number": charge_body(valor={"original": "NaN"}),
    "no time zone": charge_body(calendario={"criacao": "2027-03-10T18:00:00"}),
    "an endless life": charge_body(calendario={"criacao": "2027-03-10T18:00:00Z", "expiracao": 10**20}),
    "half a payment": charge_body(pix=[{"endToEndId": "E" * 32}]),
}


@pytest.mark.parametrize("body", UNREADABLE.values(), ids=list(UNREADABLE))
async def test_an_unreadable_charge_is_a_failure(connect: Connect, scripted: ScriptedBank, body: str) -> None:
    scripted.replies = [(200, body)]
    with pytest.raises(ServiceUnavailable, match="ilegível"):
        await connect(scripted.url).get_charge(TXID)


@pytest.mark.parametrize(
    ("status", "body", "kind", "problem"),
    [
        (302, "", ServiceRefused, "HTTP 302"),
        (400, "", ServiceRefused, "certificado"),
        (400, '{"title": "x", "timestamp": "y"}', ServiceRefused, "dados"),
        (403, "", ServiceRefused, "permissão"),
        (406, "", ServiceRefused, "endereço IP"),
        (429, "", ServiceUnavailable, "chamadas demais"),
        (502, "<html>", ServiceUnavailable, "fora do ar"),
    ],
)
async def test_each_status_names_its_cause(
    connect: Connect, scripted: ScriptedBank, status: int, body: str, kind: type[ServiceError], problem: str
) -> None:
    scripted.replies = [(status, body)]
    inter = connect(scripted.url)
    for operation in (create, lambda bank: bank.get_charge(TXID), lambda bank: bank.remove_charge(TXID)):
        with pytest.raises(kind, match=problem):
            await operation(inter)


@pytest.mark.parametrize("first", [(503, ""), (201, "")])
async def test_a_put_that_left_nothing_is_repeated(
    connect: Connect, scripted: ScriptedBank, first: tuple[int, str]
) -> None:
    scripted.replies = [first, (404, ""), (201, charge_body())]
    assert await create(connect(scripted.url))
    assert scripted.methods == ["PUT", "GET", "PUT"]


async def test_a_write_in_doubt_is_not_reported_as_refused(connect: Connect, scripted: ScriptedBank) -> None:
    scripted.replies = [(504, ""), (403, "")]
    with pytest.raises(ServiceUnavailable):
        await create(connect(scripted.url))


async def test_optional_fields_may_be_absent(connect: Connect, scripted: ScriptedBank) -> None:
    scripted.replies = [(201, charge_body(calendario={"criacao": NOW.isoformat()}, loc={"location": "x"}))]
    charge = await create(connect(scripted.url, account="12345"))
    assert (charge.code, charge.location, charge.expires_at) == (None, "x", NOW + timedelta(days=1))
    assert scripted.calls[0].headers["x-conta-corrente"] == "12345"


@pytest.mark.parametrize("status", ["CONCLUIDA", "ATIVA", "REMOVIDA_PELO_PSP"])
async def test_money_counts_once_whatever_the_status(connect: Connect, scripted: ScriptedBank, status: str) -> None:
    scripted.replies = [(200, charge_body(status=status, pix=[PIX, PIX]))]
    charge = await connect(scripted.url).get_charge(TXID)
    assert charge
    assert (charge.is_paid, charge.is_active, charge.is_removed, charge.amount_paid) == (
        True,
        False,
        False,
        Decimal(60),
    )


@pytest.mark.parametrize(
    ("body", "txids"),
    [
        ({"pix": [PIX]}, [TXID]),
        ([{**PIX, "devolucoes": {"id": "1"}}], [TXID]),
        ({"pix": [PIX, {"txid": "b" * 26}, PIX]}, [TXID, "b" * 26]),
        ({"pix": [{}, {"txid": None}, {"txid": 7}, {"txid": "static"}, {"txid": f"{TXID}\n"}]}, []),
        ({"pix": []}, []),
    ],
)
def test_a_callback_gives_its_valid_txids(body: object, txids: list[str]) -> None:
    assert callback_txids(body) == txids


@pytest.mark.parametrize("body", [None, "pix", 3, {}, {"pix": PIX}, {"pix": [TXID]}, [[PIX]], PIX])
def test_anything_else_is_not_a_callback(body: object) -> None:
    with pytest.raises(ValueError, match="callback"):
        callback_txids(body)
