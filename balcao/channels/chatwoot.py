"""Chatwoot's Agent Bot, as a channel of Rasa's."""

from __future__ import annotations

from rasa.core.channels.channel import InputChannel
from sanic import Blueprint

from balcao.channels.connector import Connector, ToRasa
from balcao.gateway.chatwoot import chatwoot_routes
from balcao.messaging.chatwoot.resolving import Resolver
from balcao.messaging.chatwoot.sending import CHANNEL, ChatwootProvider
from balcao.services.chatwoot.client import ChatwootClient
from balcao.services.chatwoot.settings import ChatwootSettings
from balcao.wiring import running_app


class Chatwoot(InputChannel):
    @classmethod
    def name(cls) -> str:
        return CHANNEL

    def blueprint(self, on_new_message: ToRasa) -> Blueprint:
        if (settings := ChatwootSettings.load_if_set()) is None:
            return Blueprint(CHANNEL)
        app = running_app()
        client = ChatwootClient(settings, app.shared)
        connector = Connector(app, ChatwootProvider(app, client), on_new_message, Resolver(app, client).run_forever)
        return connector.serving(chatwoot_routes(app, settings, connector.switchboard.wake))
