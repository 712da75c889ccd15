"""The WhatsApp Cloud API, as a channel of Rasa's."""

from __future__ import annotations

from rasa.core.channels.channel import InputChannel
from sanic import Blueprint

from balcao.channels.connector import Connector, ToRasa
from balcao.gateway.whatsapp import whatsapp_routes
from balcao.messaging.whatsapp.receiving import CHANNEL
from balcao.messaging.whatsapp.sending import WhatsAppProvider
from balcao.services.whatsapp.client import WhatsAppClient
from balcao.services.whatsapp.settings import WhatsAppSettings
from balcao.wiring import running_app


class WhatsApp(InputChannel):
    @classmethod
    def name(cls) -> str:
        return CHANNEL

    def blueprint(self, on_new_message: ToRasa) -> Blueprint:
        if (settings := WhatsAppSettings.load_if_set()) is None:
            return Blueprint(CHANNEL)
        app = running_app()
        connector = Connector(app, WhatsAppProvider(app, WhatsAppClient(settings, app.shared)), on_new_message)
        return connector.serving(whatsapp_routes(app, settings, connector.switchboard.wake))
