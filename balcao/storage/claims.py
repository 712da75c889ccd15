"""Work that only one worker may do at a time: a conversation, or a background job.

On PostgreSQL a claim is a row that its holder renews. If the holder dies, another worker has it in `LAPSE_SECONDS`.
While the server is frozen nobody can renew, so after a silence each holder first gets that long again.
SQLite serves one worker, so there a claim is only kept in memory.
"""

from __future__ import annotations

import asyncio
import hashlib
import logging
import math
import threading
import time
import uuid
import weakref
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress

from sqlalchemy import Column, DateTime, String, text
from sqlalchemy.exc import DBAPIError

from balcao.errors import name_of
from balcao.storage.database import Database
from balcao.storage.off_loop import to_thread_uncancelled
from balcao.storage.tables import Base

logger = logging.getLogger(__name__)

LAPSE_SECONDS = 8.0
_RENEWALS_IN_A_LAPSE = 4

# The times are the server's, as the workers' clocks differ. Time that the server was down counts against nobody.
_TAKE = text(
    """INSERT INTO claims (name, holder, renewed_at) VALUES (:name, :holder, clock_timestamp())
    ON CONFLICT (name) DO UPDATE SET renewed_at = clock_timestamp() WHERE claims.holder = :holder RETURNING name"""
)
_TAKE_OVER = text(  # now() is when the transaction began, so a freeze in the middle of it ages no claim
    """UPDATE claims SET holder = :holder, renewed_at = clock_timestamp() WHERE name = :name
    AND greatest(renewed_at, pg_postmaster_start_time()) < now() - make_interval(secs => :lapse) RETURNING name"""
)
_RENEW = text(
    "UPDATE claims SET renewed_at = clock_timestamp() WHERE holder = :holder AND name = ANY(:names) RETURNING name"
)
_TAKEN = text(
    "SELECT name FROM claims WHERE holder != :holder AND renewed_at > clock_timestamp() - make_interval(secs => :lapse)"
)
_RELEASE = text("DELETE FROM claims WHERE name = :name AND holder = :holder RETURNING name")
_SWEEP = text(  # what a dead worker left, as the digest of a phone must not outlive its conversation
    """DELETE FROM claims
    WHERE greatest(renewed_at, pg_postmaster_start_time()) < now() - interval '1 minute' RETURNING name"""
)
_RENEWALS_BETWEEN_SWEEPS = 30


class Claim(Base):
    __tablename__ = "claims"

    name = Column(String, primary_key=True)  # a digest, since a conversation's name may be a phone
    holder = Column(String, nullable=False)
    renewed_at = Column(DateTime(timezone=True), nullable=False)


