"""Read Meta's webhook: every message and status in it that concerns our number."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ValidationError, root_validator

from balcao.services.messages import Identifier, Incoming, Kind, Receipt
from balcao.services.whatsapp.attachments import attachments_in
from balcao.services.whatsapp.errors import MetaError

logger = logging.getLogger(__name__)

Item = TypeVar("Item", bound=BaseModel)
_KINDS: dict[str, Kind] = {
    "text": "text",
    "button": "text",
    "interactive": "text",
    "contacts": "contact",
    "audio": "audio",
    "image": "image",
    "video": "video",
    "document": "document",
    "location": "location",
    "sticker": "sticker",
}
_NEED_NO_REPLY = ("reaction", "system", "revoke")


@dataclass(frozen=True)
class Arrival:
    """With no message, it only says who the customer is."""

    phone: str | None
    user_id: str | None
    message: Incoming | None
    former: tuple[str | None, str | None] = (None, None)  # the phone and the id before a change of number


class _Part(BaseModel):
    @root_validator(pre=True)
    def _empty_is_absent(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {("phone" if key == "from" else key): value for key, value in values.items() if value not in ("", None)}


class _Tap(_Part):
    id: Identifier
    title: str = ""


class _Content(_Part):
    """The fields that matter, of whichever type the message is."""

    id: Identifier | None = None
    body: str = ""
    caption: str = ""
    text: str = ""
    button_reply: _Tap | None = None
    list_reply: _Tap | None = None
    wa_id: Identifier | None = None
    user_id: Identifier | None = None
    profile: Any = None


class _Message(_Part, extra="allow"):
    id: Identifier
    type: str = "unsupported"
    timestamp: datetime | None = None
    phone: Identifier | None = None
    from_user_id: Identifier | None = None
    context: _Content = _Content()


class _Status(_Part):
    id: Identifier
    status: Literal["sent", "delivered", "read", "played", "failed"]
    errors: list[MetaError] = []
    biz_opaque_callback_data: Identifier | None = None


class _Value(_Part):
    metadata: dict[str, Any] = {}
    contacts: list[Any] = []
    messages: list[Any] = []
    statuses: list[Any] = []


class _Change(_Part):
    value: _Value = _Value()


class _Entry(_Part):
    changes: list[_Change] = []


class _Webhook(_Part):
    entry: list[_Entry]


def read_webhook(body: Any, phone_number_id: str) -> Iterator[Arrival | Receipt]:
    """Raises ValueError if it is no webhook at all. One unreadable item does not cost the others."""
    for value in (change.value for entry in _Webhook.parse_obj(body).entry for change in entry.changes):
        if str(value.metadata.get("phone_number_id")) == phone_number_id:
            contacts = list(_readable(value.contacts, _Content))
            yield from (_arrival(message, contacts) for message in _readable(value.messages, _Message))
            yield from map(_receipt, _readable(value.statuses, _Status))


def _readable(items: list[Any], model: type[Item]) -> Iterator[Item]:
    for item in items:
        try:
            yield model.parse_obj(item)
        except ValidationError:
            logger.warning("A WhatsApp webhook held an unreadable item")


def _arrival(message: _Message, contacts: list[_Content]) -> Arrival:
    phone, user_id = message.phone, message.from_user_id
    for contact in contacts:
        if (phone and phone == contact.wa_id) or (user_id and user_id == contact.user_id):
            phone, user_id = phone or contact.wa_id, user_id or contact.user_id
    if not (phone or user_id) and len(contacts) == 1:
        phone, user_id = contacts[0].wa_id, contacts[0].user_id
    written = message.dict().get(message.type)
    content = next(_readable([written] if isinstance(written, dict) else [], _Content), _Content())
    if message.type == "system" and (content.wa_id or content.user_id):
        return Arrival(content.wa_id, content.user_id, None, former=(phone, user_id))
    incoming = replace(_incoming(message, content), sender_name=_profile_name(contacts, phone, user_id))
    return Arrival(phone, user_id, None if message.type in _NEED_NO_REPLY else incoming)


def _profile_name(contacts: list[_Content], phone: str | None, user_id: str | None) -> str:
    own = (each.profile for each in contacts if {each.wa_id, each.user_id} & ({phone, user_id} - {None}))
    return next((str(profile.get("name") or "") for profile in own if isinstance(profile, dict)), "")


def _incoming(message: _Message, content: _Content) -> Incoming:
    tap = content.button_reply or content.list_reply
    text = tap.title if tap else content.body or content.caption or content.text
    kind = _KINDS.get(message.type, "unsupported")
    return Incoming(
        id=message.id,
        kind="unsupported" if message.type != "text" and kind == "text" and not (text or tap) else kind,
        text=text,
        position=int(message.timestamp.timestamp()) if message.timestamp else 0,
        stated_at=message.timestamp,
        media=content.id if kind == "audio" else None,
        reply_to=message.context.id,
        tap=tap.id if tap else None,
        attachments=attachments_in(kind, message.dict().get(message.type)),
    )


def _receipt(status: _Status) -> Receipt:
    outcome = "read" if status.status == "played" else status.status
    failure = (status.errors or [MetaError(code=-1)])[0].not_sent() if outcome == "failed" else None
    return Receipt(status.id, outcome, failure, status.biz_opaque_callback_data)
