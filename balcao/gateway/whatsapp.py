"""The WhatsApp Cloud API's webhook."""

from __future__ import annotations

from pywa.utils import webhook_updates_validator
from sanic import Blueprint, response
from sanic.request import Request
from sanic.response import HTTPResponse

from balcao.gateway.webhook import Wake, Webhook
from balcao.messaging.whatsapp.receiving import CHANNEL, WhatsAppReceiver
from balcao.services.settings import is_secret
from balcao.services.whatsapp.settings import WhatsAppSettings
from balcao.services.whatsapp.webhook import glance
from balcao.wiring import App

LARGEST_BODY = 3 * 1024 * 1024


def whatsapp_routes(app: App, settings: WhatsAppSettings, wake: Wake) -> Blueprint:
    routes = Blueprint(CHANNEL)
    receiver, secret = WhatsAppReceiver(app, settings.phone_number_id), settings.app_secret.get_secret_value()
    webhook = Webhook(app, CHANNEL, LARGEST_BODY, glance, wake)

    @routes.get("/webhook")
    async def handshake(request: Request) -> HTTPResponse:
        token = request.args.get("hub.verify_token", "")
        if request.args.get("hub.mode") == "subscribe" and is_secret(token, settings.verify_token):
            return response.text(request.args.get("hub.challenge", ""))
        return response.json({"error": "the verify token is not WHATSAPP_VERIFY_TOKEN"}, status=403)

    @routes.post("/webhook", stream=True)
    async def receive(request: Request) -> HTTPResponse:
        signature = request.headers.get("X-Hub-Signature-256", "")
        return await webhook.receive(
            request,
            lambda body: signature.isascii() and webhook_updates_validator(secret, body, signature),
            receiver.receive,
        )

    return routes
