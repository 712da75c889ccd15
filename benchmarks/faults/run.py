"""Let the customers in while things go wrong, wait for the bot to finish, and give the record."""

from __future__ import annotations

import asyncio
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

import httpx

from balcao.business import read_business
from balcao.clock import SystemClock
from benchmarks.faults.books import has_work, read_books
from benchmarks.faults.chaos import RESTARTS, Chaos
from benchmarks.faults.customers import CUSTOMERS
from benchmarks.faults.customers.base import Customer
from benchmarks.faults.line import Line
from benchmarks.faults.network import PATIENCE
from benchmarks.faults.plan import Planner
from benchmarks.faults.reading import ROOT
from benchmarks.faults.record import Incident, Record, Visit
from benchmarks.faults.stage import Options, Stage, staged
from benchmarks.phones import Servers

UNPLANNED = "exit of a worker by itself"
_SECONDS_FOR_THE_LAST = 2 * PATIENCE  # of the customers, once no more come


async def simulate(
    options: Options,
    folder: Path,
    on_progress: Callable[[Record], object] = lambda _: None,
    enough: asyncio.Event | None = None,
) -> Record:
    """`folder` takes the workers' data and logs. No more customers come once `enough` is set.

    From the first customer on, a failure of the simulator's own goes into the record, which is never lost to it.
    """
    business = read_business(ROOT / "business.yml")
    visits = Planner(options.seed, SystemClock().now().astimezone(business.zone).date()).visits(options.conversations)
    units = {suite.name: suite.units for suite in business.suites}
    record, stack = Record(units=units, wordings=options.wordings, planned=len(visits)), AsyncExitStack()
    stage = await stack.enter_async_context(staged(options, visits, record, folder))
    with _noting_errors(record):
        async with stack:
            await _play(options, visits, record, stage, on_progress, enough or asyncio.Event())
    return record


async def _play(
    options: Options,
    visits: list[Visit],
    record: Record,
    stage: Stage,
    on_progress: Callable[[Record], object],
    enough: asyncio.Event,
) -> None:
    town, room, talking, started = stage.town, asyncio.Semaphore(options.at_once), [], time.monotonic()
    chaos = Chaos(town, record, stage.workers, stage.servers, options.seed)
    if options.faults:
        chaos.schedule(len(visits), options.crashes)
    with httpx.Client() as unused:  # the phones only make webhooks here, and the network posts them
        servers = Servers(stage.workers[0].url, town.sandbox, SystemClock(), unused)
    for arrival, visit in enumerate(visits):
        await room.acquire()
        record.seconds = time.monotonic() - started
        if enough.is_set() or record.seconds > 60 * options.minutes:
            break
        with _noting_errors(record):
            await chaos.before(arrival)
        line = Line(visit, servers, town.network, options.seed)
        town.exchange.connect(line)
        record.visits.append(visit)
        talking.append(asyncio.create_task(_visit(CUSTOMERS[visit.goal.skill](line, town, options.seed), record)))
        talking[-1].add_done_callback(lambda _: room.release())
        on_progress(record)
        await asyncio.sleep(60 / options.a_minute)
    with suppress(asyncio.TimeoutError):
        await asyncio.wait_for(asyncio.gather(*talking), _SECONDS_FOR_THE_LAST)
    for step in (chaos.end_faults, chaos.healed, partial(_settle, record, stage)):
        with _noting_errors(record):
            await step()
    record.seconds = time.monotonic() - started
    record.books = read_books(town.app.database, [visit.conversation for visit in record.visits])
    planned = sum(each.name in RESTARTS for each in record.incidents)
    restarts = sum(worker.starts - 1 for worker in stage.workers)
    record.incidents += [Incident(name=UNPLANNED, since=0, until=0) for _ in range(restarts - planned)]


async def _visit(customer: Customer, record: Record) -> None:
    try:
        with _noting_errors(record):
            await customer.visit_the_bot()
    finally:
        customer.visit.endings = customer.visit.endings or ["cut short"]


@contextmanager
def _noting_errors(record: Record) -> Iterator[None]:
    try:
        yield
    except Exception:
        if (error := traceback.format_exc()) not in record.errors:
            record.errors.append(error)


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
