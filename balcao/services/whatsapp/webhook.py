"""Read Meta's webhook: every message, echo and status in it that concerns our number."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from decimal import Decimal
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, Field, ValidationError, root_validator

from balcao.services.messages import (
    CatalogueItem,
    Glance,
    Identifier,
    Ignored,
    Incoming,
    Kind,
    Receipt,
    Referral,
    Revision,
)
from balcao.services.whatsapp.attachments import attachments_in
from balcao.services.whatsapp.errors import MetaError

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
    "order": "order",
    "request_welcome": "opened",
}
_WHERE_A_CUSTOMER_IS_NAMED = (
    ("messages", "from", "from_user_id"),
    ("message_echoes", "to", "to_user_id"),
    ("statuses", "recipient_id", "recipient_user_id"),
)
_NOT_WRITING = ("reaction", "edit", "revoke")
_USER_ID = re.compile(r"\b[A-Z]{2}\.(?:ENT\.)?[A-Za-z0-9]{1,128}\b")
_MOST_ITEMS = 30


@dataclass(frozen=True)
class Arrival:
    """An ignored message still says who the customer is."""

    phone: str | None
    user_id: str | None
    message: Incoming | Revision | Ignored
    former: tuple[str | None, str | None] = (None, None)  # the phone and the id before a change of number
    shared_phone: str | None = None  # the sender's own, given at our request


@dataclass(frozen=True)
class Echo:
    """What a person wrote to this customer from the WhatsApp Business app."""

    phone: str | None
    user_id: str | None
    message: Incoming


class _Part(BaseModel):
    @root_validator(pre=True)
    def _empty_is_absent(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {("phone" if key == "from" else key): value for key, value in values.items() if value not in ("", None)}


class _Tap(_Part):
    id: Identifier
    title: str = ""


class _Product(_Part):
    product_retailer_id: str = Field(max_length=200)
    quantity: int = Field(1, ge=1, le=10**6)
    item_price: Decimal | None = Field(None, ge=0, lt=10**9)

    def item(self) -> CatalogueItem:
        price = None if self.item_price is None else f"{self.item_price:.2f}"
        return CatalogueItem(self.product_retailer_id, self.quantity, price)


class _Content(_Part):
    """The fields that matter, of whichever type the message is."""

    id: Identifier | None = None
    body: str = ""
    caption: str = ""
    text: str = ""
    payload: str = ""
    button_reply: _Tap | None = None
    list_reply: _Tap | None = None
    wa_id: Identifier | None = None
    user_id: Identifier | None = None
    profile: Any = None
    product_items: list[Any] = []
    referred_product: Any = None
    original_message_id: Identifier | None = None
    message: dict[str, Any] = {}  # an edit's new content

    @property
    def words(self) -> str:
        """A template's button may come with only its payload, such as FALAR_COM_ATENDENTE."""
        tap = self.button_reply or self.list_reply
        return tap.title if tap else self.body or self.caption or self.text or self.payload.replace("_", " ").lower()


class MetaReferral(_Part):
    headline: str = ""
    body: str = ""
    source_url: str = ""
    source_id: str = ""

    @classmethod
    def read(cls, written: object) -> Referral | None:
        found = _read(written, cls)
        return Referral(found.headline, found.body, found.source_url, found.source_id) if found and written else None


class _Phone(_Part):
    phone: str = ""
    wa_id: str = ""


class _Card(_Part):
    origin: str = "other"
    phones: list[_Phone] = []


class _Message(_Part, extra="allow"):
    id: Identifier
    type: str = "unsupported"
    timestamp: datetime | None = None
    phone: Identifier | None = None
    from_user_id: Identifier | None = None
    to: Identifier | None = None
    to_user_id: Identifier | None = None
    group_id: str | None = None
    origin: Any = None
    referral: Any = None
    context: _Content = _Content()

    @property
    def written(self) -> Any:
        return vars(self).get(self.type)

    @property
    def content(self) -> _Content:
        return _read(self.written, _Content) or _Content()

    @property
    def position(self) -> int:
        return int(self.timestamp.timestamp()) if self.timestamp else 0


class _Status(_Part):
    id: Identifier
    status: Literal["sent", "delivered", "read", "played", "failed"]
    errors: list[MetaError] = []
    biz_opaque_callback_data: Identifier | None = None


class _Value(_Part):
    metadata: dict[str, Any] = {}
    contacts: list[Any] = []
    messages: list[Any] = []
    message_echoes: list[Any] = []
    statuses: list[Any] = []


class _Change(_Part):
    value: _Value = _Value()


class _Entry(_Part):
    changes: list[_Change] = []


class _Webhook(_Part):
    entry: list[_Entry]


def glance(body: Any) -> Glance:
    """One that names several customers goes by the first."""
    match body:
        case {"entry": [{"changes": [{"value": dict(value)}, *other_changes]}, *other_entries]}:
            has_only_statuses = "statuses" in value and "messages" not in value
            return Glance(_first_customer(value), has_only_statuses and not (other_changes or other_entries))
    return Glance()


def _first_customer(value: dict[str, Any]) -> str:
    for items, phone, user_id in _WHERE_A_CUSTOMER_IS_NAMED:
        match value.get(items):
            case [dict(first), *_]:
                return str(first.get(phone) or first.get(user_id)).removeprefix("+")
    return ""


