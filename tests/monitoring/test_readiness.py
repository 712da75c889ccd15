import asyncio
import resource
import signal
import threading
from contextlib import aclosing
from datetime import timedelta

import pytest
from aiohttp import web

from balcao.channels.readiness import Readiness
from balcao.clock import FixedClock
from balcao.monitoring.probes import Probe
from balcao.services.sharing import Shared
from balcao.settings import Settings
from balcao.skills.handoff.summary import Case
from balcao.storage.backlog import backlog
from balcao.storage.threads import start_thread
from balcao.wiring import App
from tests.support.demo import WEDNESDAY
from tests.support.sandbox import serving


@pytest.fixture
async def actions_url():
    async def health(_request):
        return web.json_response({})

    server = web.Application()
    server.router.add_get("/health", health)
    async with serving(server) as url:
        yield f"{url}/webhook"


def readiness_of(app, actions_url):
    return Readiness(app.database, app.shared, app.clock, app.settings.data, actions_url)


async def test_what_fails_is_named_and_only_redis_can_be_spared(tmp_path, actions_url, redis, unused_tcp_port):
    async def report(redis_url, actions_url, **known):
        async with aclosing(Shared(redis_url)) as app.shared:
            return await readiness_of(app, actions_url).report(known)

    app, closed = App(Settings(data=tmp_path)), f"127.0.0.1:{unused_tcp_port}"
    assert await report(redis.url, actions_url) == {"ready": True, "failing": []}
    assert await report(f"redis://{closed}", actions_url) == {"ready": True, "failing": ["redis"]}
    assert await report(None, f"http://{closed}", model=False) == {"ready": False, "failing": ["model", "actions"]}
    with app.database.engines.writer.begin() as connection:
        connection.exec_driver_sql("ALTER TABLE handoffs RENAME TO gone")
    assert await report(None, actions_url) == {"ready": False, "failing": ["database"]}


async def test_what_hangs_is_asked_once_and_not_waited_for():
    asked, released = [], threading.Event()
    probe = Probe(lambda: asked.append(1) or released.wait(), seconds=0.05)
    assert await asyncio.gather(probe.answer(), probe.answer()) == [None, None]
    assert await probe.answer() is None
    assert len(asked) <= 1
    released.set()
    while not await probe.answer():
        pass


@pytest.mark.parametrize("is_shared", [False, pytest.param(True, marks=pytest.mark.system)])
def test_the_backlog_counts_what_waits_and_its_age(tmp_path, request, is_shared):
    url = request.getfixturevalue("postgres").new_database() if is_shared else None
    app = App(Settings(data=tmp_path, database_url=url), FixedClock(WEDNESDAY))
    with app.database.writing() as session:
        conversation = start_thread(session, "whatsapp", "1", "1").conversation
        for name in (conversation, "on-rest"):
            app.outbox.add(session, name, name, "Pago!")
            app.handoffs.open(session, name, Case("requested"))
    app.handoffs.hand_back("on-rest")
    found = backlog(app.database, WEDNESDAY + timedelta(minutes=1))
    assert found.waiting == {"handoffs": 1, "inbox": 0, "outbox": 1, "staff_notices": 2, "team_questions": 0}
    assert found.oldest_seconds == {"handoffs": 60, "inbox": 0, "outbox": 60, "staff_notices": 60, "team_questions": 0}
    assert found.in_review == 0


async def test_a_disk_that_refuses_writes_is_not_ready(tmp_path, actions_url):
    readiness = readiness_of(App(Settings(data=tmp_path)), actions_url)
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        refusing = await readiness.report({})
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert refusing == {"ready": False, "failing": ["database", "disk"]}
    assert (await readiness.report({}))["ready"]


async def test_a_postgresql_that_only_reads_is_not_ready(tmp_path, actions_url, postgres_url):
    url = f"{postgres_url}{'&' if '?' in postgres_url else '?'}options=-c%20default_transaction_read_only%3Don"
    report = await readiness_of(App(Settings(data=tmp_path, database_url=url)), actions_url).report({})
    assert report == {"ready": False, "failing": ["database"]}
