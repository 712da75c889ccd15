"""The Chatwoot Agent Bot's webhook."""

from __future__ import annotations

import hashlib

from sanic import Blueprint
from sanic.request import Request
from sanic.response import HTTPResponse

from balcao.gateway.webhook import Wake, Webhook
from balcao.messaging.chatwoot.receiving import ChatwootReceiver
from balcao.messaging.chatwoot.sending import CHANNEL
from balcao.services.chatwoot.events import glance
from balcao.services.chatwoot.settings import ChatwootSettings
from balcao.services.chatwoot.signature import is_genuine
from balcao.wiring import App

LARGEST_BODY = 1024 * 1024


def chatwoot_routes(app: App, settings: ChatwootSettings, wake: Wake) -> Blueprint:
    routes = Blueprint(CHANNEL)
    receiver, webhook = ChatwootReceiver(app, settings.account_id), Webhook(app, CHANNEL, LARGEST_BODY, glance, wake)

    @routes.post("/webhook", stream=True)
    async def receive(request: Request) -> HTTPResponse:
        delivery = request.headers.get("X-Chatwoot-Delivery", "").encode(errors="replace")
        return await webhook.receive(
            request,
            lambda body: is_genuine(settings, app.clock, body, request.headers, request.args.get("secret", "")),
            lambda event: receiver.receive(event, _key_of(delivery, event)),
        )

    return routes


def _key_of(delivery: bytes, event: object) -> str | None:
    """A change of status has no id. Without the header, the same change made twice looks like a duplicate."""
    return hashlib.sha256(delivery + ascii(event).encode()).hexdigest() if delivery else None
