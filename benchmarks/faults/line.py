"""One customer's end of a conversation. It writes down all that is sent and received."""

from __future__ import annotations

import asyncio
import random
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

from benchmarks.faults.network import Network
from benchmarks.faults.reading import STAFF_GREETING, plain
from benchmarks.faults.record import Notice, Received, Revised, Sent, Visit
from benchmarks.phones import Bubble, ChatwootPhone, Json, Phone, Servers, WhatsAppPhone, id_of

_RECEIPTS = 0.25  # the share of the bot's messages that the provider reports on


class Line:
    def __init__(self, visit: Visit, servers: Servers, network: Network, seed: int) -> None:
        self.visit, self.network, self.dice = visit, network, random.Random(f"{seed} line {visit.serial}")
        self.phone: Phone = (WhatsAppPhone if visit.channel == "whatsapp" else ChatwootPhone)(servers, visit.serial)
        self.last_bubble: Bubble | None = None
        self._read, self._news = 0, asyncio.Event()

    async def write(self, text: str, accepts: Received | None = None, is_retold: bool = False) -> list[Json]:
        """The parts of a burst take a second each to type, and race each other to the workers."""
        parts = text.split("|")
        await asyncio.sleep(self.visit.sent[-1].at + len(parts) - 1 - time.time() if self.visit.sent else 0)
        now = self.phone.servers.clock.now()
        moments = (now - timedelta(seconds=earlier) for earlier in reversed(range(len(parts))))
        burst = [(part, self.phone.message(part, at)) for part, at in zip(parts, moments, strict=True)]
        racing = self.dice.sample(burst, len(burst))
        await asyncio.gather(*(self.send(part, webhook, accepts, is_retold) for part, webhook in racing))
        return [webhook for _, webhook in burst]

    async def send(self, text: str, webhook: Json, accepts: Received | None = None, is_retold: bool = False) -> None:
        sent = Sent(id=id_of(webhook), at=time.time(), text=text, accepts=accepts, is_retold=is_retold)
        self.visit.sent.append(sent)
        await self._deliver(sent, webhook)

    @asynccontextmanager
    async def held_up(self, text: str, accepts: Received) -> AsyncIterator[Json]:
        """A yes whose webhook comes only after whatever is done meanwhile."""
        webhook = self.phone.message(text)
        self.visit.sent.append(sent := Sent(id=id_of(webhook), at=time.time(), text=text, accepts=accepts))
        yield webhook
        sent.posted_at = time.time()
        await self._deliver(sent, webhook)

    async def revise(self, message: Json, text: str | None) -> None:
        """No text deletes it."""
        self.visit.revised.append(revised := Revised(message=id_of(message), at=time.time(), text=text))
        await self._deliver(revised, self.phone.deletion(message) if text is None else self.phone.edit(message, text))

    async def react(self, emoji: str) -> None:
        if self.last_bubble:
            webhook = self.phone.reaction(self.last_bubble, emoji)
            self.visit.reactions.append(reaction := Sent(id=id_of(webhook), at=time.time(), text=emoji))
            await self._deliver(reaction, webhook)

    async def _deliver(self, what: Sent | Revised, webhook: Json) -> None:
        if await self.post(webhook):
            what.acknowledged_at = time.time()

    async def post(self, webhook: Json) -> bool:
        return await self.network.deliver(self.phone, webhook, self.dice)

    async def until(self, is_so: Callable[[], object], seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not is_so() and (left := deadline - time.monotonic()) > 0:
            self._news.clear()
            with suppress(asyncio.TimeoutError):
                await asyncio.wait_for(self._news.wait(), left)
        return bool(is_so())

    @property
    def unread(self) -> list[Received]:
        return [each for each in self.visit.received[self._read :] if each.text != STAFF_GREETING]

    def read(self) -> list[Received]:
        unread, self._read = self.unread, len(self.visit.received)
        return unread

    def receive(self, bubble: Bubble, receipt: Callable[[], Json]) -> None:
        self.last_bubble = bubble
        self.visit.received.append(
            Received(id=bubble.id, at=time.time(), text=plain(bubble.text), buttons=list(bubble.buttons))
        )
        if self.dice.random() < _RECEIPTS:
            self.network.in_background(self.post(receipt()))
        self._news.set()

    def tell_the_staff(self, text: str) -> None:
        self.visit.notes.append(Notice(at=time.time(), text=plain(text)))

    def call_the_staff(self) -> None:
        self.visit.handoffs.append(Notice(at=time.time(), text=self.visit.notes[-1].text))
        self._news.set()

    def wake(self) -> None:
        self._news.set()
