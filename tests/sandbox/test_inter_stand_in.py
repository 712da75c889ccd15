from __future__ import annotations

from datetime import timedelta
from typing import Any

import pytest
from httpx import AsyncClient

from balcao.clock import FixedClock
from balcao.sandbox.inter.codes import code_for, location_for
from tests.support.bank import COB, REMOVAL, TERMS, WEBHOOK, ask_token, sign_in
from tests.support.sandbox import Sandbox


def test_the_code_has_the_production_layout() -> None:
    code = code_for(location_for("0123456789abcdef" * 2), "49.90")
    assert code.startswith("00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/")
    assert code.endswith("5901*6009SAO_PAULO61080100100062070503***6304BEE8")


@pytest.mark.parametrize(
    ("changes", "status"),
    [
        ({"client_secret": "x"}, 401),
        ({"scope": "cobv.write"}, 401),
        ({"scope": ""}, 400),
        ({"grant_type": "x"}, 400),
    ],
)
async def test_a_bad_token_request_is_refused(sandbox: Sandbox, changes: dict[str, str], status: int) -> None:
    assert (await ask_token(sandbox, **changes)).status_code == status


async def test_five_tokens_a_minute(sandbox: Sandbox, clock: FixedClock) -> None:
    assert [(await ask_token(sandbox)).status_code for _ in range(6)] == [200] * 5 + [429]
    clock.advance(timedelta(minutes=1))
    assert (await ask_token(sandbox)).status_code == 200


async def test_a_call_needs_a_live_token_with_its_scope(sandbox: Sandbox, clock: FixedClock) -> None:
    assert (await sandbox.http.get(COB)).status_code == 401
    bank = await sign_in(sandbox, "cob.read")
    assert (await bank.get(COB)).status_code == 404
    assert (await bank.put(COB, json=TERMS)).status_code == 403
    clock.advance(timedelta(hours=1))
    assert (await bank.get(COB)).status_code == 401


@pytest.mark.parametrize(("path", "limit"), [(COB, 120), (WEBHOOK, 10)])
async def test_each_endpoint_has_its_own_limit(bank: AsyncClient, path: str, limit: int) -> None:
    assert [(await bank.get(path)).status_code for _ in range(limit + 1)] == [404] * limit + [429]
    assert (await bank.put(COB, json=TERMS)).status_code == 201


@pytest.mark.parametrize(
    ("changes", "where"),
    [
        ({"valor": {"original": 49.95}}, "valor.original"),
        ({"valor": {"original": "0.00"}}, "valor.original"),
        ({"valor": {"original": "49.901"}}, "valor.original"),
        ({"calendario": None}, "calendario"),
        ({"calendario": {"expiracao": 0}}, "calendario.expiracao"),
        ({"chave": "outra@chave.example"}, "chave"),
        ({"solicitacaoPagador": "x" * 141}, "solicitacaoPagador"),
        ({"devedor": {"nome": "Ana"}}, "devedor"),
        ({"infoAdicionais": [{"nome": "", "valor": "x"}]}, "infoAdicionais.0.nome"),
    ],
)
async def test_invalid_terms_name_the_field(bank: AsyncClient, changes: dict[str, Any], where: str) -> None:
    response = await bank.put(COB, json={**TERMS, **changes})
    assert response.headers["content-type"].startswith("application/problem+json")
    assert response.json()["type"].endswith("/CobOperacaoInvalida")
    assert [violation["propriedade"] for violation in response.json()["violacoes"]] == [f"cob.{where}"]
    assert (response.status_code, (await bank.get(COB)).status_code) == (400, 404)


@pytest.mark.parametrize("body", [b"", b"{", b"[1]", b"null", b"\xff"])
async def test_a_malformed_body_is_a_400(bank: AsyncClient, body: bytes) -> None:
    await bank.put(COB, json=TERMS)
    assert [(await bank.request(method, COB, content=body)).status_code for method in ("PUT", "PATCH")] == [
        400,
        400,
    ]


async def test_a_short_txid_is_a_400(bank: AsyncClient) -> None:
    assert (await bank.put(COB[:-7], json=TERMS)).status_code == 400


async def test_a_repeated_put_revises_only_when_something_changed(bank: AsyncClient) -> None:
    first = (await bank.put(COB, json=TERMS)).json()
    assert (await bank.put(COB, json=TERMS)).json() == first
    revised = (await bank.put(COB, json={**TERMS, "valor": {"original": "1.00"}})).json()
    assert (revised["revisao"], revised["valor"]["original"], revised["location"]) == (
        1,
        "1.00",
        first["location"],
    )


async def test_a_patch_changes_only_what_it_names(bank: AsyncClient) -> None:
    await bank.put(COB, json=TERMS)
    revised = (await bank.patch(COB, json={"solicitacaoPagador": "Oi"})).json()
    assert (revised["revisao"], revised["solicitacaoPagador"], revised["valor"]["original"]) == (
        1,
        "Oi",
        "49.90",
    )


async def test_removal_stands_alone_and_is_final(bank: AsyncClient) -> None:
    await bank.put(COB, json=TERMS)
    assert (await bank.patch(COB, json={**REMOVAL, **TERMS})).status_code == 400
    assert (await bank.patch(COB, json=REMOVAL)).json()["status"] == REMOVAL["status"]
    assert (await bank.patch(COB, json=REMOVAL)).status_code == 400
    assert (await bank.put(COB, json=TERMS)).status_code == 400


async def test_a_webhook_is_registered_read_and_deleted(bank: AsyncClient) -> None:
    hook = {"webhookUrl": "https://loja.example/pix"}
    assert (await bank.put(WEBHOOK, json={"webhookUrl": "http://loja.example"})).status_code == 400
    assert (await bank.put(f"{WEBHOOK}x", json=hook)).status_code == 400
    assert (await bank.put(WEBHOOK, json=hook)).status_code == 204
    assert (await bank.get(WEBHOOK)).json()["webhookUrl"] == hook["webhookUrl"]
    assert [(await bank.delete(WEBHOOK)).status_code for _ in range(2)] == [204, 404]
