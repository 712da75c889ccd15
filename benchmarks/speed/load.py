"""Play conversations over HTTP, and time each turn."""

from __future__ import annotations

import asyncio
import json
import statistics
import time
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

import aiohttp

from benchmarks.speed.bots import Bot
from benchmarks.speed.mix import KINDS, Conversation, mix

_OF_EACH_KIND_IN_A_ROUND = 8  # as many as the services' limits for a minute allow


@dataclass
class Timings:
    milliseconds: list[float] = field(default_factory=list)
    seconds: float = 0.0
    conversations: int = 0
    went_wrong: list[str] = field(default_factory=list)

    @property
    def turns_a_second(self) -> float:
        return len(self.milliseconds) / self.seconds

    @property
    def p50(self) -> float:
        return statistics.median(self.milliseconds)

    @property
    def p99(self) -> float:
        return statistics.quantiles(self.milliseconds, n=100, method="inclusive")[98]


@dataclass(frozen=True)
class Load:
    bot: Bot
    http: aiohttp.ClientSession

    async def say(self, sender: str, message: str, timings: Timings | None = None) -> str:
        started = time.perf_counter()
        async with self.http.post(self.bot.webhook, json={"sender": sender, "message": message}) as response:
            replies = await response.json()
        if timings:
            timings.milliseconds.append((time.perf_counter() - started) * 1000)
        return json.dumps(replies, ensure_ascii=False)

    async def play(self, conversations: Sequence[Conversation], at_once: int, timings: Timings) -> None:
        async def one_after_another(queue: Iterator[Conversation]) -> None:
            for each in queue:
                replies = "".join([await self.say(each.sender, message, timings) for message in each.messages])
                timings.went_wrong += [each.kind] * (each.proof not in replies)

        queue, started = iter(conversations), time.perf_counter()
        await asyncio.gather(*(one_after_another(queue) for _ in range(at_once)))
        timings.seconds += time.perf_counter() - started
        timings.conversations += len(conversations)

    async def rounds(self, count: int, at_once: int, kinds: Collection[str] = KINDS) -> Timings:
        timings = Timings()
        for _ in range(count):
            self.bot.renew_the_rate_limits()
            await self.play(mix(_OF_EACH_KIND_IN_A_ROUND, kinds), at_once, timings)
        return timings

    async def warm_up(self) -> None:
        await self.play(mix(2), 2, Timings())
