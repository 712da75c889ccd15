"""The events that Chatwoot posts to a bot. Fields and events that are not named here are ignored."""

from __future__ import annotations

from datetime import datetime
from typing import Any
from urllib.parse import unquote

from pydantic import BaseModel, Field, root_validator

from balcao.services.messages import FILES, Attached, Identifier, Incoming, Kind

_KINDS: dict[str, Kind] = {
    "audio": "audio",
    "image": "image",
    "video": "video",
    "file": "document",
    "location": "location",
    "contact": "contact",
}
_STATUS_OF = {"conversation_opened": "open", "conversation_resolved": "resolved"}
_LARGEST_ID = 2**63 - 1


class _Part(BaseModel):
    @root_validator(pre=True)
    def _empty_is_absent(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in values.items() if value not in ("", None)}


class Party(_Part):
    id: int | None = None
    type: str = "contact"
    name: str = ""
    phone_number: str = ""


class _Meta(_Part):
    sender: Party = Party()
    assignee: Party = Party()
    assignee_type: str = "User"


class _ContactInbox(_Part):
    source_id: str = ""


class Conversation(_Part):
    id: int = Field(ge=0)
    status: Identifier
    inbox_id: int = 0
    channel: Identifier | None = None
    can_reply: bool = True
    labels: list[str] = []
    contact_inbox: _ContactInbox = _ContactInbox()
    meta: _Meta = _Meta()

    @property
    def assignee(self) -> str | None:
        """The agent's id. The bot itself can be the assignee, and is nobody."""
        agent = self.meta.assignee.id
        return None if agent is None or self.meta.assignee_type == "AgentBot" else str(agent)


class ConversationEvent(Conversation):
    event: str
    account: Party = Party()
    changed_attributes: list[dict[str, Any]] = []

    @root_validator(pre=True)
    def _named_by_the_event(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {"status": _STATUS_OF.get(values["event"]), **values}

    @property
    def phone_number(self) -> str:
        return self.meta.sender.phone_number

    @property
    def changes_status(self) -> bool:
        return self.event != "conversation_updated" or any("status" in each for each in self.changed_attributes)

    @property
    def newly_assigned(self) -> str | None:
        """An assignee that was there before may be left over from an earlier handoff, or be the bot itself."""
        changes = (each.get("assignee_id") for each in self.changed_attributes)
        agent = next((change.get("current_value") for change in changes if isinstance(change, dict)), None)
        return str(agent) if agent and self.meta.assignee_type != "AgentBot" else None


class _Attachment(_Part):
    file_type: str = "file"
    data_url: str | None = None
    transcribed_text: str = ""
    coordinates_lat: float = 0
    coordinates_long: float = 0
    fallback_title: str = ""  # a place's name, or a contact's phone
    meta: dict[str, Any] = {}

    def attached(self) -> Attached | None:
        kind = _KINDS.get(self.file_type)
        if kind == "location":
            return Attached.place(self.coordinates_lat, self.coordinates_long, self.fallback_title)
        if kind == "contact":
            name = " ".join(str(self.meta[key]) for key in ("firstName", "lastName") if self.meta.get(key))
            return Attached.contact(name, self.fallback_title)
        if kind and kind in FILES and self.data_url:
            return Attached(kind, unquote(self.data_url.partition("?")[0].rpartition("/")[2]), self.data_url)
        return None


class _Selection(_Part):
    title: str = ""
    value: Identifier


class _Attributes(_Part):
    in_reply_to: Identifier | None = None
    submitted_values: list[_Selection] = []
    external_error: str = ""
    external_echo: bool = False  # written on the business's own phone


class MessageEvent(_Part):
    event: str
    id: int = Field(ge=0, le=_LARGEST_ID)
    message_type: str
    conversation: Conversation
    content: str = ""
    private: bool = False
    created_at: datetime | None = None
    account: Party = Party()
    sender: Party = Party()
    attachments: list[_Attachment] = []
    content_attributes: _Attributes = _Attributes()

    @property
    def phone_number(self) -> str:
        return self.conversation.meta.sender.phone_number or self.sender.phone_number

    @property
    def is_from_a_person(self) -> bool:
        return self.message_type == "outgoing" and (self.sender.type == "user" or self.content_attributes.external_echo)

    @property
    def transcript(self) -> str:
        return "\n".join(filter(None, (attachment.transcribed_text for attachment in self.attachments)))

    def incoming(self) -> Incoming:
        attachment = self.attachments[0] if self.attachments else None
        kind = _KINDS.get(attachment.file_type, "unsupported") if attachment else "text"
        address = (attachment and attachment.data_url) or ""
        return Incoming(
            id=str(self.id),
            kind="sticker" if kind == "image" and address.endswith(".webp") else kind,
            text=self.content or self.transcript,
            position=self.id,
            stated_at=self.created_at,
            media=address if kind == "audio" else None,
            reply_to=self.content_attributes.in_reply_to,
            attachments=tuple(filter(None, (each.attached() for each in self.attachments))),
            sender_name=self.sender.name or self.conversation.meta.sender.name,
        )

    def selection(self) -> Incoming | None:
        """In the web widget, a choice comes as an update of the menu that offered it."""
        for chosen in self.content_attributes.submitted_values:
            return Incoming(f"{self.id}:{chosen.value}", "text", chosen.title, self.id, tap=chosen.value)
        return None


def read_event(body: Any) -> MessageEvent | ConversationEvent | None:
    """Raises ValueError for a known event that cannot be read."""
    if not isinstance(body, dict):
        raise ValueError("not an event")
    if body.get("event") in ("message_created", "message_updated"):
        return MessageEvent.parse_obj(body)
    if body.get("event") in (*_STATUS_OF, "conversation_status_changed", "conversation_updated"):
        return ConversationEvent.parse_obj(body)
    return None
