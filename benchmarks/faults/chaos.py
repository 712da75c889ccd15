"""What goes wrong, and before which customer's arrival. The schedule is the seed's, whatever the machine's speed."""

from __future__ import annotations

import asyncio
import random
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from typing import TypeVar

from balcao.business import read_business
from benchmarks.faults.edits import EDITS, ORPHANING, edit, save
from benchmarks.faults.record import Incident, Record
from benchmarks.faults.town import Town
from benchmarks.faults.workers import Worker
from benchmarks.servers import Server

_TO_A_WORKER = {
    "kill -9 of a worker": Worker.kill,
    "kill -9 of the gateway": Worker.kill_gateway,
    "kill -9 of Rasa": Worker.kill_rasa,
    "kill -9 of the actions": Worker.kill_actions,
    "SIGTERM of a worker": Worker.stop,
}
FREEZE, SECONDS_OF_A_FREEZE = "freeze of PostgreSQL", 30
CRASHES = ("crash of PostgreSQL", "crash of Redis", FREEZE, *_TO_A_WORKER)
RESTARTS = tuple(_TO_A_WORKER)
STOP_WEBHOOKS = (*RESTARTS, "crash of PostgreSQL", FREEZE)
_SERVICES = "inter hubspot egestor cep nuvemshop ifriend chatwoot whatsapp staff forms llm status transcription"
_MODES = ("down", "hang", "throttle", "lost_reply")
_WRITES = (  # a fault on all of a service mostly stops its reads, so these get the faults again by themselves
    {"service": "inter", "method": "PUT", "path": "/cob/"},
    {"service": "inter", "method": "PUT", "path": "/devolucao/"},
    {"service": "ifriend", "method": "POST", "path": "/bookings"},
    {"service": "hubspot", "method": "POST", "path": "/objects/"},
    {"service": "egestor", "method": "POST", "path": "/contatos"},
    {"service": "nuvemshop", "method": "POST", "path": "/draft_orders"},
)
FAULTS = (
    *({"service": service, "mode": mode} for service in _SERVICES.split() for mode in _MODES),
    *({**write, "mode": mode} for write in _WRITES for mode in _MODES),
    *({**_WRITES[0], "mode": "cut_code"}, {"service": "inter", "path": "/cob/", "mode": "garbled_code"}),
    *({"service": "inter", "method": "GET", "path": "/v2/pix/", "mode": f"{how}_refund"} for how in ("slow", "failed")),
)
LONG_OUTAGES: dict[str, list[dict[str, str]]] = {  # each begins as a charge is made, and outlasts its Pix
    "long outage: Inter's reads": [{"service": "inter", "method": "GET", "mode": "down"}],
    "long outage: WhatsApp and Chatwoot": [{"service": name, "mode": "down"} for name in ("chatwoot", "whatsapp")],
    "long outage: Inter": [{"service": "inter", "mode": "down"}],
    "long outage: Inter's list of payments": [
        {"service": "inter", "mode": "no_pix_list"},
        {"service": "inter", "path": "/v2/pix", "mode": "down"},
    ],
}
PIX_MINUTES = 1
_SECONDS_OF_A_LONG_OUTAGE = 110  # past the deadline, and past the wait before people are told of the bank's silence
_SECONDS_OF_A_REFUSED_EDIT = 45
_CUSTOMERS_FOR_LONG_OUTAGES = 200
_CUSTOMERS_FOR_A_FAULT, _CUSTOMERS_FOR_ALL_CRASHES = 8, 700
_SECONDS_OF_A_HANG = 11  # past every client's time-out

Item = TypeVar("Item")


