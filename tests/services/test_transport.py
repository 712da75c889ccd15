import asyncio
import random
from contextlib import suppress

import pytest
from aiohttp import web

from balcao.services.transport import Reply, connect, persistently, send
from tests.support.sandbox import serving


async def test_calls_that_are_given_up_at_any_moment_do_not_use_up_the_connections():
    async def answer(_request):
        await asyncio.sleep(0.002)
        return web.Response(text="ok")

    async def give_up_after(seconds):
        with suppress(asyncio.TimeoutError):
            await asyncio.wait_for(send(http, http.build_request("GET", "/")), seconds)

    def in_use():
        return sum(not (each.is_idle() or each.is_closed()) for each in http._transport._pool.connections)

    server, dice = web.Application(), random.Random(0)
    server.router.add_get("/", answer)
    async with serving(server) as url, connect(url, 10) as http:
        for _ in range(4):
            await asyncio.gather(*(give_up_after(dice.uniform(0, 0.15)) for _ in range(130)))
        assert (await send(http, http.build_request("GET", "/"))).status == 200
        for _ in range(100):  # a call that was given up still runs to its end
            if in_use() < 3:
                break
            await asyncio.sleep(0.2)
        assert in_use() < 3


@pytest.mark.parametrize(
    ("replies", "calls"),
    [([503, 429, 200], 3), ([None, 200], 2), ([503, 503, 503], 3), ([404], 1), ([200], 1)],
)
async def test_a_read_is_tried_again_only_while_the_fault_may_pass(replies, calls):
    made = []

    async def read():
        made.append(Reply(replies[len(made)], ""))
        return made[-1]

    assert (await persistently(read)).status == replies[-1]
    assert len(made) == calls
