"""What the Chatwoot and WhatsApp webhooks share: check, store, acknowledge, and only then work."""

from __future__ import annotations

import hashlib
import json
import logging
from collections.abc import Callable
from typing import Any

from sanic import response
from sanic.request import Request
from sanic.response import HTTPResponse

from balcao.errors import cause_of
from balcao.messaging.reception import Reception
from balcao.services.messages import Glance
from balcao.wiring import App

logger = logging.getLogger(__name__)

Wake = Callable[[str], None]  # is told of a conversation that has work
_LANES = 8


class Webhook:
    def __init__(self, app: App, channel: str, largest: int, glance: Callable[[Any], Glance], wake: Wake) -> None:
        self._channel, self._largest, self._glance, self._wake = channel, largest, glance, wake
        lanes = _LANES if app.database.is_shared else 1  # on SQLite, every writer waits for every other
        self._messages, self._receipts = Reception(lanes), Reception(lanes)  # receipts are half, and need keep no order

    async def receive(
        self, request: Request, is_genuine: Callable[[bytes], bool], store: Callable[[Any], set[str]]
    ) -> HTTPResponse:
        """For a route that streams its body, so that one past the limit is never held in memory."""
        body = bytearray()
        while (chunk := await request.stream.read()) is not None:
            body += chunk
            if len(body) > self._largest:
                return response.json({"error": f"the body is over {self._largest} bytes"}, status=413)
        if not is_genuine(bytes(body)):
            logger.warning(
                "A %s webhook is refused: its signature does not match the secret in .env, or is too old", self._channel
            )
            return response.json({"error": "the signature is missing, wrong or too old"}, status=401)
        try:
            key = hashlib.sha256(body).digest(), request.headers.get("X-Chatwoot-Delivery")
            customer, is_a_receipt = self._glance(json.loads(body))
            reception = self._receipts if is_a_receipt else self._messages
            # It is parsed again there, so that what waits is only the bytes that the queue's limit counts.
            conversations = await reception.store(lambda: store(json.loads(body)), len(body), key, customer)
        except (ValueError, RecursionError):
            logger.warning("A %s webhook is refused: it cannot be read as one of that channel's events", self._channel)
            return response.json({"error": "the body is not one of this channel's events"}, status=400)
        except Exception as error:
            return not_stored(error)
        for conversation in conversations:
            self._wake(conversation)
        return response.json({})


def not_stored(error: Exception) -> HTTPResponse:
    """Chatwoot tries again after a 500, but not after a 503. Left to Sanic, the log would have the URL's secret."""
    logger.error("A webhook could not be stored: %s", cause_of(error))
    return response.json({"error": "it could not be stored"}, status=500)