def read_webhook(body: Any, phone_number_id: str) -> Iterator[Arrival | Echo | Receipt | Ignored]:
    """Raises ValueError if it is no webhook at all. One unreadable item does not cost the others."""
    for value in (change.value for entry in _Webhook.parse_obj(body).entry for change in entry.changes):
        if not (value.messages or value.message_echoes or value.statuses):
            yield Ignored("it has no message and no status")
        elif str(value.metadata.get("phone_number_id")) != phone_number_id:
            yield Ignored("it is for another number than WHATSAPP_PHONE_NUMBER_ID", is_a_mistake=True)
        else:
            yield from _items(value)


def _items(value: _Value) -> Iterator[Arrival | Echo | Receipt | Ignored]:
    contacts = [contact for each in value.contacts if (contact := _read(each, _Content))]
    unreadable = Ignored("an item of it cannot be read", is_a_mistake=True)
    for is_an_echo, messages in ((True, value.message_echoes), (False, value.messages)):
        for message in (_read(each, _Message) for each in messages):
            if message is None:
                yield unreadable
            elif message.group_id:
                yield Ignored("it was said in a group")
            else:
                yield _echo(message) if is_an_echo else _arrival(message, contacts)
    for status in (_read(each, _Status) for each in value.statuses):
        yield _receipt(status) if status else unreadable


def _read(written: object, model: type[Item]) -> Item | None:
    try:
        return model.parse_obj(written) if isinstance(written, dict) else None
    except ValidationError:
        return None


def _echo(message: _Message) -> Echo | Ignored:
    if message.type in _NOT_WRITING:
        return Ignored("it is the business's own reaction, edit or deletion")
    return Echo(message.to and message.to.removeprefix("+"), message.to_user_id, _incoming(message))


def _arrival(message: _Message, contacts: list[_Content]) -> Arrival:
    phone, user_id, content = message.phone, message.from_user_id, message.content
    for contact in contacts:
        if (phone and phone == contact.wa_id) or (user_id and user_id == contact.user_id):
            phone, user_id = phone or contact.wa_id, user_id or contact.user_id
    if not (phone or user_id) and len(contacts) == 1:
        phone, user_id = contacts[0].wa_id, contacts[0].user_id
    if message.type == "system" and (content.wa_id or content.user_id):
        named = (each for each in _USER_ID.findall(content.body) if each != content.user_id)
        return Arrival(
            content.wa_id, content.user_id, Ignored("it is a change of number"), (phone, next(named, user_id))
        )
    if message.type in ("reaction", "system"):
        return Arrival(phone, user_id, Ignored(f"it is a {message.type} message"))
    if message.type in ("edit", "revoke"):
        return Arrival(phone, user_id, _revision(message))
    incoming = replace(_incoming(message), sender_name=_profile_name(contacts, phone, user_id))
    if shared := _shared_phone(message):
        return Arrival(phone, user_id, replace(incoming, kind="text", text=shared, attachments=()), shared_phone=shared)
    return Arrival(phone, user_id, incoming)


def _profile_name(contacts: list[_Content], phone: str | None, user_id: str | None) -> str:
    own = (each.profile for each in contacts if {each.wa_id, each.user_id} & ({phone, user_id} - {None}))
    return next((str(profile.get("name") or "") for profile in own if isinstance(profile, dict)), "")


def _revision(message: _Message) -> Revision | Ignored:
    """An edit whose new words cannot be read still takes back the old ones."""
    content = message.content
    if (original := content.original_message_id or message.context.id) is None:
        return Ignored("it edits or deletes a message, and does not say which")
    edited = _read({**content.message, "id": message.id}, _Message) if message.type == "edit" else None
    text = edited.content.words if edited else None
    return Revision(message.id, original, text or None, message.position, message.timestamp)


def _shared_phone(message: _Message) -> str | None:
    """Any other card may be anyone's."""
    cards = message.written if message.type == "contacts" and isinstance(message.written, list) else []
    card = _read(cards[0], _Card) if cards else None
    if card is None or not card.phones or "contact_request" not in (message.origin, card.origin):
        return None
    digits = re.sub(r"[^0-9]", "", card.phones[0].wa_id or card.phones[0].phone)
    return f"+{digits}" if digits else None


def _incoming(message: _Message) -> Incoming:
    content, referral = message.content, MetaReferral.read(message.referral)
    tap, kind, text = content.button_reply or content.list_reply, _KINDS.get(message.type, "unsupported"), content.words
    products = [
        _read(each, _Product) for each in (*content.product_items[:_MOST_ITEMS], message.context.referred_product)
    ]
    items = tuple(product.item() for product in products if product)
    if kind == "text" and items:
        kind = "item"
    elif kind == "text" and not (text or tap):
        kind = "opened" if referral else "unsupported"
    elif kind == "order" and not items:
        kind = "unsupported"
    return Incoming(
        id=message.id,
        kind=kind,
        text="" if kind in ("unsupported", "location", "contact") else text,
        position=message.position,
        stated_at=message.timestamp,
        media=content.id if kind == "audio" else None,
        reply_to=message.context.id,
        tap=tap.id if tap else None,
        attachments=attachments_in(kind, message.written),
        referral=referral,
        items=items,
        button=content.payload or text if message.type == "button" else None,
    )


def _receipt(status: _Status) -> Receipt:
    outcome = "read" if status.status == "played" else status.status
    failure = (status.errors or [MetaError(code=-1)])[0].not_sent() if outcome == "failed" else None
    return Receipt(status.id, outcome, failure, status.biz_opaque_callback_data)
