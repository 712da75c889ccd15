"""Count the 429s that two workers draw while Redis goes and comes back: `python -m benchmarks.limits`.

Each worker is the product's own wiring, with its own connections to a private PostgreSQL and Redis. Both are in this
process, and call the sandbox as fast as they are let. Redis is killed for over a minute, one worker is replaced
meanwhile, and Redis comes back empty.
"""

from __future__ import annotations

import argparse
import asyncio
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, aclosing, suppress
from pathlib import Path
from typing import Any

from aiohttp import web

from balcao.clock import SystemClock
from balcao.errors import ServiceError
from balcao.evaluation.knowledge_tables import table
from balcao.ports import LOOPBACK
from balcao.sandbox import app as sandbox
from balcao.services.egestor import EGestorClient, EGestorSettings
from balcao.services.hubspot import HubSpotClient, HubSpotSettings
from balcao.services.inter import InterClient, InterSettings
from balcao.services.nuvemshop import NuvemshopClient, NuvemshopSettings
from balcao.settings import Settings
from balcao.wiring import App
from benchmarks.servers import Postgres, Redis

PHASES = {"Redis up": 10, "Redis away": 70, "Redis back": 50}  # in seconds, so that a minute turns over in each
_SECONDS_BETWEEN_CALLS = 0.05


async def _work(app: App) -> None:
    async def keep_calling(call: Callable[[], Awaitable[object]]) -> None:
        while True:
            with suppress(ServiceError):
                await call()
            await asyncio.sleep(_SECONDS_BETWEEN_CALLS)

    async with (
        aclosing(app.shared) as shared,
        aclosing(InterClient(InterSettings.load(), app.clock, lambda _: None, shared)) as bank,
        aclosing(EGestorClient(EGestorSettings.load(), app.clock, shared)) as erp,
        aclosing(HubSpotClient(HubSpotSettings.load(), app.clock, shared)) as crm,
        aclosing(NuvemshopClient(NuvemshopSettings.load(), shared)) as store,
    ):
        calls = (lambda: bank.get_charge("a" * 32), lambda: erp.page(1), crm.pipelines, lambda: store.products([501]))
        await asyncio.gather(*map(keep_calling, calls))


async def measure(are_apart: bool) -> Counter[tuple[str, str, bool]]:
    """The calls, by service, phase and whether they were refused."""
    counts: Counter[tuple[str, str, bool]] = Counter()
    phase = next(iter(PHASES))

    def count(call: dict[str, Any], _faults: set[str]) -> None:
        counts[call["service"], phase, call["status"] == 429] += 1

    async with AsyncExitStack() as stack:
        database, redis = stack.enter_context(Postgres()).new_database(), stack.enter_context(Redis())
        data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        runner = web.AppRunner(sandbox.create_app(SystemClock(), observer=count), access_log=None)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.TCPSite(runner, LOOPBACK, 0).start()
        os.environ.update(sandbox.environment(f"http://{LOOPBACK}:{runner.addresses[0][1]}"), BALCAO_ENV_FILE="")
        settings = Settings.parse_obj({"data": data, "database_url": database, "redis_url": redis.url})
        apps = [App(settings) for _ in range(3)]
        for app in apps if are_apart else ():
            app.shared.counts = None
        workers = [asyncio.create_task(_work(app)) for app in apps[:2]]
        await asyncio.sleep(PHASES[phase])
        phase = "Redis away"
        await asyncio.to_thread(redis.crash)
        await asyncio.sleep(PHASES[phase] / 2)
        workers[0].cancel()
        workers.append(asyncio.create_task(_work(apps[2])))
        await asyncio.sleep(PHASES[phase] / 2)
        await asyncio.to_thread(redis.start)
        phase = "Redis back"
        await asyncio.sleep(PHASES[phase])
        for worker in workers:
            worker.cancel()
        for worker in workers:
            with suppress(asyncio.CancelledError):
                await worker
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--apart", action="store_true", help="each worker counts alone, to show that this can fail")
    counts = asyncio.run(measure(parser.parse_args().apart))

    def refused(service: str, phase: str) -> str:
        return f"{counts[service, phase, True]} of {counts[service, phase, True] + counts[service, phase, False]}"

    services = sorted({service for service, _, _ in counts})
    print(table(["429s", *PHASES], [[service, *(refused(service, phase) for phase in PHASES)] for service in services]))
    return int(any(is_refused for _, _, is_refused in counts))


if __name__ == "__main__":
    sys.exit(main())
