"""One draft for an accepted cart, whatever befalls the call."""

import asyncio
from datetime import timedelta

import pytest

from balcao.errors import ServiceUnavailable
from balcao.services.nuvemshop import MissingScope
from balcao.skills.store.cart import Line, Terms
from balcao.skills.store.checkouts import Checkouts
from balcao.storage.database import Database

TERMS = Terms(
    lines=[Line(product=501, variant=501004, name="Tênis Trilha Preto (42)", quantity=2, price="249.90")],
    name="Bia de Sá",
    email="bia@caixademo.com.br",
    phone=None,
)


@pytest.fixture
def checkouts(tmp_path, database_url, client, clock, say):
    database = Database(tmp_path / "balcao.db", database_url)
    yield Checkouts(database, lambda: client, clock, say)
    database.engine.dispose()


async def made(sandbox):
    return [call for call in await sandbox.requests("POST", "/draft_orders") if call["status"] == 201]


async def test_two_runs_for_one_yes_make_one_draft(checkouts, sandbox):
    await asyncio.gather(*(checkouts.send("bia", TERMS) for _ in range(2)), return_exceptions=True)
    checkout, draft = await checkouts.send("bia", TERMS)
    assert (len(await made(sandbox)), draft.total, checkout.status) == (1, TERMS.total, "created")


async def test_a_draft_that_could_not_be_looked_for_is_found_on_the_next_yes(checkouts, sandbox):
    await sandbox.fault("lost_reply", service="nuvemshop")
    with pytest.raises(ServiceUnavailable):
        await checkouts.send("bia", TERMS)
    assert [each.status for each in checkouts.of("bia")] == ["unknown"]
    await sandbox.heal()
    _, draft = await checkouts.send("bia", TERMS)
    assert [call["response"]["id"] for call in await made(sandbox)] == [draft.id]


async def test_one_that_may_still_be_on_its_way_is_not_sent_again(checkouts, sandbox, clock):
    await sandbox.fault("down", service="nuvemshop")
    with pytest.raises(ServiceUnavailable):
        await checkouts.send("bia", TERMS)
    await sandbox.heal()
    with pytest.raises(ServiceUnavailable, match="não se sabe"):
        await checkouts.send("bia", TERMS)
    clock.advance(timedelta(minutes=3))
    await checkouts.send("bia", TERMS)
    assert len(await made(sandbox)) == 1


async def test_a_draft_that_became_an_order_is_neither_deleted_nor_sent_again(checkouts, sandbox, client):
    checkout, first = await checkouts.send("bia", TERMS)
    await client._write("POST", f"/draft_orders/{first.id}/confirm")
    assert not await checkouts.withdraw(checkout)
    _, second = await checkouts.send("bia", TERMS)
    assert second.id != first.id
    assert await sandbox.requests("DELETE", "/draft_orders") == []


async def test_a_missing_scope_is_known_as_such(checkouts, sandbox):
    await sandbox.fault("no_draft_scope", service="nuvemshop")
    with pytest.raises(MissingScope):
        await checkouts.send("bia", TERMS)
    assert [each.status for each in checkouts.of("bia")] == ["failed"]
