"""A customer's phone on each connector: it makes the provider's webhooks, and reads what the sandbox delivered."""

from __future__ import annotations

import hmac
import itertools
import json
import uuid
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import httpx

from balcao.clock import Clock

Json = dict[str, Any]
SECRET = b"demo-secret"
_NUMBERS = itertools.count(1)


@dataclass(frozen=True)
class Servers:
    bot: str
    sandbox: str
    clock: Clock
    http: httpx.Client


@dataclass(frozen=True)
class Bubble:
    id: str
    text: str
    buttons: dict[str, str]  # the id of each title
    raw: Json = field(repr=False)


def number_of(serial: int) -> str:
    return f"553198{serial:07}"


def id_of(webhook: Json) -> str:
    """Of its message."""
    message = webhook["entry"][0]["changes"][0]["value"]["messages"][0] if "entry" in webhook else webhook
    return str(message["id"])


class Phone(ABC):
    channel: str

    def __init__(self, servers: Servers, serial: int | None = None) -> None:
        self.servers, self.serial = servers, serial or next(_NUMBERS)
        self.number = number_of(self.serial)

    @abstractmethod
    def message(self, text: str, at: datetime | None = None, quoting: Bubble | None = None) -> Json:
        """The webhook of a text."""

    @abstractmethod
    def tap(self, bubble: Bubble, title: str) -> Json: ...

    @abstractmethod
    def edit(self, message: Json, text: str) -> Json:
        """The webhook that edits an earlier one's message."""

    @abstractmethod
    def deletion(self, message: Json) -> Json: ...

    @abstractmethod
    def reaction(self, bubble: Bubble, emoji: str = "👍") -> Json: ...

    @abstractmethod
    def signed(self, body: bytes) -> dict[str, str]: ...

    @abstractmethod
    def bubbles(self) -> list[Bubble]: ...

    def post(self, webhook: Json) -> httpx.Response:
        body = json.dumps(webhook).encode()
        return self.servers.http.post(self.url, content=body, headers=self.signed(body))

    @property
    def url(self) -> str:
        return f"{self.servers.bot}/webhooks/{self.channel}/webhook"


class WhatsAppPhone(Phone):
    channel = "whatsapp"
    user_id: str | None = None

    def message(self, text: str, at: datetime | None = None, quoting: Bubble | None = None) -> Json:
        return self.of_type("text", {"body": text}, at, quoting)

    def tap(self, bubble: Bubble, title: str) -> Json:
        kind = f"{bubble.raw['interactive']['type']}_reply"
        reply = {"type": kind, kind: {"id": bubble.buttons[title], "title": title}}
        return self.of_type("interactive", reply, quoting=bubble)

    def edit(self, message: Json, text: str) -> Json:
        new = {"type": "text", "text": {"body": text}}
        return self.of_type("edit", {"original_message_id": id_of(message), "message": new})

    def deletion(self, message: Json) -> Json:
        return self.of_type("revoke", {"original_message_id": id_of(message)})

    def reaction(self, bubble: Bubble, emoji: str = "👍") -> Json:
        return self.of_type("reaction", {"message_id": bubble.id, "emoji": emoji})

    def of_type(self, kind: str, content: object, at: datetime | None = None, quoting: Bubble | None = None) -> Json:
        sent = str(int((at or self.servers.clock.now()).timestamp()))
        sender = {"from": self.number, "from_user_id": self.user_id, "context": quoting and {"id": quoting.id}}
        message = {"id": f"wamid.{uuid.uuid4().hex}", "timestamp": sent, "type": kind, kind: content}
        return self.holding(messages=[message | {key: value for key, value in sender.items() if value}])

    def holding(self, phone_number_id: str = "2002", **value: object) -> Json:
        change = {"field": "messages", "value": {"metadata": {"phone_number_id": phone_number_id}, **value}}
        return {"object": "whatsapp_business_account", "entry": [{"id": "1001", "changes": [change]}]}

    def signed(self, body: bytes) -> dict[str, str]:
        return {"X-Hub-Signature-256": f"sha256={hmac.new(SECRET, body, 'sha256').hexdigest()}"}

    def bubbles(self) -> list[Bubble]:
        return [whatsapp_bubble(message) for message in self.servers.http.get(self.control).json()["messages"]]

    @property
    def control(self) -> str:
        return f"{self.servers.sandbox}/_sandbox/whatsapp/users/{self.number or self.user_id}"


def whatsapp_bubble(message: Json) -> Bubble:
    interactive = message.get("interactive", {})
    action = interactive.get("action", {})
    options = [button["reply"] for button in action.get("buttons", [])]
    options += [row for section in action.get("sections", []) for row in section["rows"]]
    text = interactive["body"]["text"] if interactive else message.get("text", {}).get("body", "")
    return Bubble(message["id"], text, {option["title"]: option["id"] for option in options}, message)


class ChatwootPhone(Phone):
    channel = "chatwoot"

    def __init__(self, servers: Servers, serial: int | None = None) -> None:
        super().__init__(servers, serial)
        self.conversation: Json = {
            "id": self.serial,
            "inbox_id": 7,
            "status": "pending",
            "can_reply": True,
            "channel": "Channel::Whatsapp",
            "labels": [],
            "contact_inbox": {"source_id": self.number},
            "meta": {"sender": {"id": self.serial, "phone_number": f"+{self.number}"}, "assignee": None},
        }

    def message(self, text: str, at: datetime | None = None, quoting: Bubble | None = None) -> Json:
        return {
            "event": "message_created",
            "id": next(_NUMBERS),
            "content": text or None,
            "content_attributes": {"in_reply_to": int(quoting.id)} if quoting else {},
            "message_type": "incoming",
            "private": False,
            "created_at": (at or self.servers.clock.now()).isoformat(),
            "account": {"id": 1},
            "sender": {"id": self.serial},
            "conversation": dict(self.conversation),
        }

    def tap(self, bubble: Bubble, title: str) -> Json:
        assert title in bubble.buttons
        return self.message(title, quoting=bubble)

    def edit(self, message: Json, text: str) -> Json:
        """As Chatwoot's common fork reports it."""
        return self._updated(message, text, is_edited=True, previous_content=message["content"])

    def deletion(self, message: Json) -> Json:
        return self._updated(message, "This message was deleted", deleted=True)

    def reaction(self, bubble: Bubble, emoji: str = "👍") -> Json:
        return self.message(emoji, quoting=bubble)

    def _updated(self, message: Json, content: str, **attributes: object) -> Json:
        changes = {"content": content, "content_attributes": attributes, "conversation": dict(self.conversation)}
        return message | {"event": "message_updated", **changes}

    def signed(self, body: bytes) -> dict[str, str]:
        timestamp = str(int(self.servers.clock.now().timestamp()))
        digest = hmac.new(SECRET, f"{timestamp}.".encode() + body, "sha256").hexdigest()
        return {"X-Chatwoot-Timestamp": timestamp, "X-Chatwoot-Signature": f"sha256={digest}"}

    def bubbles(self) -> list[Bubble]:
        return [chatwoot_bubble(message) for message in self.in_chatwoot()["messages"] if message["delivered"]]

    def in_chatwoot(self) -> Json:
        state: Json = self.servers.http.get(self.control).json()
        return state

    @property
    def control(self) -> str:
        return f"{self.servers.sandbox}/_sandbox/chatwoot/conversations/{self.conversation['id']}"


def chatwoot_bubble(message: Json) -> Bubble:
    items = (message["content_attributes"] or {}).get("items", [])
    return Bubble(str(message["id"]), message["shown"] or "", {item["title"]: item["value"] for item in items}, message)
