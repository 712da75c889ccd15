"""The gateway's routes."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from sanic import Blueprint, Sanic
from sanic.constants import HTTP_METHODS
from sanic.request import Request
from sanic.response import HTTPResponse

from balcao.gateway.chatwoot import chatwoot_routes
from balcao.gateway.forwarding import Forwarder
from balcao.gateway.inter import inter_routes
from balcao.gateway.waking import Waker
from balcao.gateway.whatsapp import whatsapp_routes
from balcao.messaging.switchboard import SECONDS_TO_FINISH
from balcao.monitoring.metrics import WEBHOOKS
from balcao.services.chatwoot.settings import ChatwootSettings
from balcao.services.whatsapp.settings import WhatsAppSettings
from balcao.wiring import App

BACKLOG = 1024
LARGEST_BODY = 4 * 1024 * 1024  # each route has a lower limit, but some read the body first
_COUNTED = ("rest", "inter", "chatwoot", "whatsapp")


def create_gateway(app: App, rasa_port: int, channels: Collection[str]) -> Sanic:
    """`channels` are the keys of credentials.yml: nothing would answer a message of any other."""
    server, rasa, wake = Sanic("gateway", configure_logging=False), Forwarder(rasa_port), Waker(rasa_port)
    server.config.GRACEFUL_SHUTDOWN_TIMEOUT, server.config.REQUEST_MAX_SIZE = SECONDS_TO_FINISH, LARGEST_BODY
    for routes in _webhooks(app, channels, wake):
        server.blueprint(routes, url_prefix=f"/webhooks/{routes.name}")

    @server.route("/<path:path>", methods=HTTP_METHODS)
    async def the_rest(request: Request, path: str) -> HTTPResponse:
        return await rasa.forward(request)

    @server.middleware("response")
    async def count_webhook(request: Request, reply: HTTPResponse) -> None:
        if request.path.startswith("/webhooks/"):
            channel = request.path.split("/")[2]
            WEBHOOKS.labels(channel if channel in _COUNTED else "other", reply.status).inc()

    @server.listener("after_server_stop")
    async def close(*_: object) -> None:
        wake.close()
        await rasa.close()

    return server


def _webhooks(app: App, channels: Collection[str], wake: Waker) -> Iterator[Blueprint]:
    if "balcao.channels.whatsapp.WhatsApp" in channels and (whatsapp := WhatsAppSettings.load_if_set()):
        yield whatsapp_routes(app, whatsapp, wake)
    if "balcao.channels.chatwoot.Chatwoot" in channels and (chatwoot := ChatwootSettings.load_if_set()):
        yield chatwoot_routes(app, chatwoot, wake)
    if "balcao.channels.inter.InterCallback" in channels:
        yield inter_routes(app)
