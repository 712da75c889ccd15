"""The WhatsApp Cloud API's webhook."""

from __future__ import annotations

from pywa.utils import webhook_updates_validator
from rasa.core.channels.channel import InputChannel
from sanic import Blueprint, response
from sanic.request import Request
from sanic.response import HTTPResponse

from balcao.channels.connector import Connector, ToRasa
from balcao.messaging.whatsapp.receiving import CHANNEL, WhatsAppReceiver
from balcao.messaging.whatsapp.sending import WhatsAppProvider
from balcao.services.settings import is_secret
from balcao.services.whatsapp.client import WhatsAppClient
from balcao.services.whatsapp.settings import WhatsAppSettings
from balcao.services.whatsapp.webhook import is_a_receipt
from balcao.wiring import running_app

LARGEST_BODY = 3 * 1024 * 1024


class WhatsApp(InputChannel):
    @classmethod
    def name(cls) -> str:
        return CHANNEL

    def blueprint(self, on_new_message: ToRasa) -> Blueprint:
        app, routes = running_app(), Blueprint(CHANNEL)
        if (settings := WhatsAppSettings.load_if_set()) is None:
            return routes
        connector = Connector(app, WhatsAppProvider(app, WhatsAppClient(settings, app.shared)), on_new_message, routes)
        receiver, secret = WhatsAppReceiver(app, settings.phone_number_id), settings.app_secret.get_secret_value()

        @routes.get("/webhook")
        async def handshake(request: Request) -> HTTPResponse:
            token = request.args.get("hub.verify_token", "")
            if request.args.get("hub.mode") == "subscribe" and is_secret(token, settings.verify_token):
                return response.text(request.args.get("hub.challenge", ""))
            return response.json({"error": "the verify token is not WHATSAPP_VERIFY_TOKEN"}, status=403)

        @routes.post("/webhook", stream=True)
        async def webhook(request: Request) -> HTTPResponse:
            signature = request.headers.get("X-Hub-Signature-256", "")
            return await connector.receive(
                request,
                LARGEST_BODY,
                lambda body: signature.isascii() and webhook_updates_validator(secret, body, signature),
                is_a_receipt,
                receiver.receive,
            )

        return routes
