"""The schedule of tries, on a clock that only sleeping and failing move."""

from datetime import timedelta
from types import SimpleNamespace

import pytest

from balcao.errors import Postponed, ServiceError, ServiceRefused, ServiceUnavailable
from balcao.services import retry

pytestmark = pytest.mark.patient
DOWN = ServiceUnavailable("loja", "está fora do ar")


@pytest.fixture
def tries(monkeypatch):
    """Gives the second at which each try began, and whether the last one worked."""
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)

    async def sleep(seconds):
        clock.now += seconds

    monkeypatch.setattr(retry, "time", clock)
    monkeypatch.setattr(retry, "asyncio", SimpleNamespace(sleep=sleep))

    async def run(error, fails_after=0, is_back_at=float("inf")):
        starts = []

        async def attempt():
            starts.append(clock.now)
            if clock.now < is_back_at:
                await sleep(fails_after)
                raise error

        try:
            await retry.with_retries(attempt)
        except ServiceError:
            return starts, False
        return starts, True

    return run


async def test_a_service_that_fails_at_once_is_given_up_on_after_five_seconds(tries):
    assert await tries(DOWN) == ([0, 0.5, 1.5, 3, 5], False)


async def test_a_silent_one_is_tried_again_without_a_pause_and_not_for_ever(tries):
    assert await tries(DOWN, fails_after=4) == ([0, 4, 8, 12], False)


async def test_the_first_try_that_works_is_the_last(tries):
    assert await tries(DOWN, is_back_at=1) == ([0, 0.5, 1.5], True)


async def test_a_refusal_is_final(tries):
    assert await tries(ServiceRefused("loja", "recusou")) == ([0], False)


@pytest.mark.parametrize(("wait", "soonest", "starts"), [(10, None, [0, 10]), (60, None, [0]), (60, 5, [0, 5, 10])])
async def test_a_pause_that_the_service_asks_for_is_kept(tries, wait, soonest, starts):
    error = Postponed("loja", "chamadas demais", timedelta(seconds=wait), soonest and timedelta(seconds=soonest))
    assert await tries(error) == (starts, False)
