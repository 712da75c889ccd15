"""One token for all workers."""

import asyncio
import os
from datetime import timedelta

import pytest

from balcao.errors import ServiceError, ServiceRefused
from tests.support.inter import TXID, ScriptedBank
from tests.support.sandbox import serving


async def test_one_worker_asks_for_each_token_and_for_each_renewal(workers, clock):
    banks, erps = [workers.inter() for _ in range(3)], [workers.egestor() for _ in range(3)]
    for grants in (2, 4):
        await asyncio.gather(*(bank.get_charge(TXID) for bank in banks * 2), *(erp.page(1) for erp in erps * 2))
        assert await workers.statuses("/oauth/") == [200] * grants
        clock.advance(timedelta(hours=1))


async def test_a_late_refusal_does_not_cost_the_token_that_replaced_it(workers):
    scripted = ScriptedBank(replies=[(404, ""), (404, ""), (401, ""), (404, ""), (401, ""), (404, "")])
    async with serving(scripted.app()) as url:
        banks = [workers.inter(base_url=f"{url}/inter") for _ in range(2)]
        for bank in banks:
            await bank.get_charge(TXID)
        scripted.grant = scripted.grant.replace("scripted-token", "second")
        for bank in banks:
            await bank.get_charge(TXID)
    assert (scripted.grants, scripted.calls[-1].headers["Authorization"]) == (2, "Bearer second")


async def test_a_renewer_that_died_does_not_block_the_others(workers):
    bank = workers.inter()
    workers.redis.set(bank._tokens.account.key("renewer"), "dead", px=300)
    assert await bank.get_charge(TXID) is None
    assert await workers.statuses("/oauth/") == [200]


async def test_a_failing_bank_gets_five_token_calls_a_minute_from_all(workers):
    await workers.sandbox.fault("down")
    for bank in [workers.inter() for _ in range(3)] * 3:
        with pytest.raises(ServiceError):
            await bank.get_charge(TXID)
    assert len(await workers.statuses("/oauth/")) == 5


async def test_redis_holds_nothing_that_opens_an_account(workers):
    bank, erp = workers.inter(), workers.egestor()
    await asyncio.gather(bank.get_charge(TXID), erp.page(1))
    held = b" ".join(key + workers.redis.get(key) for key in workers.redis.keys("*")).decode()
    keys = [os.environ[name] for name in ("INTER_CLIENT_ID", "INTER_CLIENT_SECRET", "EGESTOR_PERSONAL_TOKEN")]
    assert held.count(":token") == 2
    assert not any(secret in held for secret in (await bank._tokens.current(), erp._token.value, *keys))
    assert all(workers.redis.ttl(key) > 0 for key in workers.redis.keys("*"))
    for stranger in (workers.inter(client_secret="another"), workers.inter(client_id="another")):
        with pytest.raises(ServiceRefused):
            await stranger.get_charge(TXID)


async def test_the_token_outlasts_a_crash_of_redis(workers):
    first = workers.inter()
    await first.get_charge(TXID)
    workers.server.crash()
    await first.get_charge(TXID)
    workers.server.start()
    await workers.beat()
    await workers.inter().get_charge(TXID)
    assert await workers.statuses() == [200, 404, 404, 404]
