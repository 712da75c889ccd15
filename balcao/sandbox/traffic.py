"""The middleware in front of every stand-in: it logs the call and applies the faults."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import parse_qsl

from aiohttp import web
from aiohttp.typedefs import Handler

from balcao.sandbox.faults import Faults
from balcao.sandbox.files import MULTIPART, read_form

FAULT_MODES = "fault_modes"
MASK = "***"
SECRET_KEYS = ("client_secret", "access_token", "personal_token", "refresh_token", "api_access_token")
MEDIA_TYPES = ("image/", "audio/", "video/", "application/pdf")

Observer = Callable[[dict[str, Any], set[str]], None]

_SECRET_IN_TEXT = re.compile(rf"({'|'.join(SECRET_KEYS)}).*", re.DOTALL)


class Traffic:
    def __init__(
        self,
        faults: Faults,
        throttled: Mapping[str, Callable[[], web.Response]] | None = None,
        observer: Observer | None = None,
    ) -> None:
        """`throttled` has the reply of each service that does not throttle with a bare 429."""
        self._faults, self._throttled, self._observer = faults, throttled or {}, observer
        self._log: list[dict[str, Any]] = []

    async def list_requests(self, request: web.Request) -> web.Response:
        service, skip = request.query.get("service"), request.query.get("skip", "0")
        if not re.fullmatch(r"[0-9]{1,9}", skip):
            return web.json_response({"error": "skip must be a number of calls"}, status=400)
        return web.json_response([call for call in self._log[int(skip) :] if service in (None, call["service"])])

    @web.middleware
    async def middleware(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        service, _, rest = request.path.removeprefix("/").partition("/")
        if service not in self._faults.services:
            return await handler(request)
        try:
            sent = await _readable_request(request)
        except ConnectionResetError:  # the caller died in mid-request, so there was no call
            return web.Response(status=400)
        entry = {
            "service": service,
            "method": request.method,
            "path": f"/{rest}",
            "query": _masked(dict(request.query)),
            "body": sent,
            "status": None,
            "response": None,
        }
        self._log.append(entry)
        modes = request[FAULT_MODES] = self._faults.modes_for(service, request.method, f"/{rest}")
        if "hang" in modes:
            self._tell(entry, modes)
        response = await self._respond(request, handler, service, modes)
        body = response.body if isinstance(response, web.Response) else None
        entry["status"] = response.status
        entry["response"] = _readable(body, response.content_type) if isinstance(body, bytes) else None
        if "hang" not in modes:
            self._tell(entry, modes)
        if "lost_reply" in modes and request.transport:
            request.transport.abort()
        return response

    def _tell(self, entry: dict[str, Any], modes: set[str]) -> None:
        if self._observer:
            self._observer(entry, modes)

    async def _respond(
        self, request: web.Request, handler: Handler, service: str, modes: set[str]
    ) -> web.StreamResponse:
        if "hang" in modes:
            await self._faults.until_cleared(service)
        if modes & {"hang", "down"}:
            return web.Response(status=503)
        if "throttle" in modes:
            return self._throttled[service]() if service in self._throttled else web.Response(status=429)
        try:
            return await handler(request)
        except web.HTTPException as refusal:
            return web.Response(status=refusal.status, body=refusal.body, headers=refusal.headers)


async def _readable_request(request: web.Request) -> Any:
    if request.content_type != MULTIPART:
        return _readable(await request.read(), request.content_type)
    fields, files = await read_form(request)
    return _masked(fields | {name: [file.summary() for file in sent] for name, sent in files.items()})


def _readable(body: bytes, content_type: str) -> Any:
    text = body.decode(errors="replace")
    if content_type.startswith(MEDIA_TYPES) or "\0" in text or text.encode() != body:
        return {"content_type": content_type, "size": len(body)}
    try:
        return _masked(json.loads(text)) if text else None
    except ValueError:
        form = parse_qsl(text) if content_type == "application/x-www-form-urlencoded" else None
        return _masked(dict(form)) if form else _SECRET_IN_TEXT.sub(rf"\1 {MASK}", text)


def _masked(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: MASK if key in SECRET_KEYS else _masked(item) for key, item in value.items()}
    return [_masked(item) for item in value] if isinstance(value, list) else value
