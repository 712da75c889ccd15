"""Two workers while PostgreSQL is frozen: `uv run python -m benchmarks.freeze`.

Customers write before and throughout the freeze. Each webhook is retried as its provider would: Chatwoot's three
times, 3 s apart and only after a 429 or a 500, and Meta's until it is acknowledged.
"""

from __future__ import annotations

import argparse
import asyncio
import itertools
import json
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import aiohttp
import httpx

from balcao.cli.training import current_model
from balcao.clock import SystemClock
from benchmarks.faults.books import has_work
from benchmarks.faults.chaos import SECONDS_OF_A_FREEZE
from benchmarks.faults.record import Record
from benchmarks.faults.stage import Options, Stage, staged
from benchmarks.phones import ChatwootPhone, Phone, Servers, WhatsAppPhone

_TIME_OUT = aiohttp.ClientTimeout(total=5)  # Chatwoot's
_CHATWOOTS_WAITS, _METAS_WAITS = (3, 3), (1, 2, 4, 8, *[15] * 20)  # Meta does not publish its own
_SECONDS_BETWEEN_CUSTOMERS, _SECONDS_BEFORE, _SECONDS_TO_RECOVER = 0.25, 5, 120
_ROUTES = ("/health", "/ready", "/metrics")


@dataclass
class Trial:
    stage: Stage
    is_frozen: bool = False
    given_up: int = 0
    answers: dict[str, list[tuple[str, float]]] = field(default_factory=lambda: defaultdict(list))

    async def ask(self, name: str, method: str, url: str, **content: object) -> str:
        """Its status, which is noted if it was asked and answered in the freeze."""
        was_frozen, started = self.is_frozen, time.monotonic()
        try:
            async with self.stage.town.network.http.request(method, url, timeout=_TIME_OUT, **content) as reply:
                status = str(reply.status)
        except (aiohttp.ClientError, asyncio.TimeoutError):
            status = "no answer"
        if was_frozen and self.is_frozen:
            self.answers[name].append((status, time.monotonic() - started))
        return status

    async def watch(self, worker: str, route: str) -> None:
        while True:
            await self.ask(route, "GET", worker + route)
            await asyncio.sleep(0.25)

    async def write(self, phone: Phone, after: float) -> None:
        await asyncio.sleep(after)
        body, is_chatwoot = json.dumps(phone.message("tem wifi?")).encode(), phone.channel == "chatwoot"
        workers = itertools.islice(itertools.cycle(self.stage.workers), phone.serial // 2 % 2, None)
        for wait, worker in zip((0, *(_CHATWOOTS_WAITS if is_chatwoot else _METAS_WAITS)), workers, strict=False):
            await asyncio.sleep(wait)
            url = f"{worker.url}/webhooks/{phone.channel}/webhook"
            status = await self.ask(f"{phone.channel} webhook", "POST", url, data=body, headers=phone.signed(body))
            if status == "200":
                return
            if is_chatwoot and status not in ("429", "500"):
                break
        self.given_up += 1

    async def freeze(self, seconds: float) -> None:
        await asyncio.sleep(_SECONDS_BEFORE)
        with self.stage.servers["PostgreSQL"].frozen():
            self.is_frozen = True
            await asyncio.sleep(seconds)
            self.is_frozen = False

    async def until_idle(self) -> float:
        started, database = time.monotonic(), self.stage.town.app.database
        while time.monotonic() - started < _SECONDS_TO_RECOVER:
            await asyncio.sleep(0.5)
            if not await asyncio.to_thread(has_work, database, []):
                break
        return time.monotonic() - started

    def lines(self) -> Iterator[str]:
        yield f"{'In the freeze':20}{'median ms':>10}{'slowest ms':>12}  statuses"
        for name, answers in sorted(self.answers.items()):
            ms, statuses = sorted(seconds * 1000 for _, seconds in answers), Counter(status for status, _ in answers)
            yield f"  {name:18}{ms[len(ms) // 2]:10.0f}{ms[-1]:12.0f}  {dict(statuses)}"

    @property
    def has_always_answered(self) -> bool:
        return all(status != "no answer" for answers in self.answers.values() for status, _ in answers)


async def run(seconds: float, port: int, folder: Path) -> bool:
    """Whether every request was answered, and every customer once."""
    async with staged(Options(port=port), [], Record(), folder) as stage:
        with httpx.Client(trust_env=False) as http:
            trial, servers = Trial(stage), Servers("", stage.town.sandbox, SystemClock(), http)
            arrivals = range(int((_SECONDS_BEFORE + seconds) / _SECONDS_BETWEEN_CUSTOMERS))
            phones = [(WhatsAppPhone, ChatwootPhone)[each % 2](servers, each + 1) for each in arrivals]
            watching = asyncio.gather(*(trial.watch(each.url, route) for each in stage.workers for route in _ROUTES))
            writing = asyncio.gather(*(trial.write(each, each.serial * _SECONDS_BETWEEN_CUSTOMERS) for each in phones))
            await trial.freeze(seconds)
            watching.cancel()
            recovery, *_ = await asyncio.gather(trial.until_idle(), writing)
            await asyncio.gather(watching, trial.until_idle(), return_exceptions=True)
            replies = Counter(await asyncio.to_thread(lambda: [_times_answered(phone) for phone in phones]))
        handoffs = Counter(card.reason for card, _ in stage.town.app.handoffs.waiting())
    print(*trial.lines(), sep="\n")
    backlog = "gone" if recovery < _SECONDS_TO_RECOVER else "still there"
    print(f"Frozen for {seconds:g} s. The backlog was {backlog} {recovery:.1f} s after the thaw.")
    print(f"Of {len(phones)} messages, Chatwoot gave up on {trial.given_up}. Left for the staff: {dict(handoffs)}.")
    print(f"Answered once: {replies[1]}. Never: {replies[0]}. More often: {len(phones) - replies[0] - replies[1]}.")
    return trial.has_always_answered and replies[1] == len(phones)


def _times_answered(phone: Phone) -> int:
    return max(Counter(bubble.text for bubble in phone.bubbles()).values(), default=0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=SECONDS_OF_A_FREEZE)
    parser.add_argument("--port", type=int, default=Options.port, help="the first of ten")
    arguments = parser.parse_args()
    current_model()
    with tempfile.TemporaryDirectory() as folder:
        return 0 if asyncio.run(run(arguments.seconds, arguments.port, Path(folder))) else 1


if __name__ == "__main__":
    sys.exit(main())
