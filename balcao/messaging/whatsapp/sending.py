"""An outbox message in the Cloud API's own shapes."""

from __future__ import annotations

import asyncio
from functools import cached_property
from typing import Any

from pywa.types.callback import Button, Section, SectionList, SectionRow
from sqlalchemy import select

from balcao.messaging.images import picture_of
from balcao.messaging.menus import LONGEST_BODY, MOST_BUTTONS, Menu, length
from balcao.messaging.provider import was_heard_lately
from balcao.messaging.templates import filled
from balcao.messaging.whatsapp.receiving import CHANNEL
from balcao.services.downloads import File
from balcao.services.inter import InterSettings
from balcao.services.whatsapp.client import WhatsAppClient
from balcao.services.whatsapp.errors import SERVICE
from balcao.storage.messaging import OutboxMessage, Thread
from balcao.wiring import App

Content = dict[str, Any]


class WhatsAppProvider:
    name = CHANNEL
    may_transcribe = False
    sends_only_titles = False

    def __init__(self, app: App, client: WhatsAppClient) -> None:
        self._app, self._client = app, client

    def is_within_window(self, thread: Thread) -> bool:
        return was_heard_lately(thread, self._app.clock.now())

    async def send(self, thread: Thread, message: OutboxMessage) -> str:
        content: Content
        if message.is_a_picture or message.has_a_file:
            picture, caption = await picture_of(self._app, message, SERVICE)
            kind, content = "image" if picture.is_an_image else "document", {"id": await self._client.upload(picture)}
            content |= {} if picture.is_an_image else {"filename": picture.name}
            content |= {"caption": caption} if caption else {}
        elif message.form == "template":
            kind, content = "template", self._template(message.text)
        elif message.form == "rich" and (interactive := await self._rich(thread, message)):
            kind, content = "interactive", interactive
        else:
            kind, content = "text", {"body": message.text, "preview_url": False}
        return await self._client.send(thread.address, kind, content, message.tag)

    async def start_typing(self, thread: Thread, after_message: str) -> None:
        await self._client.show_typing(after_message)

    async def stop_typing(self, thread: Thread) -> None:
        """The reply itself ends it."""

    async def download(self, media: str) -> File:
        return await self._client.download(media)

    async def tell_staff(self, conversation: str) -> float | None:
        """That is the staff notifier's job, as WhatsApp has no staff side."""
        return None

    def _template(self, text: str) -> Content:
        template, line = filled(self._app.business(), SERVICE, text)
        named = {"parameter_name": template.parameter} if template.parameter else {}
        body = {"type": "body", "parameters": [{"type": "text", "text": line, **named}]}
        return {"name": template.name, "language": {"code": template.language}, "components": [body]}

    async def _rich(self, thread: Thread, message: OutboxMessage) -> Content | None:
        """A customer with a username may have hidden their number, and can share it at a tap."""
        asks_for_phone = message.menu and message.menu.get("asks_for_phone") and length(message.text) <= LONGEST_BODY
        if asks_for_phone and not (thread.phone or thread.address.isdecimal()):
            return _interactive("request_contact_info", message.text, {"name": "request_contact_info"})
        order = await asyncio.to_thread(self._order, message) if message.pix else None
        return order or self._choices(message)

    def _choices(self, message: OutboxMessage) -> Content | None:
        menu = Menu.parse_obj(message.menu) if message.menu and self._app.business().channels.buttons else None
        if menu is None or (body := menu.body(message.text)) is None:
            return None
        if len(items := menu.items()) <= MOST_BUTTONS:
            return _interactive("button", body, {"buttons": [Button(item.title, item.id).to_dict() for item in items]})
        rows = [SectionRow(item.title, item.id, item.description or None) for item in items]
        sections = [Section(self._app.say("list_title"), rows)]
        return _interactive("list", body, SectionList(self._app.say("list_button"), sections).to_dict())

    def _order(self, message: OutboxMessage) -> Content | None:
        """A Pix as a card with a copy button, and its confirmation as that card's new status."""
        business = self._app.business()
        if message.pix is None or (button := business.channels.pix_button) is None:
            return None
        if message.kind != "pix":
            return self._paid_order(message, message.pix["reference"])
        pix = {"code": message.text, "merchant_name": business.business.name, "key": self._pix_key}
        parameters = {
            "reference_id": _reference_of(message),
            "type": "digital-goods",
            "payment_type": "br",
            "currency": "BRL",
            "total_amount": {"value": message.pix["centavos"], "offset": 100},
            "payment_settings": [
                {"type": "pix_dynamic_code", "pix_dynamic_code": {**pix, "key_type": button.key_type}}
            ],
        }
        action = {"name": "review_and_pay", "parameters": parameters}
        return _interactive("order_details", self._app.say("pix_button", id=message.pix["reference"]), action)

    def _paid_order(self, message: OutboxMessage, reference: str) -> Content | None:
        cards = select(OutboxMessage).filter_by(conversation=message.conversation, kind="pix", form="rich")
        with self._app.database.reading() as session:
            in_order = session.scalars(cards.order_by("id"))
            sent = [card for card in in_order if card.went_out and card.pix["reference"] == reference]
        if not sent or length(message.text) > LONGEST_BODY:
            return None
        status = {"order": {"status": "completed"}, "payment": {"status": "captured"}}
        action = {"name": "review_order", "parameters": {"reference_id": _reference_of(sent[-1]), **status}}
        return _interactive("order_status", message.text, action)

    @cached_property
    def _pix_key(self) -> str:
        return InterSettings.load().pix_key


def _interactive(kind: str, body: str, action: Content) -> Content:
    return {"type": kind, "body": {"text": body}, "action": action}


def _reference_of(card: OutboxMessage) -> str:
    """Meta wants a new one for each message."""
    assert card.pix is not None
    return f"{card.pix['reference']}.{card.id}.{card.attempts}"
