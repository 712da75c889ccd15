"""The Chatwoot Agent Bot's webhook."""

from __future__ import annotations

import hashlib

from rasa.core.channels.channel import InputChannel
from sanic import Blueprint
from sanic.request import Request
from sanic.response import HTTPResponse

from balcao.channels.connector import Connector, ToRasa
from balcao.messaging.chatwoot.receiving import ChatwootReceiver
from balcao.messaging.chatwoot.resolving import Resolver
from balcao.messaging.chatwoot.sending import CHANNEL, ChatwootProvider
from balcao.services.chatwoot.client import ChatwootClient
from balcao.services.chatwoot.events import is_a_receipt
from balcao.services.chatwoot.settings import ChatwootSettings
from balcao.services.chatwoot.signature import is_genuine
from balcao.wiring import running_app

LARGEST_BODY = 1024 * 1024


class Chatwoot(InputChannel):
    @classmethod
    def name(cls) -> str:
        return CHANNEL

    def blueprint(self, on_new_message: ToRasa) -> Blueprint:
        app, routes = running_app(), Blueprint(CHANNEL)
        if (settings := ChatwootSettings.load_if_set()) is None:
            return routes
        client = ChatwootClient(settings, app.shared)
        resolving = Resolver(app, client).run_forever
        connector = Connector(app, ChatwootProvider(app, client), on_new_message, routes, resolving)
        receiver = ChatwootReceiver(app, settings.account_id)

        @routes.post("/webhook", stream=True)
        async def webhook(request: Request) -> HTTPResponse:
            delivery = request.headers.get("X-Chatwoot-Delivery", "").encode(errors="replace")
            return await connector.receive(
                request,
                LARGEST_BODY,
                lambda body: is_genuine(settings, app.clock, body, request.headers, request.args.get("secret", "")),
                is_a_receipt,
                lambda event: receiver.receive(event, _key_of(delivery, event)),
            )

        return routes


def _key_of(delivery: bytes, event: object) -> str | None:
    """A change of status has no id. Without the header, the same change made twice looks like a duplicate."""
    return hashlib.sha256(delivery + ascii(event).encode()).hexdigest() if delivery else None
