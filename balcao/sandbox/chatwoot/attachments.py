"""Stored files. As in Rails, the address that is handed out redirects to the one that has the bytes."""

from __future__ import annotations

from typing import Any
from urllib.parse import quote
from uuid import uuid4

from aiohttp import web

from balcao.sandbox.files import File, read_planted

REDIRECT_PATH = "/rails/active_storage/blobs/redirect/"
DISK_PATH = "/rails/active_storage/disk/"


class Attachments:
    def __init__(self) -> None:
        self._files: dict[str, File] = {}

    def attach(self, request: web.Request, file: File) -> dict[str, Any]:
        name, kind = uuid4().hex, file.content_type.partition("/")[0]
        self._files[name] = file
        return {
            "file_type": kind if kind in ("image", "audio", "video") else "file",
            "data_url": _address(request, REDIRECT_PATH, name),
            "file_size": len(file.content),
        }

    async def plant(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        self._files[name] = await read_planted(request)
        return web.json_response({"data_url": _address(request, REDIRECT_PATH, name)})

    async def redirect(self, request: web.Request) -> web.Response:
        return web.Response(status=302, headers={"Location": _address(request, DISK_PATH, request.match_info["name"])})

    async def download(self, request: web.Request) -> web.Response:
        file = self._files.get(request.match_info["name"])
        return file.download() if file else web.Response(status=404)


def _address(request: web.Request, path: str, name: str) -> str:
    return f"{request.scheme}://{request.host}/chatwoot{path}{quote(name, safe='')}"
