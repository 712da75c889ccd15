"""The iCalendar feeds that other sales channels fetch. They cannot log in, so the address is the secret."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Awaitable, Callable
from typing import Any

from rasa.core.channels.channel import InputChannel, UserMessage
from sanic import Blueprint, response
from sanic.request import Request
from sanic.response import HTTPResponse

from balcao.services.ical import CONTENT_TYPE
from balcao.skills.suites.skill import Suites
from balcao.wiring import running_app

_FILE = re.compile(r"([0-9a-f]{40})\.ics")


class CalendarFeeds(InputChannel):
    @classmethod
    def name(cls) -> str:
        return "calendar"

    def blueprint(self, on_new_message: Callable[[UserMessage], Awaitable[Any]]) -> Blueprint:
        export, routes = running_app().skill(Suites).feed_export, Blueprint("calendar")

        @routes.route("/<file>", methods=["GET", "HEAD"])
        async def feed(request: Request, file: str) -> HTTPResponse:
            named = _FILE.fullmatch(file)
            if named and (content := await asyncio.to_thread(export.feed, named[1])):
                return response.raw(content, content_type=CONTENT_TYPE, headers={"Cache-Control": "no-store"})
            return response.json({"error": "there is no such calendar"}, status=404)

        return routes
