"""The providers' side of a webhook: it goes to any worker, is retried until acknowledged, and often comes twice."""

from __future__ import annotations

import asyncio
import json
import random
import time
import uuid
from collections.abc import Coroutine, Mapping
from dataclasses import dataclass, field
from typing import Any

import aiohttp

from benchmarks.faults.record import Record
from benchmarks.phones import Json, Phone

PATIENCE = 150  # seconds, for anything that must come
_AT_ONCE, _LATER = 0.15, 0.15  # the shares of webhooks that reach every worker together, and that come again later


@dataclass
class Network:
    http: aiohttp.ClientSession
    workers: list[str]
    record: Record
    tasks: set[asyncio.Task[Any]] = field(default_factory=set)

    async def deliver(self, phone: Phone, webhook: Json, dice: random.Random) -> bool:
        """Whether it was acknowledged."""
        post = _Webhook(self, phone, json.dumps(webhook).encode(), random.Random(dice.random()))
        first, *others = dice.sample(self.workers, len(self.workers))
        if dice.random() < _AT_ONCE:
            self.in_background(post.repeat(others[0] if others else first, after=0))
        is_acknowledged = await post.insist(first)
        if is_acknowledged and dice.random() < _LATER:
            self.in_background(post.repeat(dice.choice(self.workers), after=dice.uniform(0, 8)))
        return is_acknowledged

    async def post(self, url: str, body: bytes, headers: Mapping[str, str]) -> bool:
        try:
            async with self.http.post(url, data=body, headers={"Content-Type": "application/json", **headers}) as reply:
                return reply.status == 200
        except (aiohttp.ClientError, asyncio.TimeoutError):
            return False

    def in_background(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)


@dataclass(frozen=True)
class _Webhook:
    network: Network
    phone: Phone
    body: bytes
    dice: random.Random
    delivery: str = field(default_factory=lambda: uuid.uuid4().hex)

    async def insist(self, worker: str) -> bool:
        deadline = time.monotonic() + PATIENCE
        while not await self._post(worker):
            if time.monotonic() > deadline:
                return False
            self.network.record.webhooks_retried += 1
            await asyncio.sleep(self.dice.uniform(0.1, 0.8))
            worker = self.dice.choice(self.network.workers)
        return True

    async def repeat(self, worker: str, after: float) -> None:
        await asyncio.sleep(after)
        if await self._post(worker):
            self.network.record.webhooks_repeated += 1

    async def _post(self, worker: str) -> bool:
        headers = {**self.phone.signed(self.body), "X-Chatwoot-Delivery": self.delivery}
        return await self.network.post(f"{worker}/webhooks/{self.phone.channel}/webhook", self.body, headers)
