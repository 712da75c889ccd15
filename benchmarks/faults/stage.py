"""Set a run up and take it down: the sandbox, the databases and the workers, all on loopback."""

from __future__ import annotations

import asyncio
import math
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import aiohttp
import yaml
from aiohttp import web

from balcao.clock import SystemClock
from balcao.ports import LOOPBACK, require_free
from balcao.sandbox import app as sandbox
from balcao.sandbox import llm, transcription
from balcao.sandbox.nuvemshop import orders
from balcao.settings import Settings
from balcao.wiring import App
from benchmarks.faults.chaos import CRASHES, PIX_MINUTES
from benchmarks.faults.exchange import Exchange
from benchmarks.faults.guards import project_without
from benchmarks.faults.network import Network
from benchmarks.faults.reading import ROOT
from benchmarks.faults.record import Order, Record, Visit
from benchmarks.faults.town import Town
from benchmarks.faults.workers import Worker
from benchmarks.phones import Json
from benchmarks.servers import Postgres, Redis, Server

_PORTS_OF_A_WORKER = 5  # the sandbox takes the second of the first worker's


@dataclass(frozen=True)
class Options:
    conversations: int = 2000
    seed: int = 0
    wordings: str = "tuning"
    minutes: float = math.inf  # after which no more customers come
    at_once: int = 40
    a_minute: int = 130  # the most arrivals that the services' own rate limits leave room for
    faults: bool = True
    crashes: tuple[str, ...] = CRASHES
    sqlite: bool = False
    paced: bool = False
    without: str | None = None
    port: int = 5115


@dataclass(frozen=True)
class Stage:
    town: Town
    workers: list[Worker]
    servers: dict[str, Server]


@asynccontextmanager
async def staged(options: Options, visits: list[Visit], record: Record, folder: Path) -> AsyncIterator[Stage]:
    require_free(LOOPBACK, range(options.port, options.port + 2 * _PORTS_OF_A_WORKER))
    url, exchange = f"http://{LOOPBACK}:{options.port + 1}", Exchange(record)
    async with AsyncExitStack() as stack:
        await _serve_the_sandbox(stack, options.port + 1, visits, exchange)
        servers: dict[str, Server] = {}
        shared = {"DATABASE_URL": "", "REDIS_URL": ""}
        if not options.sqlite:
            postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
            servers = {"PostgreSQL": postgres, "Redis": redis}
            shared = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        business = _write_business(folder / "business.yml", url, options.paced)
        variables = {**os.environ, **sandbox.environment(url), **llm.environment(url), **transcription.environment(url)}
        variables |= {**shared, "BALCAO_ENV_FILE": "", "BALCAO_BUSINESS": str(business)}
        project = project_without(options.without, folder / "project") if options.without else ROOT
        workers = [
            Worker(project, folder / f"worker-{number}", options.port + number * _PORTS_OF_A_WORKER, variables)
            for number in range(1 if options.sqlite else 2)
        ]
        paths = {"business": business, "domain": ROOT / "domain.yml", "data": workers[0].data}
        app = App(Settings.parse_obj({**paths, **{name.lower(): value or None for name, value in shared.items()}}))
        connector, timeout = aiohttp.TCPConnector(limit=0), aiohttp.ClientTimeout(total=20)
        http = await stack.enter_async_context(aiohttp.ClientSession(connector=connector, timeout=timeout))
        network = Network(http, [worker.url for worker in workers], record)
        stack.push_async_callback(_cancel, network.tasks)
        stack.push_async_callback(_cancel, {asyncio.create_task(worker.supervise()) for worker in workers})
        await asyncio.gather(*(worker.until_serving() for worker in workers))
        yield Stage(Town(url, network, exchange, app, [app.business()]), workers, servers)


async def _cancel(tasks: set[asyncio.Task[None]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


async def _serve_the_sandbox(stack: AsyncExitStack, port: int, visits: list[Visit], exchange: Exchange) -> None:
    """It runs in this process, so that its log is followed with no polling and on the customers' clock."""
    clock = SystemClock()
    placed = [_at_the_store(visit.order, clock.now()) for visit in visits if visit.order]
    application = sandbox.create_app(clock, orders=placed, observer=exchange.observe)
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    await web.TCPSite(runner, LOOPBACK, port).start()


def _at_the_store(order: Order, now: datetime) -> Json:
    parcel = orders.shipment("DISPATCHED", order.tracking, url=f"https://rastreio.example/{order.tracking}")
    owner, item = order.owner, ("Mochila Impermeável 30L", "189.00")
    details = {"contact_name": owner.name, "contact_identification": owner.document, "fulfillments": [parcel]}
    return orders.order(order.number, owner.email, f"+{owner.phone}", item, now, **details)


def _write_business(file: Path, sandbox_url: str, is_paced: bool) -> Path:
    business = yaml.load((ROOT / "business.yml").read_bytes(), yaml.BaseLoader)
    business["channels"] |= {} if is_paced else {"pacing": False, "quiet_seconds": 0.2}
    business["pix"]["expires_minutes"] = PIX_MINUTES  # so that an outage can outlast one
    business["booking"]["changes"] = {"until_hours": 24, "refund_percent": 80, "refund": "auto"}
    business["memory"]["idle_minutes"] = 5  # so that facts are learned within it
    del business["rates"]  # customers know only the list prices
    business["status_url"] = f"{sandbox_url}/status/"
    file.write_text(yaml.safe_dump(business, sort_keys=False))
    return file
