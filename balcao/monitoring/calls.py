"""An httpx client that times its calls, those with no reply included."""

from __future__ import annotations

import time
from typing import Any

import httpx

from balcao.monitoring.metrics import CALLS


class TimedClient(httpx.AsyncClient):
    def __init__(self, service: str, **options: Any) -> None:
        super().__init__(**options)
        self._service = service

    async def send(self, request: httpx.Request, **options: Any) -> httpx.Response:
        outcome, started = "no_reply", time.perf_counter()
        try:
            response = await super().send(request, **options)
            outcome = _outcome(response.status_code)
            return response
        finally:
            CALLS.labels(self._service, outcome).observe(time.perf_counter() - started)


def _outcome(status: int) -> str:
    if status == 429:
        return "limited"
    return "ok" if status < 400 else "refused" if status < 500 else "failed"
