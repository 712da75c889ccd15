"""Workers as clients with their own links to PostgreSQL and to a Redis that a test may crash."""

from contextlib import AsyncExitStack

import pytest
from redis import Redis

from balcao.clock import FixedClock
from balcao.sandbox.app import environment
from balcao.services.egestor import EGestorClient, EGestorSettings
from balcao.services.inter import InterClient
from balcao.services.sharing import Shared
from balcao.storage.call_counts import CallCounts
from balcao.storage.database import Database
from benchmarks import servers
from tests.support.demo import WEDNESDAY
from tests.support.sandbox import running_sandbox


class Workers:
    def __init__(self, server, database, sandbox, clock, stack):
        self.database = database
        self.server, self.sandbox, self.clock, self.stack, self.links = server, sandbox, clock, stack, []
        self.redis = stack.enter_context(Redis.from_url(server.url))

    def closing(self, client):
        self.stack.push_async_callback(client.aclose)
        return client

    def link(self, beat_seconds=3600):
        self.links.append(self.closing(Shared(self.server.url, CallCounts(self.database), beat_seconds)))
        return self.links[-1]

    def inter(self, **settings):
        return self.closing(
            InterClient(self.sandbox.inter_settings(**settings), self.clock, lambda _: None, self.link())
        )

    def egestor(self):
        return self.closing(EGestorClient(EGestorSettings.load(), self.clock, self.link()))

    async def beat(self):
        for link in self.links * 2:
            await link.beat()

    async def statuses(self, path=""):
        return [call["status"] for call in await self.sandbox.requests(path=path)]


@pytest.fixture
def clock():
    return FixedClock(WEDNESDAY)


@pytest.fixture
async def workers(redis, postgres_url, tmp_path, clock, monkeypatch):
    """`redis` only skips the test where there is none to start."""
    monkeypatch.setattr("balcao.services.sharing.link.TIMEOUT_SECONDS", 2)  # for a busy machine
    async with AsyncExitStack() as stack:
        server = stack.enter_context(servers.Redis())
        sandbox = await stack.enter_async_context(running_sandbox(clock))
        for name, value in environment(sandbox.url).items():
            monkeypatch.setenv(name, value)
        database = Database(tmp_path / "balcao.db", postgres_url)
        stack.callback(database.engine.dispose)
        yield Workers(server, database, sandbox, clock, stack)
