"""Play conversations over HTTP, and time each turn."""

from __future__ import annotations

import asyncio
import json
import statistics
import time
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import timedelta

import aiohttp

from benchmarks.speed.bots import Bot
from benchmarks.speed.mix import KINDS, STORE_KINDS, Conversation, mix

# A round stays inside the services' limits, or they would be measured and not the bot.
_OF_EACH_KIND, _OF_EACH_STORE_KIND = 8, 2
_SECONDS_FOR_NUVEMSHOP = 4  # its bucket drains in real time, so moving the clock does not empty it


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

    async def rounds(
        self, count: int, at_once: int, kinds: Collection[str] = KINDS, timings: Timings | None = None
    ) -> Timings:
        timings = timings or Timings()
        for _ in range(count):
            self.bot.clock.advance(timedelta(seconds=90))
            others = [kind for kind in kinds if kind not in STORE_KINDS]
            conversations = mix(_OF_EACH_STORE_KIND, kinds) + mix(_OF_EACH_KIND - _OF_EACH_STORE_KIND, others)
            await asyncio.gather(self.play(conversations, at_once, timings), asyncio.sleep(_SECONDS_FOR_NUVEMSHOP))
        return timings

    async def warm_up(self) -> None:
        await self.play(mix(2), 2, timings := Timings())
        self.require_right(timings)

    def require_right(self, *timings: Timings) -> None:
        if wrong := Counter(kind for each in timings for kind in each.went_wrong):
            raise SystemExit(f"The bot on port {self.bot.port} got these wrong, so its times are void: {dict(wrong)}")
