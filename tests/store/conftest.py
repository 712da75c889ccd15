"""The stand-in over HTTP, with the demo's store or with a test's own."""

from contextlib import AsyncExitStack

import pytest
from aiohttp import web

from balcao.clock import FixedClock
from balcao.sandbox import nuvemshop
from balcao.services.nuvemshop import NuvemshopClient, NuvemshopSettings
from balcao.wording import Wording
from tests.support.demo import ROOT, WEDNESDAY
from tests.support.sandbox import running_sandbox, serving


@pytest.fixture
def clock():
    return FixedClock(WEDNESDAY)


@pytest.fixture(scope="session")
def say():
    return Wording.load(ROOT / "domain.yml")


@pytest.fixture
async def stack():
    async with AsyncExitStack() as opened:
        yield opened


@pytest.fixture
def connect(stack):
    def connect_to(url, **overrides):
        values = {name.removeprefix("NUVEMSHOP_").lower(): value for name, value in nuvemshop.environment(url).items()}
        client = NuvemshopClient(NuvemshopSettings(**values | overrides))
        stack.push_async_callback(client.aclose)
        return client

    return connect_to


@pytest.fixture
async def sandbox(stack, clock):
    return await stack.enter_async_context(running_sandbox(clock))


@pytest.fixture
def client(connect, sandbox):
    return connect(f"{sandbox.url}/nuvemshop")


@pytest.fixture
def serve(stack, connect):
    async def client_of(routes, **settings):
        app = web.Application()
        app.add_routes(routes)
        return connect(await stack.enter_async_context(serving(app)), **settings)

    return client_of


@pytest.fixture
def shop(serve, clock):
    """A client of a store with these lists, which a test may go on changing."""
    return lambda products=None, orders=None: serve(nuvemshop.stand_in(clock, products, orders))
