"""Rasa's REST format, behind a token, and a route that collects the outbox."""

from __future__ import annotations

import asyncio
import json
import logging
import re
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Any

from rasa.core.channels.channel import InputChannel, UserMessage
from sanic import Blueprint, Sanic, response
from sanic.request import Request
from sanic.response import HTTPResponse
from sqlalchemy.exc import DBAPIError

from balcao.background import repeat
from balcao.channels.path import MessagePath
from balcao.errors import Interrupted, name_of
from balcao.messaging.images import as_rest
from balcao.services.settings import is_secret
from balcao.settings import Settings
from balcao.wiring import running_app

logger = logging.getLogger(__name__)

LARGEST_BODY = 64 * 1024
_LONGEST_WAIT = timedelta(seconds=60)  # Sanic gives a request up by then
_SENDER = re.compile(r"[\w.:@+-]{1,128}", re.ASCII)


class Rest(InputChannel):
    @classmethod
    def name(cls) -> str:
        return "rest"

    def blueprint(self, on_new_message: Callable[[UserMessage], Awaitable[Any]]) -> Blueprint:
        app, routes = running_app(), Blueprint("rest")
        path = MessagePath(app, self.name(), on_new_message)

        async def forget_who_gave_up() -> None:
            await asyncio.to_thread(app.threads.forget_queue, self.name(), app.clock.now() - _LONGEST_WAIT)

        @routes.listener("after_server_start")
        async def forget_what_a_crash_left(server: Sanic, _loop: object) -> None:
            """On a shared database, what is recent may be another worker's."""
            if app.database.is_shared:
                server.add_task(repeat("rest", forget_who_gave_up, _LONGEST_WAIT.seconds / 2))
            else:
                await asyncio.to_thread(app.threads.forget_queue, self.name())

        @routes.get("/")
        async def health(request: Request) -> HTTPResponse:
            return response.json({"status": "ok"})

        @routes.post("/webhook")
        async def webhook(request: Request) -> HTTPResponse:
            if not _is_allowed(request, app.settings):
                return _unauthorised()
            if len(request.body) > LARGEST_BODY:
                return response.json({"error": f"the body is over {LARGEST_BODY} bytes"}, status=413)
            try:
                sender, text = _read(request.body)
            except ValueError as error:
                return response.json({"error": str(error)}, status=400)
            try:
                return response.json(await path.answer(request.app.ctx.agent, sender, text))
            except (Interrupted, DBAPIError) as error:
                logger.error("A REST message was not answered: %s", name_of(error))
                return response.json({"error": "the message was not answered; send it again"}, status=503)

        @routes.post("/outbox/<sender>", unquote=True)
        async def outbox(request: Request, sender: str) -> HTTPResponse:
            if not _is_allowed(request, app.settings):
                return _unauthorised()
            taken = await asyncio.to_thread(app.outbox.take, sender) if _SENDER.fullmatch(sender) else []
            parts = [part for message in taken for part in await as_rest(app, message)]
            return response.json([{"recipient_id": sender, **part} for part in parts])

        return routes


def _is_allowed(request: Request, settings: Settings) -> bool:
    """REST believes whatever sender it is given, so without a token it is closed."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    is_known = any(is_secret(token, known) for known in (settings.rest_token, settings.desk_token))
    return settings.rest_open or (scheme == "Bearer" and is_known)


def _unauthorised() -> HTTPResponse:
    return response.json({"error": "send BALCAO_REST_TOKEN as a bearer token"}, status=401)


def _read(body: bytes) -> tuple[str, str]:
    try:
        content = json.loads(body)
    except (ValueError, RecursionError):
        raise ValueError("the body is not JSON") from None
    if not isinstance(content, dict) or not isinstance(content.get("message"), str):
        raise ValueError('"message" must be a string')
    sender = content.get("sender")
    if type(sender) not in (str, int) or not _SENDER.fullmatch(str(sender)):
        raise ValueError('"sender" must be 1 to 128 letters, digits or any of _.:@+-')
    return str(sender), content["message"]
