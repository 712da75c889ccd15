"""Whether this worker can answer customers."""

from __future__ import annotations

import asyncio
import os
import tempfile
import uuid
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from pathlib import Path

import httpx
from sqlalchemy import select

from balcao.clock import Clock
from balcao.monitoring.probes import SECONDS_TO_ANSWER, Probe
from balcao.services.sharing import Shared
from balcao.services.transport import public_tls
from balcao.storage.claims import Claim
from balcao.storage.database import Database
from balcao.storage.handoffs import Handoff

_ROOM_FOR_A_TURN = 64 * 1024
_DISPENSABLE = ("redis",)  # without it, a worker falls back on its own tokens


class Readiness:
    def __init__(self, database: Database, shared: Shared, clock: Clock, data: Path, actions_url: str) -> None:
        self._probes: dict[str, Callable[[], Awaitable[bool | None]]] = {
            "database": Probe(partial(_database_takes_a_write, database, clock)).answer,
            "actions": Probe(partial(_actions_answer, actions_url)).answer,
            "redis": shared.ping,
        }
        if not database.is_shared:
            self._probes["disk"] = Probe(partial(_disk_takes_a_write, data)).answer

    async def report(self, known: Mapping[str, bool]) -> dict[str, object]:
        """`known` are the checks that the server can answer by itself."""
        answers = await asyncio.gather(*(probe() for probe in self._probes.values()))
        checks = {**known, **dict(zip(self._probes, answers, strict=True))}
        failing = [name for name, is_well in checks.items() if not is_well]
        return {"ready": all(name in _DISPENSABLE for name in failing), "failing": failing}


def _database_takes_a_write(database: Database, clock: Clock) -> bool:
    """A webhook is stored before it is acknowledged, so being read is not enough. The row is never seen."""
    claims, name = Claim.__table__, f"ready/{uuid.uuid4().hex}"
    with database.engines.alone.begin() as connection:
        connection.execute(select(Handoff.id).limit(1))
        connection.execute(claims.insert().values(name=name, holder=name, renewed_at=clock.now()))
        connection.execute(claims.delete().filter_by(name=name))
    return True


def _disk_takes_a_write(folder: Path) -> bool:
    """On a full disk, SQLite can still rewrite the pages that its log already has."""
    with tempfile.TemporaryFile(dir=folder) as file:
        file.write(bytes(_ROOM_FOR_A_TURN))
        file.flush()
        os.fsync(file.fileno())
    return True


def _actions_answer(url: str) -> bool:
    health = httpx.URL(url).join("/health")
    return httpx.get(health, timeout=SECONDS_TO_ANSWER, trust_env=False, verify=public_tls()).is_success
