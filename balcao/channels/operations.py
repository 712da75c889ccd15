"""The operator's routes. They have no password and are outside /webhooks/, so the proxy does not pass them on."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from sanic import Sanic, response
from sanic.request import Request
from sanic.response import HTTPResponse

from balcao.channels.readiness import Readiness
from balcao.monitoring.probes import Probe
from balcao.storage.backlog import Backlog, backlog
from balcao.wiring import App


def add_operations(server: Sanic, app: App, actions_url: str, is_stopping: Callable[[], bool]) -> None:
    readiness = Readiness(app.database, app.shared, app.clock, app.settings.data, actions_url)
    queues = Probe(lambda: backlog(app.database, app.clock.now()))
    scraper = ThreadPoolExecutor(1, "metrics")  # the loop's own threads may all be waiting for the database

    @server.get("/health")
    async def health(_request: Request) -> HTTPResponse:
        return response.json({"status": "ok"})

    @server.get("/ready")
    async def ready(_request: Request) -> HTTPResponse:
        agent = getattr(server.ctx, "agent", None)
        report = await readiness.report({"model": bool(agent and agent.is_ready()), "stopping": not is_stopping()})
        return response.json(report, status=200 if report["ready"] else 503)

    @server.get("/metrics")
    async def metrics(_request: Request) -> HTTPResponse:
        scrape = Scrape(await queues.answer())
        text = await asyncio.wrap_future(scraper.submit(generate_latest, scrape))
        return response.raw(text, content_type=CONTENT_TYPE_LATEST)


class Scrape:
    """The counts of all this worker's processes, and the database's gauges if it answered."""

    def __init__(self, found: Backlog | None) -> None:
        self._found = found

    def collect(self) -> Iterator[Metric]:
        yield from MultiProcessCollector(None).collect()  # type: ignore[no-untyped-call]
        yield GaugeMetricFamily("balcao_database_up", "Whether the database answered", self._found is not None)
        if found := self._found:
            yield _by_queue("balcao_waiting", "What waits in each queue", found.waiting)
            yield _by_queue("balcao_oldest_waiting_seconds", "The age of the oldest that waits", found.oldest_seconds)
            yield GaugeMetricFamily("balcao_reservations_in_review", "Payments for staff to settle", found.in_review)


def _by_queue(name: str, meaning: str, values: Mapping[str, float]) -> Metric:
    gauge = GaugeMetricFamily(name, meaning, labels=["queue"])
    for queue, value in values.items():
        gauge.add_metric([queue], value)
    return gauge
