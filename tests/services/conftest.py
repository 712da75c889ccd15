from __future__ import annotations

import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from typing import Any

import pytest

from balcao.clock import FixedClock
from balcao.services.inter import Exchange, InterClient
from tests.support.inter import NOW, Connect, ScriptedBank
from tests.support.sandbox import Sandbox, inter_settings, running_sandbox, serving


@pytest.fixture(autouse=True)
def _no_inter_variables(monkeypatch: pytest.MonkeyPatch) -> None:
    for name in [name for name in os.environ if name.upper().startswith("INTER_")]:
        monkeypatch.delenv(name)


@pytest.fixture
def clock() -> FixedClock:
    return FixedClock(NOW)


@pytest.fixture
def audit() -> list[Exchange]:
    return []


@pytest.fixture
async def sandbox(clock: FixedClock) -> AsyncIterator[Sandbox]:
    async with running_sandbox(clock) as running:
        yield running


@pytest.fixture
async def scripted() -> AsyncIterator[ScriptedBank]:
    bank = ScriptedBank()
    async with serving(bank.app()) as bank.url:
        yield bank


@pytest.fixture
async def connect(clock: FixedClock, audit: list[Exchange]) -> AsyncIterator[Connect]:
    async with AsyncExitStack() as clients:

        def connect_to(url: str, **settings: Any) -> InterClient:
            client = InterClient(inter_settings(url, **settings), clock, audit.append)
            clients.push_async_callback(client.aclose)
            return client

        yield connect_to


@pytest.fixture
def inter(connect: Connect, sandbox: Sandbox) -> InterClient:
    return connect(sandbox.url)
