"""The sandbox on a free loopback port, with its control routes as methods."""

from __future__ import annotations

import asyncio
import ssl
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
from aiohttp import web

from balcao.clock import Clock
from balcao.sandbox.app import create_app, environment
from balcao.services.inter import InterSettings
from balcao.services.transport import connect


@dataclass
class Sandbox:
    url: str
    http: httpx.AsyncClient

    def inter_settings(self, **overrides: Any) -> InterSettings:
        return inter_settings(self.url, **overrides)

    async def requests(self, method: str = "", path: str = "") -> list[dict[str, Any]]:
        """The logged calls, or those with this method and with `path` in theirs."""
        log = (await self.http.get("/_sandbox/requests")).json()
        return [call for call in log if method in ("", call["method"]) and path in call["path"]]

    async def fault(self, mode: str, service: str = "inter", **where: str) -> None:
        response = await self.http.post("/_sandbox/faults", json={"service": service, "mode": mode, **where})
        response.raise_for_status()

    async def heal(self) -> None:
        (await self.http.delete("/_sandbox/faults")).raise_for_status()

    async def heals_during(self, work: Awaitable[Any], mode: str, service: str = "inter", **where: str) -> Any:
        """The outage ends once it has failed a call, and a moment has passed."""
        await self.fault(mode, service, **where)

        async def count() -> int:
            calls = await self.requests(where.get("method", ""), where.get("path", ""))
            return sum(call["service"] == service for call in calls)

        earlier, task = await count(), asyncio.ensure_future(work)
        while not task.done() and await count() == earlier:
            await asyncio.wait([task], timeout=0.01)
        await asyncio.wait([task], timeout=0.2)
        await self.heal()
        return await task

    async def pay(self, txid: str, **options: Any) -> httpx.Response:
        return await self.http.post(f"/_sandbox/pix/{txid}/pay", json=options)


def inter_settings(sandbox_url: str, **overrides: Any) -> InterSettings:
    variables = environment(sandbox_url).items()
    values = {name.removeprefix("INTER_").lower(): value for name, value in variables if name.startswith("INTER_")}
    return InterSettings(**{**values, **overrides})


@asynccontextmanager
async def serving(app: web.Application, tls: ssl.SSLContext | None = None, port: int = 0) -> AsyncIterator[str]:
    """Runs any aiohttp application on loopback and gives its base URL."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", port, ssl_context=tls).start()
        yield f"{'https' if tls else 'http'}://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


@asynccontextmanager
async def running_sandbox(
    clock: Clock, data: Path | None = None, inter_callback: str | None = None, port: int = 0
) -> AsyncIterator[Sandbox]:
    async with (
        serving(create_app(clock, data, inter_callback), port=port) as url,
        connect(url, 30, ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)) as http,
    ):
        yield Sandbox(url, http)
