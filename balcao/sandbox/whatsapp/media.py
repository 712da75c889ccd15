"""Media: uploads, and downloads through an address that lasts five minutes."""

from __future__ import annotations

from datetime import datetime, timedelta
from hashlib import sha256
from itertools import count
from uuid import uuid4

from aiohttp import web

from balcao.clock import Clock
from balcao.sandbox.files import File, read_form, read_planted
from balcao.sandbox.whatsapp import errors
from balcao.sandbox.whatsapp.errors import graph_error
from balcao.sandbox.whatsapp.images import is_a_sendable_image

DOWNLOAD_PATH = "/whatsapp_business/attachments/"
URL_LIFETIME = timedelta(minutes=5)
MEGABYTE = 1024 * 1024
IMAGE_TYPES = ("image/jpeg", "image/png")
UPLOAD_MEGABYTES = {
    **dict.fromkeys(IMAGE_TYPES, 5),
    **dict.fromkeys(("audio/aac", "audio/amr", "audio/mpeg", "audio/mp4", "audio/ogg", "video/mp4", "video/3gpp"), 16),
    **dict.fromkeys(("application/pdf", "text/plain"), 100),
}


class Media:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._files: dict[str, File] = {}
        self._addresses: dict[str, tuple[File, datetime]] = {}
        self._ids = count(7_000_000)

    def check_sendable(self, kind: str, media_id: str) -> None:
        file = self._files.get(media_id)
        if file is None or (kind == "image" and not is_a_sendable_image(file)):
            raise graph_error(errors.BAD_MEDIA, f"Not the id of an uploaded {kind} that can be sent")

    async def upload(self, request: web.Request) -> web.Response:
        fields, files = await read_form(request)
        if fields.get("messaging_product") != "whatsapp" or "type" not in fields or "file" not in files:
            raise graph_error(errors.INVALID_PARAMETER, "messaging_product, type and file are required")
        file, media_id = files["file"][0], str(next(self._ids))
        if not 0 < len(file.content) <= UPLOAD_MEGABYTES.get(file.content_type, 0) * MEGABYTE:
            raise graph_error(errors.BAD_MEDIA, "Unsupported type or size")
        self._files[media_id] = file
        return web.json_response({"id": media_id})

    async def describe(self, request: web.Request) -> web.Response:
        media_id, ticket = request.match_info["id"], uuid4().hex
        if (file := self._files.get(media_id)) is None:
            raise graph_error(errors.INVALID_PARAMETER, "Object does not exist")
        self._addresses[ticket] = file, self._clock.now() + URL_LIFETIME
        return web.json_response(
            {
                "messaging_product": "whatsapp",
                "id": media_id,
                "url": f"{request.scheme}://{request.host}/whatsapp{DOWNLOAD_PATH}?hash={ticket}",
                "mime_type": file.content_type,
                "sha256": sha256(file.content).hexdigest(),
                "file_size": str(len(file.content)),
            }
        )

    async def download(self, request: web.Request) -> web.Response:
        address = self._addresses.get(request.query.get("hash", ""))
        if address is None or self._clock.now() >= address[1]:
            return web.Response(status=404)
        return address[0].download()

    async def plant(self, request: web.Request) -> web.Response:
        self._files[request.match_info["id"]] = await read_planted(request)
        return web.json_response({"id": request.match_info["id"]})
