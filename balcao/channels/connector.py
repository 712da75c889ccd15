"""What the Chatwoot and WhatsApp connectors share: a switchboard and its jobs, which live as long as Rasa's server."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from rasa.core.channels.channel import UserMessage
from sanic import Blueprint, Sanic

from balcao.channels.path import MessagePath
from balcao.messaging.attachments import Fetcher
from balcao.messaging.provider import Provider
from balcao.messaging.said import Reply, Said
from balcao.messaging.switchboard import Switchboard
from balcao.wiring import App

ToRasa = Callable[[UserMessage], Awaitable[Any]]
Job = Callable[[], Coroutine[None, None, None]]


class Connector:
    def __init__(self, app: App, provider: Provider, to_rasa: ToRasa, *jobs: Job) -> None:
        logging.getLogger("httpx").setLevel(logging.WARNING)  # its lines hold addresses of customers' files
        self._name, self._path = provider.name, MessagePath(app, provider.name, to_rasa)
        self.switchboard = Switchboard(app, provider, self._play)
        self._jobs = [self.switchboard.run_forever, Fetcher(app.database, app.clock, provider).run_forever, *jobs]

    def serving(self, routes: Blueprint) -> Blueprint:
        routes.listener("after_server_start")(self._start)
        routes.listener("before_server_stop")(self._stop)
        return routes

    async def _start(self, server: Sanic, _loop: object) -> None:
        self._server, self._work = server, [asyncio.create_task(job()) for job in self._jobs]
        switchboards_of(server)[self._name] = self.switchboard

    async def _stop(self, server: Sanic, _loop: object) -> None:
        """Sanic calls its listeners one after another, so the first connector finishes for all."""
        await asyncio.gather(*(switchboard.finish() for switchboard in switchboards_of(server).values()))
        for task in self._work:
            task.cancel()

    async def _play(self, conversation: str, said: Said) -> list[Reply]:
        return await self._path.play(self._server.ctx.agent, conversation, said)


def switchboards_of(server: Sanic) -> dict[str, Switchboard]:
    """By channel, which is also how its conversations' names start."""
    switchboards: dict[str, Switchboard] = vars(server.ctx).setdefault("switchboards", {})
    return switchboards
