"""Whether this worker should be given webhooks."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

import httpx
from sqlalchemy import select

from balcao.monitoring.probes import SECONDS_TO_ANSWER, Probe
from balcao.services.transport import public_tls
from balcao.storage.database import Database
from balcao.storage.tables import Handoff
from balcao.wiring import App

_DISPENSABLE = ("redis",)  # without it, a worker falls back on its own tokens and counts


class Readiness:
    def __init__(self, app: App, actions_url: str) -> None:
        self._probes: dict[str, Callable[[], Awaitable[bool | None]]] = {
            "database": Probe(partial(_database_answers, app.database)).answer,
            "actions": Probe(partial(_actions_answer, actions_url)).answer,
            "redis": app.shared.ping,
        }

    async def report(self, known: Mapping[str, bool]) -> dict[str, object]:
        """`known` are the checks that the server can answer by itself."""
        answers = await asyncio.gather(*(probe() for probe in self._probes.values()))
        checks = {**known, **dict(zip(self._probes, answers, strict=True))}
        failing = [name for name, is_well in checks.items() if not is_well]
        return {"ready": all(name in _DISPENSABLE for name in failing), "failing": failing}


def _database_answers(database: Database) -> bool:
    with database.reading() as session:
        session.execute(select(Handoff.id).limit(1))
    return True


def _actions_answer(url: str) -> bool:
    health = httpx.URL(url).join("/health")
    return httpx.get(health, timeout=SECONDS_TO_ANSWER, trust_env=False, verify=public_tls()).is_success
