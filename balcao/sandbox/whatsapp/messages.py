"""The one endpoint that sends a message, marks one as read, or shows typing."""

from __future__ import annotations

import re
from typing import Any
from uuid import uuid4

from aiohttp import web

from balcao.clock import Clock
from balcao.sandbox.whatsapp import errors, limits
from balcao.sandbox.whatsapp.content import check_content
from balcao.sandbox.whatsapp.errors import graph_error
from balcao.sandbox.whatsapp.media import Media
from balcao.sandbox.whatsapp.users import Users

_BSUID = re.compile(r"[A-Z]{2}\.(?:ENT\.)?[A-Za-z0-9]{1,128}")
_PHONE = re.compile(r"\+?[0-9]{8,15}")


class Messages:
    def __init__(self, clock: Clock, users: Users, media: Media) -> None:
        self._clock, self._users, self._media = clock, users, media
        self._references: set[str] = set()

    async def post(self, request: web.Request) -> web.Response:
        try:
            body = await request.json()
        except ValueError:
            raise graph_error(errors.INVALID_PARAMETER, "The body is not JSON") from None
        if isinstance(body, dict) and "status" in body:
            limits.check(body, limits.READ_RECEIPT)
            return web.json_response({"success": True})
        limits.check(body, limits.ENVELOPE)
        check_content(body)
        contact, wamid = _contact(body), f"wamid.{uuid4().hex.upper()}"
        if user := contact.get("wa_id") or contact.get("user_id"):
            self._deliver({**body, "id": wamid}, user)
        return web.json_response({"messaging_product": "whatsapp", "contacts": [contact], "messages": [{"id": wamid}]})

    def _deliver(self, message: dict[str, Any], user: str) -> None:
        kind, content = message["type"], message[message["type"]]
        if kind in ("image", "document") and "id" in content:
            self._media.check_sendable(kind, content["id"])
        reference = self._checked_reference(content) if kind == "interactive" else None
        self._users[user].receive(message, self._clock.now())
        if reference:
            self._references.add(reference)

    def _checked_reference(self, interactive: dict[str, Any]) -> str | None:
        if interactive["type"] not in ("order_details", "order_status"):
            return None
        reference: str = interactive["action"]["parameters"]["reference_id"]
        if (reference in self._references) != (interactive["type"] == "order_status"):
            raise graph_error(errors.INVALID_VALUE, "reference_id must be new in an order, and known in its status")
        return reference


def _contact(body: dict[str, Any]) -> dict[str, str]:
    """A business-scoped id in `to` is accepted, and names nobody."""
    to, recipient = body.get("to"), body.get("recipient")
    if to and _PHONE.fullmatch(to):
        return {"input": to, "wa_id": to.removeprefix("+")}
    if to and _BSUID.fullmatch(to):
        return {"input": to}
    if not to and recipient and _BSUID.fullmatch(recipient):
        return {"input": recipient, "user_id": recipient}
    code = errors.INVALID_VALUE if to or recipient else errors.MISSING_PARAMETER
    raise graph_error(code, "to takes a phone number, and recipient a business-scoped id")
