import asyncio
import subprocess
import sys
import threading

import pytest

from balcao.storage.claims import Claims
from balcao.storage.database import Database
from balcao.storage.off_loop import to_thread_uncancelled
from tests.support.demo import ROOT

LAPSE, PATIENCE = 1.0, 30
HOLDER = """
import asyncio, pathlib, sys
from balcao.storage.claims import Claims
from balcao.storage.database import Database

async def job():
    print("leading", flush=True)
    await asyncio.Event().wait()

asyncio.run(Claims(Database(pathlib.Path(sys.argv[1]), sys.argv[2]), float(sys.argv[3])).lead("job", job))
"""


@pytest.fixture
def database(tmp_path, postgres_url):
    return Database(tmp_path / "balcao.db", postgres_url)


async def is_free(claims, name="job"):
    async with claims.trying(name) as is_ours:
        return is_ours


async def test_in_one_worker_a_claim_is_one_tasks_at_a_time(app):
    async with app.claims.trying("job") as is_ours:
        assert [is_ours, await is_free(app.claims), await is_free(app.claims, "another")] == [True, False, True]
    assert await is_free(app.claims)


async def test_workers_take_turns(database):
    inside, most = set(), []

    async def work(claims):
        for _ in range(10):
            async with claims.waiting("job", 0.001):
                inside.add(claims)
                await asyncio.sleep(0.002)
                most.append(len(inside))
                inside.remove(claims)

    workers = [asyncio.to_thread(asyncio.run, work(Claims(database))) for _ in range(3)]
    await asyncio.gather(*workers)
    assert most == [1] * 30


async def test_a_job_stays_with_its_leader_and_moves_when_that_one_is_killed(database, postgres_url):
    arguments = [sys.executable, "-c", HOLDER, database.file, postgres_url, str(LAPSE)]
    leader = await asyncio.create_subprocess_exec(*arguments, cwd=ROOT, stdout=subprocess.PIPE)
    is_leading = asyncio.Event()

    async def job():
        is_leading.set()
        await asyncio.Event().wait()

    try:
        assert await asyncio.wait_for(leader.stdout.readline(), PATIENCE) == b"leading\n"
        follower = asyncio.create_task(Claims(database, 2 * LAPSE).lead("job", job))
        await asyncio.sleep(3 * LAPSE)
        assert not is_leading.is_set()
    finally:
        leader.kill()
        await leader.wait()
    await asyncio.wait_for(is_leading.wait(), PATIENCE)
    follower.cancel()


async def test_a_claim_outlives_an_outage_longer_than_its_lapse(database, postgres):
    holder, other = Claims(database, LAPSE), Claims(database, 3 * LAPSE)
    async with holder.trying("job"):
        postgres.crash()
        try:
            await asyncio.sleep(3 * LAPSE)
        finally:
            postgres.start()
        assert not await is_free(other)
        await asyncio.sleep(3 * LAPSE)
        assert not await is_free(other)
    assert await is_free(other)


async def test_a_claim_outlives_a_freeze_longer_than_its_lapse(database, postgres):
    holder, other = Claims(database, PATIENCE), Claims(database, LAPSE)  # the holder is slow to renew
    async with holder.trying("job"):
        assert not await is_free(other)
        with postgres.frozen():
            waiting = asyncio.create_task(is_free(other))
            await asyncio.sleep(1.5 * LAPSE)
        assert [await waiting, await is_free(other)] == [False, False]


async def test_a_holder_that_lost_its_claim_is_cancelled_and_leaves_it_alone(database):
    holder, impatient, is_held = Claims(database, LAPSE), Claims(database, LAPSE / 10), asyncio.Event()

    async def hold():
        async with holder.trying("job"):
            is_held.set()
            await asyncio.Event().wait()

    task = asyncio.create_task(hold())
    await is_held.wait()
    async with impatient.waiting("job"):
        await asyncio.wait([task], timeout=PATIENCE)
        assert task.cancelled()
        assert not await is_free(Claims(database))


async def test_a_cancelled_holder_keeps_its_claim_until_its_thread_has_written(database):
    holder, other, has_begun, may_end = Claims(database), Claims(database), threading.Event(), threading.Event()

    async def hold():
        async with holder.trying("job"):
            await to_thread_uncancelled(lambda: (has_begun.set(), may_end.wait(PATIENCE)))

    task = asyncio.create_task(hold())
    await asyncio.to_thread(has_begun.wait, PATIENCE)
    for _ in range(2):
        task.cancel()
        assert [await is_free(other), await is_free(holder)] == [False, False]
    may_end.set()
    await asyncio.wait([task], timeout=PATIENCE)
    assert task.cancelled()
    assert await is_free(other)


async def test_a_task_that_is_cancelled_as_it_takes_a_claim_leaves_it_free(database):
    task = asyncio.create_task(is_free(Claims(database)))
    await asyncio.sleep(0)
    task.cancel()
    await asyncio.wait([task], timeout=PATIENCE)
    assert task.cancelled()
    assert await is_free(Claims(database))
