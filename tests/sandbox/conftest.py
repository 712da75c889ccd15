from __future__ import annotations

from collections.abc import AsyncIterator

import httpx
import pytest

from balcao.clock import FixedClock
from tests.support.bank import sign_in
from tests.support.inter import NOW
from tests.support.sandbox import Sandbox, running_sandbox


@pytest.fixture
def clock() -> FixedClock:
    return FixedClock(NOW)


@pytest.fixture
async def sandbox(clock: FixedClock) -> AsyncIterator[Sandbox]:
    async with running_sandbox(clock) as running:
        yield running


@pytest.fixture
async def bank(sandbox: Sandbox) -> httpx.AsyncClient:
    return await sign_in(sandbox)