class Chaos:
    def __init__(
        self, town: Town, record: Record, workers: Sequence[Worker], servers: Mapping[str, Server], seed: int
    ) -> None:
        self._town, self._record, self._workers, self._servers = town, record, workers, servers
        self._dice = random.Random(f"{seed} chaos")
        self._crashes: dict[int, list[str]] = {}
        self._faults: dict[int, list[dict[str, str]]] = defaultdict(list)
        self._one_at_a_time: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._crashing: asyncio.Task[None] | None = None
        self._faulting: list[asyncio.Task[None]] = []
        self._outages: dict[int, list[str]] = {}
        self._edits: dict[int, list[str]] = {}

    def schedule(self, customers: int, crashes: Sequence[str]) -> None:
        """A run of 640 or more has every fault. A shorter one has a sample."""
        possible = [name for name in crashes if name in _TO_A_WORKER or name.split()[-1] in self._servers]
        self._crashes = self._spread(possible * max(1, customers // _CUSTOMERS_FOR_ALL_CRASHES), customers)
        is_long = customers >= _CUSTOMERS_FOR_LONG_OUTAGES
        self._outages = self._spread(list(LONG_OUTAGES) if is_long else [], customers)
        self._edits = self._spread([name for name in EDITS if is_long or name != ORPHANING], customers)
        sample = self._dice.sample(FAULTS, min(len(FAULTS), customers // _CUSTOMERS_FOR_A_FAULT))
        for service in _SERVICES.split():
            for arrival, faults in self._spread([f for f in sample if f["service"] == service], customers).items():
                self._faults[arrival] += faults

    async def before(self, arrival: int) -> None:
        """Customers stop coming while a crash waits for the last one to heal, so each finds some in mid-talk."""
        self._faulting += [asyncio.create_task(self._fault(fault)) for fault in self._faults[arrival]]
        self._faulting += [asyncio.create_task(self._outage(name)) for name in self._outages.get(arrival, ())]
        for name in self._edits.get(arrival, ()):
            await self.healed()  # no worker starts on a file that is refused
            self._crashing = asyncio.create_task(self._edit(name))
        for name in self._crashes.get(arrival, ()):
            await self.healed()
            self._crashing = asyncio.create_task(self._crash(name, random.Random(self._dice.random())))

    async def healed(self) -> None:
        if self._crashing:
            await self._crashing

    async def end_faults(self) -> None:
        for task in self._faulting:
            task.cancel()
        for outcome in await asyncio.gather(*self._faulting, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome
        await self._town.control("DELETE", "faults")

    def _spread(self, items: Sequence[Item], customers: int) -> dict[int, list[Item]]:
        spread: dict[int, list[Item]] = defaultdict(list)
        for place, item in enumerate(items):
            spread[int((place + self._dice.uniform(0.3, 0.7)) / len(items) * customers * 0.85)].append(item)
        return spread

    async def _crash(self, name: str, dice: random.Random) -> None:
        await asyncio.sleep(dice.uniform(1.5, 4))
        if name in _TO_A_WORKER:
            worker = dice.choice(self._workers)
            await worker.until_serving(after_start=worker.starts - 1)
            incident, starts = self._begin(name), worker.starts
            _TO_A_WORKER[name](worker)
            await worker.until_serving(after_start=starts)
        elif name == FREEZE:
            incident = self._begin(name)
            with self._servers["PostgreSQL"].frozen():
                await asyncio.sleep(SECONDS_OF_A_FREEZE)
        else:
            incident, server = self._begin(name), self._servers[name.split()[-1]]
            await asyncio.to_thread(server.crash)
            await asyncio.sleep(dice.uniform(1, 4))
            await asyncio.to_thread(server.start)
        incident.until = time.time()

    async def _fault(self, fault: dict[str, str]) -> None:
        """It lies in wait for a call, and goes on for a moment after that."""
        service, town = fault["service"], self._town
        seconds = _SECONDS_OF_A_HANG if fault["mode"] == "hang" else self._dice.uniform(0.5, 2)
        async with self._one_at_a_time[service]:
            town.exchange.hits[service].clear()
            earlier = len(self._record.calls)
            incident = self._begin(
                " ".join(filter(None, [service, fault.get("method"), fault.get("path", "").strip("/"), fault["mode"]])),
                service,
            )
            try:
                await town.control("POST", "faults", fault)
                await town.exchange.hits[service].wait()
                incident.since = time.time()
                await asyncio.sleep(seconds)
                await town.control("DELETE", f"faults?service={service}")
            finally:
                self._end(incident, earlier)

    async def _outage(self, name: str) -> None:
        faults, town = LONG_OUTAGES[name], self._town
        services = sorted({fault["service"] for fault in faults})
        async with AsyncExitStack() as stack:
            for service in services:
                await stack.enter_async_context(self._one_at_a_time[service])
            town.exchange.charged.clear()
            await town.exchange.charged.wait()
            earlier, incidents = len(self._record.calls), [self._begin(name, service) for service in services]
            try:
                await asyncio.gather(*(town.control("POST", "faults", fault) for fault in faults))
                await asyncio.sleep(_SECONDS_OF_A_LONG_OUTAGE)
                for service in services:
                    await town.control("DELETE", f"faults?service={service}")
            finally:
                for incident in incidents:
                    self._end(incident, earlier)

    async def _edit(self, name: str) -> None:
        town, file = self._town, self._town.app.settings.business
        if name == ORPHANING and not any(v.payments and v.goal.kind == "race" for v in self._record.visits):
            return
        self._record.edits.append(name)
        before = edit(file, name)
        town.price_lists.append(read_business(file))
        if name == ORPHANING:
            await asyncio.sleep(_SECONDS_OF_A_REFUSED_EDIT)
            save(file, before)

    def _end(self, incident: Incident, first_call: int) -> None:
        calls, incident.until = self._record.calls[first_call:], time.time()
        incident.calls_hit = sum(bool(call.faults) and call.service == incident.service for call in calls)

    def _begin(self, name: str, service: str | None = None) -> Incident:
        self._record.incidents.append(Incident(name=name, service=service, since=time.time()))
        return self._record.incidents[-1]
