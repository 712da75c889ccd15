"""One task for each conversation that has work, so that each goes in order and none waits for another.

Of several workers, the one that claims a conversation serves it until it has no more work.
"""

from __future__ import annotations

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from balcao.background import repeat
from balcao.errors import Interrupted, cause_of
from balcao.messaging.courier import Courier
from balcao.messaging.pending import Pending, conversations_with_work, pending_in
from balcao.messaging.provider import Provider
from balcao.messaging.said import Dialogue, Reply, Said
from balcao.messaging.turns import Turns
from balcao.messaging.voice import Listener
from balcao.services.transcription import Transcriber, TranscriptionSettings
from balcao.storage.engines import is_an_outage
from balcao.storage.off_loop import to_thread_uncancelled
from balcao.wiring import App

logger = logging.getLogger(__name__)

SECONDS_TO_FINISH = 20.0
_SECONDS_BETWEEN_LOOKS = 0.5  # for what other processes put in the outbox
_LONGEST_SLEEP = 1.0  # another worker may have taken in a message or a receipt
_SECONDS_AFTER_A_FAILURE = 2.0
_TRIES_BEFORE_MOVING_ON = 3
_TURNS_AT_ONCE, _SECONDS_TO_COUNT_AS_SLOW = 2, 0.25


class Switchboard:
    def __init__(self, app: App, provider: Provider, dialogue: Dialogue) -> None:
        settings = TranscriptionSettings.load_if_set()
        listener = Listener(app.database, provider, Transcriber(settings)) if settings else None
        self._app, self._provider, self._dialogue = app, provider, dialogue
        self._turns, self._courier = Turns(app, provider, self._play, listener), Courier(app, provider)
        self._served: dict[str, tuple[asyncio.Task[None], asyncio.Event]] = {}
        self._turnstile = asyncio.Semaphore(_TURNS_AT_ONCE)
        self._is_stopping, self._failures = False, Counter[str]()

    async def run_forever(self) -> None:
        """Cancelled, it leaves the turns under way to be played again at the next start."""
        try:
            await repeat(self._provider.name, self._look_for_work, _SECONDS_BETWEEN_LOOKS)
        finally:
            for task, _ in self._served.values():
                task.cancel()

    async def finish(self) -> None:
        """Start no more turns, and give those under way `SECONDS_TO_FINISH` to end and have their replies sent."""
        if not self._is_stopping:
            self._is_stopping = True
            if tasks := [task for task, _ in self._served.values()]:
                await asyncio.wait(tasks, timeout=SECONDS_TO_FINISH)

    def wake(self, conversation: str) -> None:
        if self._is_stopping:
            return
        if conversation not in self._served:
            news = asyncio.Event()
            self._served[conversation] = asyncio.create_task(self._serve(conversation, news)), news
        self._served[conversation][1].set()

    async def _look_for_work(self) -> None:
        served = set(self._served)
        for conversation in await asyncio.to_thread(lambda: self._app.claims.unclaimed(self._with_work() - served)):
            self.wake(conversation)

    def _with_work(self) -> set[str]:
        return conversations_with_work(self._app.database, self._provider.name, self._app.clock.now())

    async def _pending_in(self, conversation: str) -> Pending:
        return await asyncio.to_thread(pending_in, self._app.database, conversation)

    async def _serve(self, conversation: str, news: asyncio.Event) -> None:
        try:
            news.clear()
            if any(await self._pending_in(conversation)):  # a receipt or an echo seldom leaves anything to do
                async with self._app.claims.trying(conversation) as is_ours:
                    if is_ours:
                        await self._work(conversation, news)
                        del self._failures[conversation]
        except Exception as error:
            logger.error("A conversation's work failed, and will be tried again: %s", cause_of(error))
            if not (isinstance(error, Interrupted) or is_an_outage(error)):
                self._failures[conversation] += 1
            await asyncio.sleep(_SECONDS_AFTER_A_FAILURE)
        finally:
            del self._served[conversation]
        if news.is_set():  # it came after the last look, or as the claim was let go
            self.wake(conversation)

    async def _work(self, conversation: str, news: asyncio.Event) -> None:
        if self._failures[conversation] >= _TRIES_BEFORE_MOVING_ON:
            await to_thread_uncancelled(self._turns.give_up, conversation)
        if (pending := await self._pending_in(conversation)).interrupted:
            await self._turns.finish_interrupted(conversation)
            pending = await self._pending_in(conversation)
        while (wait := await self._step(conversation, pending)) is not None:
            del self._failures[conversation]
            with suppress(asyncio.TimeoutError):
                await asyncio.wait_for(news.wait(), min(wait, _LONGEST_SLEEP))
            news.clear()
            pending = await self._pending_in(conversation)

    async def _step(self, conversation: str, pending: Pending) -> float | None:
        """Replies go before the staff are called, and both before the next turn, unless they are stuck."""
        waits = []
        if pending.replies and (head := await asyncio.to_thread(self._courier.next, conversation)):
            message, wait = head
            if wait <= 0:
                await self._courier.deliver(message)
                return 0
            if message.attempts < _TRIES_BEFORE_MOVING_ON:
                return None if self._is_stopping and message.attempts else wait
            waits.append(wait)
        if self._is_stopping:
            return None
        for is_pending, job in ((pending.notices, self._provider.tell_staff), (pending.messages, self._turns.take)):
            if is_pending and (seconds := await job(conversation)) is not None:
                waits.append(seconds)
        return min(waits, default=None)

    async def _play(self, conversation: str, said: Said) -> list[Reply]:
        async with self._admitted():
            return await self._dialogue(conversation, said)

    @asynccontextmanager
    async def _admitted(self) -> AsyncIterator[None]:
        """Turns share the interpreter with replies being sent, so few run at once. A slow one gives up its place."""
        await self._turnstile.acquire()
        place = asyncio.ensure_future(asyncio.sleep(_SECONDS_TO_COUNT_AS_SLOW))
        place.add_done_callback(lambda _: self._turnstile.release())
        try:
            yield
        finally:
            place.cancel()
