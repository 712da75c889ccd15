"""The calls to Meta's Graph API."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any, TypeVar
from urllib.parse import quote

from pydantic import BaseModel, Field

from balcao.pictures import Picture
from balcao.services.downloads import File, download
from balcao.services.messages import Identifier, NotSent, last_look
from balcao.services.pacing import Bucket
from balcao.services.sharing import Account, Shared
from balcao.services.transport import connect, send
from balcao.services.whatsapp.errors import SERVICE, MetaError
from balcao.services.whatsapp.settings import WhatsAppSettings

CALLS_A_SECOND = 40  # half of Meta's 80, which also counts what customers send
Answer = TypeVar("Answer", bound=BaseModel)


class _Created(BaseModel):
    id: Identifier


class _Accepted(BaseModel):
    messages: list[_Created] = Field(min_items=1)


class _Media(BaseModel):
    url: str


class _Refusal(BaseModel):
    error: MetaError


class WhatsAppClient:
    def __init__(self, settings: WhatsAppSettings, shared: Shared | None = None) -> None:
        self._number = settings.phone_number_id
        self._bearer = {"Authorization": f"Bearer {settings.token.get_secret_value()}"}
        self._http = connect(f"{settings.base_url}/{settings.version}", settings.timeout_seconds, service="whatsapp")
        self._limit = Bucket(Account(shared, "whatsapp", settings.base_url, self._number), "calls", CALLS_A_SECOND, 1)

    async def send(self, address: str, kind: str, content: Mapping[str, Any], tag: str) -> str:
        """The message's id. `address` is a phone's digits or a business-scoped id; statuses echo `tag`."""
        body = {
            "messaging_product": "whatsapp",
            "recipient_type": "individual",
            **({"to": f"+{address}"} if address.isdecimal() else {"recipient": address}),
            "biz_opaque_callback_data": tag,
            "type": kind,
            kind: content,
        }
        return (await self._post(body, _Accepted)).messages[0].id

    async def show_typing(self, message_id: str) -> None:
        read = {"messaging_product": "whatsapp", "status": "read", "message_id": message_id}
        await self._post({**read, "typing_indicator": {"type": "text"}}, BaseModel)

    async def upload(self, picture: Picture) -> str:
        fields = {"messaging_product": "whatsapp", "type": picture.mime_type}
        files = {"file": (picture.name, picture.content, picture.mime_type)}
        return (await self._call("POST", f"/{self._number}/media", _Created, data=fields, files=files)).id

    async def download(self, media_id: str) -> File:
        """Each call asks for a new address, as one lasts five minutes."""
        media = await self._call("GET", f"/{quote(media_id, safe='')}", _Media)
        return await download(SERVICE, media.url, self._bearer)

    async def _post(self, body: Mapping[str, Any], answer: type[Answer]) -> Answer:
        return await self._call("POST", f"/{self._number}/messages", answer, json=body)

    async def _call(self, method: str, path: str, answer: type[Answer], **content: Any) -> Answer:
        await self._limit.wait_for_turn()
        await last_look.get()()
        reply = await send(self._http, self._http.build_request(method, path, headers=self._bearer, **content))
        if (result := reply.read_as(answer)) is not None:
            return result
        try:
            refusal = _Refusal.parse_obj(json.loads(reply.body))
        except ValueError:
            raise NotSent.after(SERVICE, reply) from None
        raise refusal.error.not_sent()
