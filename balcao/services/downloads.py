"""Fetch a customer's file from the address that its provider gave."""

from __future__ import annotations

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field

import httpx

from balcao.errors import ServiceRefused, ServiceUnavailable
from balcao.services.transport import connect

LARGEST_FILE = 16 * 1024 * 1024
_SECONDS = 15


@dataclass(frozen=True)
class File:
    content: bytes = field(repr=False)
    mime_type: str


class TooLarge(ServiceRefused):
    pass


async def download(service: str, url: str, headers: Mapping[str, str] | None = None) -> File:
    """A 404 counts as unavailable: both providers give one for a file that is there a moment later."""
    try:
        return await asyncio.wait_for(_download(service, url, headers), _SECONDS)
    except (httpx.HTTPError, httpx.InvalidURL, asyncio.TimeoutError, OSError):
        raise ServiceUnavailable(service, "não entregou o arquivo") from None


async def _download(service: str, url: str, headers: Mapping[str, str] | None) -> File:
    content = bytearray()
    async with (
        connect(url, _SECONDS, service="download") as http,
        http.stream("GET", url, headers=headers, follow_redirects=True) as reply,
    ):
        async for chunk in reply.raise_for_status().aiter_bytes():
            content += chunk
            if len(content) > LARGEST_FILE:
                raise TooLarge(service, "o arquivo passa de 16 MB")
        return File(bytes(content), reply.headers.get("Content-Type", "").partition(";")[0])