class Claims:
    def __init__(self, database: Database, lapse_seconds: float = LAPSE_SECONDS) -> None:
        self._database, self._lapse, self._holder = database, lapse_seconds, uuid.uuid4().hex
        self._in_use: set[str] = set()  # held, or being taken or released, by a task of this worker
        self._held: dict[str, Callable[[], object]] = {}  # each with what to do if it is lost
        self._heard_at, self._silence_ended_at, self._renewals = time.monotonic(), -math.inf, 0
        self._starting = threading.Lock()

    @asynccontextmanager
    async def trying(self, name: str) -> AsyncIterator[bool]:
        """Whether it is this task's. The task is cancelled if the claim turns out to have lapsed to another worker."""
        if (key := _key_of(name)) in self._in_use:
            yield False
            return
        self._in_use.add(key)
        try:
            if self._database.is_shared:
                async with self._among_workers(key) as is_ours:
                    yield is_ours
            else:
                yield True
        finally:
            self._in_use.remove(key)

    def unclaimed(self, names: Collection[str]) -> list[str]:
        """A look, which is cheaper than trying for each."""
        if not self._database.is_shared:
            return list(names)
        self._keep_renewing()
        taken = self._run(_TAKEN, lapse=self._lapse) if names else ()
        return [name for name in names if _key_of(name) not in taken]

    @asynccontextmanager
    async def waiting(self, name: str, seconds_between_tries: float = 0.02) -> AsyncIterator[None]:
        while True:
            async with self.trying(name) as is_ours:
                if is_ours:
                    yield
                    return
            await asyncio.sleep(seconds_between_tries)

    async def lead(self, name: str, job: Callable[[], Awaitable[None]]) -> None:
        """Run an endless job on one worker, and on another when that one is gone."""

        async def take_the_lead() -> None:
            async with self.waiting(name, self._lapse / _RENEWALS_IN_A_LAPSE):
                await job()

        while True:
            (outcome,) = await asyncio.gather(take_the_lead(), return_exceptions=True)
            why = name_of(outcome) if isinstance(outcome, Exception) else "another worker has it"
            logger.warning("The job %s is not running here: %s", name, why)
            await asyncio.sleep(self._lapse / _RENEWALS_IN_A_LAPSE)

    @asynccontextmanager
    async def _among_workers(self, key: str) -> AsyncIterator[bool]:
        task, loop = asyncio.current_task(), asyncio.get_running_loop()
        self._keep_renewing()
        try:
            is_ours = await to_thread_uncancelled(self._take, key)
        except asyncio.CancelledError:
            await self._release(key)
            raise
        if not is_ours:
            yield False
            return

        def cancel() -> None:
            if task and self._held.get(key) is on_loss:
                task.cancel()

        on_loss = self._held[key] = lambda: loop.call_soon_threadsafe(cancel)
        try:
            yield True
        finally:
            del self._held[key]
            await self._release(key)

    async def _release(self, key: str) -> None:
        with suppress(DBAPIError):  # it is no longer renewed, so it lapses
            await to_thread_uncancelled(self._run, _RELEASE, name=key)

    def _take(self, key: str) -> bool:
        """Only a new claim waits for the disk. If a crash of the server lost it, two workers would have it."""
        values = {"name": key, "holder": self._holder, "lapse": self._lapse}
        with self._database.engines.alone.begin() as connection:
            if connection.scalar(_TAKE, values):
                return True
            return self._could_others_renew() and bool(connection.scalar(_TAKE_OVER, values))

    def _could_others_renew(self) -> bool:
        """Whether the server has been answering this worker for a whole lapse, as far as it has asked."""
        return not self._is_silent() and time.monotonic() - self._silence_ended_at > self._lapse

    def _is_silent(self) -> bool:
        return time.monotonic() - self._heard_at > self._lapse / 2

    def _keep_renewing(self) -> None:
        if self._starting.acquire(blocking=False):  # never released, so only the first caller starts the thread
            self._heard_at = time.monotonic()
            pace = weakref.WeakMethod(self._renew), self._lapse / _RENEWALS_IN_A_LAPSE
            threading.Thread(target=_repeat_while_alive, args=pace, name="claims", daemon=True).start()

    def _renew(self) -> None:
        """Also with nothing held, to know of a silence."""
        held = self._held.copy()
        renewed = self._run(_RENEW, names=list(held))
        if self._is_silent():
            self._silence_ended_at = time.monotonic()
        self._heard_at = time.monotonic()
        for key in held.keys() - renewed:
            with suppress(RuntimeError):  # it was released meanwhile, and its event loop has closed
                held[key]()
        if self._renewals % _RENEWALS_BETWEEN_SWEEPS == 0 and self._could_others_renew():
            self._run(_SWEEP)
        self._renewals += 1

    def _run(self, statement: object, **values: object) -> set[str]:
        with self._database.engines.unhurried.begin() as connection:
            return set(connection.scalars(statement, {"holder": self._holder, **values}))


def _repeat_while_alive(method: weakref.WeakMethod[Callable[[], None]], seconds_between: float) -> None:
    while True:
        time.sleep(seconds_between)
        if (once := method()) is None:
            return
        with suppress(DBAPIError):
            once()
        del once


def _key_of(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()
