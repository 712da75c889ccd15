"""An outbox message in Chatwoot's own shapes."""

from __future__ import annotations

from typing import Any

from balcao.business import Business
from balcao.messaging.chatwoot.notices import Notices
from balcao.messaging.images import picture_of
from balcao.messaging.menus import Menu
from balcao.messaging.provider import was_heard_lately
from balcao.messaging.templates import filled
from balcao.services.chatwoot.client import SERVICE, ChatwootClient
from balcao.services.chatwoot.text import as_markdown, fenced, inert
from balcao.services.downloads import File, download
from balcao.storage.messaging import OutboxMessage, Thread
from balcao.wiring import App

CHANNEL = "chatwoot"
_WHATSAPP, _GATEWAY = "Channel::Whatsapp", "Channel::Api"
_SHOW_CHOICES = (_WHATSAPP, "Channel::WebWidget")


class ChatwootProvider:
    name = CHANNEL
    may_transcribe = True
    sends_only_titles = True

    def __init__(self, app: App, client: ChatwootClient) -> None:
        self._app, self._client = app, client

    def is_within_window(self, thread: Thread) -> bool:
        """Outside it Chatwoot answers 200 and sends nothing, so this is the only check."""
        return thread.can_reply and (thread.inbox_type != _WHATSAPP or was_heard_lately(thread, self._app.clock.now()))

    async def send(self, thread: Thread, message: OutboxMessage) -> str:
        if message.is_a_picture or message.has_a_file:
            picture, caption = await picture_of(self._app, message, SERVICE)
            return await self._client.send_picture(thread.address, picture, _formatted(thread, inert(caption)))
        content, options = content_of(self._app.business(), thread, message)
        return await self._client.send(thread.address, content, **options)

    async def start_typing(self, thread: Thread, after_message: str) -> None:
        await self._client.set_typing(thread.address, True)

    async def stop_typing(self, thread: Thread) -> None:
        await self._client.set_typing(thread.address, False)

    async def download(self, media: str) -> File:
        return await download(SERVICE, media)

    async def tell_staff(self, conversation: str) -> float | None:
        return await Notices(self._app, self._client).pass_on(conversation)


def content_of(business: Business, thread: Thread, message: OutboxMessage) -> tuple[str, dict[str, Any]]:
    if message.kind == "pix":
        return message.text if thread.inbox_type == _GATEWAY else fenced(message.text), {}
    text = inert(message.text)
    if message.form == "template":
        template, line = filled(business, SERVICE, text)
        variables = {template.parameter or "1": line}  # the flat form, which newer servers convert
        parameters = {"name": template.name, "category": "UTILITY", "language": template.language}
        return line, {"template_params": {**parameters, "processed_params": variables}}
    if message.menu and message.form == "rich" and business.channels.buttons and thread.inbox_type in _SHOW_CHOICES:
        menu = Menu.parse_obj(message.menu)
        if body := menu.body(text):
            items = [{"title": item.title, "value": item.id} for item in menu.items()]
            return _formatted(thread, body), {"content_type": "input_select", "content_attributes": {"items": items}}
    return _formatted(thread, text), {}


def _formatted(thread: Thread, text: str) -> str:
    return text if thread.inbox_type == _GATEWAY else as_markdown(text)
