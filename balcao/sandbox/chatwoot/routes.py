"""Chatwoot's endpoints behind the bot's allow-list, and the control routes that set up and read its state."""

from __future__ import annotations

from typing import NoReturn

from aiohttp import web
from aiohttp.typedefs import Handler

from balcao.clock import Clock
from balcao.sandbox.chatwoot.account import Account
from balcao.sandbox.chatwoot.attachments import DISK_PATH, REDIRECT_PATH, Attachments
from balcao.sandbox.chatwoot.contacts import Contacts
from balcao.sandbox.chatwoot.conversations import ACCOUNT_ID, Conversations
from balcao.sandbox.chatwoot.handling import Handling
from balcao.sandbox.chatwoot.help_centre import HelpCentre
from balcao.sandbox.chatwoot.messages import Messages
from balcao.sandbox.control import refusal

BOT_TOKEN = "demo-bot-token"
USER_TOKEN = "demo-user-token"
SECRET = "demo-secret"
NOT_FOR_BOTS = "Access to this endpoint is not authorized for bots"
ANOTHER_ACCOUNT = 2

_TOKEN_HEADER = "Api-Access-Token"  # as behind a proxy, which drops the one with underscores
_CONVERSATION = "/conversations/{id:[0-9]{1,18}}"
_CONTACT = "/contacts/{id:[0-9]{1,18}}"


class Chatwoot:
    def __init__(self, clock: Clock) -> None:
        self._conversations, self._attachments, self._help_centre = Conversations(), Attachments(), HelpCentre()
        self._messages = Messages(clock, self._conversations, self._attachments)
        self._contacts, self._account = Contacts(), Account()

    def stand_in(self) -> list[web.RouteDef]:
        handling, path = Handling(self._conversations), "/api/v1/accounts/{account}" + _CONVERSATION
        return [
            web.post(f"{path}/messages", self._guarded(self._messages.create)),
            web.post(f"{path}/toggle_status", self._guarded(handling.toggle_status)),
            web.post(f"{path}/assignments", self._guarded(handling.assign)),
            web.post(f"{path}/toggle_priority", self._guarded(handling.toggle_priority)),
            web.post(f"{path}/custom_attributes", self._guarded(handling.set_attributes)),
            web.post(f"{path}/toggle_typing_status", self._guarded(handling.toggle_typing, recent=True)),
            web.get(path, self._guarded(handling.show, recent=True)),
            web.get(f"{path}/labels", self._guarded(handling.labels, recent=True)),
            web.post(f"{path}/labels", self._guarded(handling.replace_labels, recent=True)),
            web.put("/api/v1/accounts/{account}" + _CONTACT, self._for_users(self._contacts.update)),
            web.get("/api/v1/accounts/{account}/labels", self._for_users(self._account.labels)),
            web.get("/api/v1/accounts/{account}/teams", self._for_users(self._account.teams)),
            web.get("/api/v1/accounts/{account}/inboxes", self._for_users(self._account.inboxes)),
            web.route("*", "/api/v1/accounts/{account}/{rest:.*}", self._guarded(_refuse_bot)),
            web.get(REDIRECT_PATH + "{name}", self._attachments.redirect),
            web.get(DISK_PATH + "{name}", self._attachments.download),
            web.get("/hc/{portal}/{locale}/articles.json", self._help_centre.list_articles),
        ]

    def controls(self) -> list[web.RouteDef]:
        return [
            web.get(_CONVERSATION, self._conversations.show),
            web.put(_CONVERSATION, self._conversations.change),
            web.get(_CONTACT, self._contacts.show),
            web.put("/account", self._account.change),
            web.put("/files/{name}", self._attachments.plant),
            web.put("/help-centre", self._help_centre.replace),
        ]

    def _for_users(self, handler: Handler) -> Handler:
        async def guarded(request: web.Request) -> web.StreamResponse:
            if request.headers.get(_TOKEN_HEADER) != USER_TOKEN:
                return await self._guarded(_refuse_bot)(request)
            _check_the_account(request)
            return await handler(request)

        return guarded

    def _guarded(self, handler: Handler, recent: bool = False) -> Handler:
        """A `recent` endpoint joined the allow-list after the old servers were built. That list is checked first."""

        async def guarded(request: web.Request) -> web.StreamResponse:
            if request.headers.get(_TOKEN_HEADER) != BOT_TOKEN:
                raise refusal(web.HTTPUnauthorized, "Invalid Access Token")
            if handler is _refuse_bot or (recent and self._conversations.of(request).old_server):
                await _refuse_bot(request)
            _check_the_account(request)
            return await handler(request)

        return guarded


def _check_the_account(request: web.Request) -> None:
    if request.match_info["account"] == str(ANOTHER_ACCOUNT):
        raise refusal(web.HTTPUnauthorized, "You are not authorized to access this account")
    if request.match_info["account"] != str(ACCOUNT_ID):
        raise refusal(web.HTTPNotFound, "Resource could not be found")


async def _refuse_bot(_request: web.Request) -> NoReturn:
    raise refusal(web.HTTPUnauthorized, NOT_FOR_BOTS)
