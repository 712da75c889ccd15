"""Creating a message, and keeping what came of it."""

from __future__ import annotations

from datetime import timedelta
from itertools import count

from aiohttp import web

from balcao.clock import Clock
from balcao.sandbox.chatwoot import liquid, markdown
from balcao.sandbox.chatwoot.attachments import Attachments
from balcao.sandbox.chatwoot.conversations import GATEWAY, INBOX_ID, Conversation, Conversations, display_id
from balcao.sandbox.chatwoot.delivery import is_delivered
from balcao.sandbox.chatwoot.drafts import read_draft
from balcao.sandbox.control import refusal

FIRST_ID = 9_000_000
MOST_A_MINUTE = 200
TYPE_NUMBERS = {"outgoing": 1, "template": 3}
SENDERS = {
    "outgoing": {"id": 1, "name": liquid.VARIABLES["agent.name"], "type": "agent_bot"},
    "template": {"id": 1, "name": liquid.VARIABLES["contact.name"], "type": "contact"},
}


class Messages:
    def __init__(self, clock: Clock, conversations: Conversations, attachments: Attachments) -> None:
        self._clock, self._conversations, self._attachments = clock, conversations, attachments
        self._ids = count(FIRST_ID)

    async def create(self, request: web.Request) -> web.Response:
        conversation, (draft, files) = self._conversations.of(request), await read_draft(request)
        self._count_against_limit(conversation)
        stored = liquid.evaluate(draft.content or "")
        shown = stored if draft.private or conversation.channel == GATEWAY else markdown.for_whatsapp(stored)
        attachments = [self._attachments.attach(request, file) for file in files]
        message = {"id": next(self._ids), **draft.dict(include={"private", "content_type", "content_attributes"})}
        outcome = {
            "content": draft.content,
            "shown": shown,
            "delivered": is_delivered(draft, shown, next(iter(files), None), conversation.can_reply),
            "template_params": draft.template_params,
            "attachment": files[0].summary() | attachments[0] if files else None,
        }
        conversation.messages.append(message | outcome)
        reply = {
            "content": stored or None,
            "inbox_id": INBOX_ID,
            "conversation_id": display_id(request),
            "message_type": TYPE_NUMBERS[draft.message_type],
            "status": "sent",
            "created_at": int(self._clock.now().timestamp()),
            "source_id": draft.source_id,
            "sender": SENDERS[draft.message_type],
        }
        return web.json_response(message | reply | ({"attachments": attachments} if attachments else {}))

    def _count_against_limit(self, conversation: Conversation) -> None:
        now = self._clock.now()
        recent = [moment for moment in conversation.written_at if now - moment < timedelta(minutes=1)]
        if len(recent) >= MOST_A_MINUTE:
            raise refusal(web.HTTPUnprocessableEntity, "Too many messages")
        conversation.written_at = [*recent, now]
