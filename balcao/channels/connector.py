"""What the Chatwoot and WhatsApp connectors share: check, store, acknowledge, and only then work."""

from __future__ import annotations

import asyncio
import hashlib
import json
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from rasa.core.channels.channel import UserMessage
from sanic import Blueprint, Sanic, response
from sanic.request import Request
from sanic.response import HTTPResponse

from balcao.channels.path import MessagePath
from balcao.errors import cause_of
from balcao.messaging.attachments import Fetcher
from balcao.messaging.provider import Provider
from balcao.messaging.reception import Reception
from balcao.messaging.said import Reply, Said
from balcao.messaging.switchboard import Switchboard
from balcao.wiring import App

logger = logging.getLogger(__name__)

ToRasa = Callable[[UserMessage], Awaitable[Any]]
Job = Callable[[], Coroutine[None, None, None]]


class Connector:
    def __init__(self, app: App, provider: Provider, to_rasa: ToRasa, routes: Blueprint, *jobs: Job) -> None:
        logging.getLogger("httpx").setLevel(logging.WARNING)  # its lines hold addresses of customers' files
        self._name, self._path = provider.name, MessagePath(app, provider.name, to_rasa)
        self._switchboard = Switchboard(app, provider, self._play)
        self._messages, self._receipts = Reception(), Reception()  # half of all webhooks, which need keep no order
        self._jobs = [self._switchboard.run_forever, Fetcher(app.database, app.clock, provider).run_forever, *jobs]
        routes.listener("after_server_start")(self._start)
        routes.listener("before_server_stop")(self._stop)

    async def receive(
        self,
        request: Request,
        largest: int,
        is_genuine: Callable[[bytes], bool],
        is_a_receipt: Callable[[Any], bool],
        store: Callable[[Any], set[str]],
    ) -> HTTPResponse:
        """For a route that streams its body, so that one past the limit is never held in memory."""
        body = bytearray()
        while (chunk := await request.stream.read()) is not None:
            body += chunk
            if len(body) > largest:
                return response.json({"error": f"the body is over {largest} bytes"}, status=413)
        if not is_genuine(bytes(body)):
            logger.warning(
                "A %s webhook is refused: its signature does not match the secret in .env, or is too old", self._name
            )
            return response.json({"error": "the signature is missing, wrong or too old"}, status=401)
        try:
            key = hashlib.sha256(body).digest(), request.headers.get("X-Chatwoot-Delivery")
            reception = self._receipts if is_a_receipt(json.loads(body)) else self._messages
            # It is parsed again there, so that what waits is only the bytes that the queue's limit counts.
            conversations = await reception.store(lambda: store(json.loads(body)), len(body), key)
        except (ValueError, RecursionError):
            logger.warning("A %s webhook is refused: it cannot be read as one of that channel's events", self._name)
            return response.json({"error": "the body is not one of this channel's events"}, status=400)
        except Exception as error:
            return not_stored(error)
        for conversation in conversations:
            self._switchboard.wake(conversation)
        return response.json({})

    async def _start(self, server: Sanic, _loop: object) -> None:
        self._server, self._work = server, [asyncio.create_task(job()) for job in self._jobs]
        vars(server.ctx).setdefault("switchboards", []).append(self._switchboard)

    async def _stop(self, server: Sanic, _loop: object) -> None:
        """Sanic calls its listeners one after another, so the first connector finishes for all."""
        await asyncio.gather(*(switchboard.finish() for switchboard in server.ctx.switchboards))
        for task in self._work:
            task.cancel()

    async def _play(self, conversation: str, said: Said) -> list[Reply]:
        return await self._path.play(self._server.ctx.agent, conversation, said)


def not_stored(error: Exception) -> HTTPResponse:
    """Chatwoot tries again after a 500, but not after a 503. Left to Sanic, the log would have the URL's secret."""
    logger.error("A webhook could not be stored: %s", cause_of(error))
    return response.json({"error": "it could not be stored"}, status=500)
