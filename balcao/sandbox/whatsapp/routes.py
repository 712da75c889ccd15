"""The Cloud API's endpoints, under any version, and the control routes that set up and read its state."""

from __future__ import annotations

from aiohttp import web
from aiohttp.typedefs import Handler

from balcao.clock import Clock
from balcao.sandbox.whatsapp import errors
from balcao.sandbox.whatsapp.account import ACCOUNT_ID, PHONE_NUMBER_ID, Account
from balcao.sandbox.whatsapp.errors import graph_error
from balcao.sandbox.whatsapp.media import DOWNLOAD_PATH, Media
from balcao.sandbox.whatsapp.messages import Messages
from balcao.sandbox.whatsapp.users import Users

TOKEN = "demo-whatsapp-token"
SECRET = "demo-secret"


class WhatsApp:
    def __init__(self, clock: Clock) -> None:
        self._users, self._media, self._account = Users(), Media(clock), Account()
        self._messages = Messages(clock, self._users, self._media)

    def stand_in(self) -> list[web.RouteDef]:
        return [
            web.get(DOWNLOAD_PATH, _guarded(self._media.download)),
            web.post("/{version}/{number}/messages", _guarded(self._messages.post)),
            web.post("/{version}/{number}/media", _guarded(self._media.upload)),
            web.get(f"/{{version}}/{PHONE_NUMBER_ID}", _guarded(self._account.number)),
            web.get(f"/{{version}}/{ACCOUNT_ID}/subscribed_apps", _guarded(self._account.subscribed_apps)),
            web.post(f"/{{version}}/{ACCOUNT_ID}/subscribed_apps", _guarded(self._account.subscribe)),
            web.get(f"/{{version}}/{ACCOUNT_ID}/message_templates", _guarded(self._account.templates)),
            web.get("/{version}/{id}", _guarded(self._media.describe)),
        ]

    def controls(self) -> list[web.RouteDef]:
        return [
            web.get("/users/{id}", self._users.show),
            web.put("/users/{id}", self._users.change),
            web.put("/account", self._account.change),
            web.put("/media/{id}", self._media.plant),
        ]


def _guarded(handler: Handler) -> Handler:
    async def guarded(request: web.Request) -> web.StreamResponse:
        if request.headers.get("Authorization") != f"Bearer {TOKEN}":
            raise graph_error(errors.BAD_TOKEN, "Invalid OAuth access token")
        if request.match_info.get("number", PHONE_NUMBER_ID) != PHONE_NUMBER_ID:
            raise graph_error(errors.INVALID_PARAMETER, "Object does not exist", errors.NO_SUCH_OBJECT)
        return await handler(request)

    return guarded
