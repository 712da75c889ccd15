"""Inter's payment callback, as a channel of Rasa's."""

from __future__ import annotations

from rasa.core.channels.channel import InputChannel
from sanic import Blueprint

from balcao.channels.connector import ToRasa
from balcao.gateway.inter import inter_routes
from balcao.wiring import running_app


class InterCallback(InputChannel):
    @classmethod
    def name(cls) -> str:
        return "inter"

    def blueprint(self, on_new_message: ToRasa) -> Blueprint:
        return inter_routes(running_app())
