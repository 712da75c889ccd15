"""Files as the stand-ins receive them: in a multipart form, or put there by a test."""

from __future__ import annotations

from dataclasses import dataclass
from email import message_from_bytes, policy

from aiohttp import web

from balcao.sandbox.control import refusal

MULTIPART = "multipart/form-data"


@dataclass
class File:
    content: bytes
    content_type: str
    filename: str | None = None
    missing: int = 0

    def summary(self) -> dict[str, str | int | None]:
        return {"filename": self.filename, "content_type": self.content_type, "size": len(self.content)}

    def download(self) -> web.Response:
        if self.missing:
            self.missing -= 1
            return web.Response(status=404)
        return web.Response(body=self.content, headers={"Content-Type": self.content_type})


async def read_planted(request: web.Request) -> File:
    """The body of a control call. `?missing=N` makes the first N downloads 404."""
    missing = request.query.get("missing", "0")
    if not missing.isdecimal():
        raise refusal(web.HTTPBadRequest, "missing: must be a whole number")
    return File(await request.read(), request.headers.get("Content-Type", request.content_type), missing=int(missing))


async def read_form(request: web.Request) -> tuple[dict[str, str], dict[str, list[File]]]:
    """Fields and files. aiohttp's own parser needs the stream, which the request log has already read."""
    head = f"Content-Type: {request.headers.get('Content-Type')}\r\n\r\n".encode(errors="replace")
    fields: dict[str, str] = {}
    files: dict[str, list[File]] = {}
    for part in message_from_bytes(head + await request.read(), policy=policy.HTTP).walk():
        name, content = part.get_param("name", header="content-disposition"), part.get_payload(decode=True)
        if not (isinstance(name, str) and isinstance(content, bytes)):
            continue
        if filename := part.get_filename():
            files.setdefault(name, []).append(File(content, part.get_content_type(), filename))
        else:
            fields[name] = content.decode(errors="replace")
    return fields, files
