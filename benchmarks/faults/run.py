"""Let the customers in while things go wrong, wait for the bot to finish, and give the record."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from pathlib import Path

import httpx

from balcao.business import read_business
from balcao.clock import SystemClock
from benchmarks.faults.books import has_work, read_books
from benchmarks.faults.chaos import Chaos
from benchmarks.faults.customers import CUSTOMERS
from benchmarks.faults.line import Line
from benchmarks.faults.network import PATIENCE
from benchmarks.faults.plan import Planner
from benchmarks.faults.reading import ROOT
from benchmarks.faults.record import Incident, Record
from benchmarks.faults.stage import Options, Stage, staged
from benchmarks.phones import Servers

UNPLANNED = "exit of a worker by itself"


async def simulate(options: Options, folder: Path, on_progress: Callable[[int], object] = lambda _: None) -> Record:
    """`folder` takes the workers' data and logs. `on_progress` is told how many customers have come."""
    business = read_business(ROOT / "business.yml")
    visits = Planner(options.seed, SystemClock().now().astimezone(business.zone).date()).visits(options.conversations)
    record = Record(units={suite.name: suite.units for suite in business.suites}, visits=visits)
    async with staged(options, record, folder) as stage:
        chaos, started = Chaos(stage.town, record, stage.workers, stage.servers, options.seed), time.monotonic()
        if options.faults:
            chaos.schedule(len(visits), options.crashes)
        await _let_in(options, record, stage, chaos, on_progress)
        await chaos.end_faults()
        await chaos.healed()
        await _settle(record, stage)
        record.seconds = time.monotonic() - started
        record.books = read_books(stage.town.app.database, [visit.conversation for visit in visits])
        planned = sum(each.service is None and not each.name.startswith("crash") for each in record.incidents)
        restarts = sum(worker.starts - 1 for worker in stage.workers)
        record.incidents += [Incident(name=UNPLANNED, since=0, until=0) for _ in range(restarts - planned)]
    return record


async def _let_in(
    options: Options, record: Record, stage: Stage, chaos: Chaos, on_progress: Callable[[int], object]
) -> None:
    town, room, talking = stage.town, asyncio.Semaphore(options.at_once), []
    with httpx.Client() as unused:  # the phones only make webhooks here, and the network posts them
        servers = Servers(stage.workers[0].url, town.sandbox, SystemClock(), unused)
    for arrival, visit in enumerate(record.visits):
        await room.acquire()
        await chaos.before(arrival)
        line = Line(visit, servers, town.network, options.seed)
        town.exchange.connect(line)
        talking.append(asyncio.create_task(CUSTOMERS[visit.goal.skill](line, town, options.seed).visit_the_bot()))
        talking[-1].add_done_callback(lambda _: room.release())
        on_progress(arrival + 1)
        await asyncio.sleep(60 / options.a_minute)
    await asyncio.gather(*talking)


async def _settle(record: Record, stage: Stage) -> None:
    """What is still undone after this is for the checks to find."""
    paid = [payment.txid for visit in record.visits for payment in visit.payments]
    deadline, town = time.monotonic() + PATIENCE, stage.town
    while time.monotonic() < deadline:
        await town.retry_refunds()
        is_busy = await asyncio.to_thread(has_work, town.app.database, paid)
        if not (is_busy or town.network.tasks):
            return
        await asyncio.sleep(0.5)
