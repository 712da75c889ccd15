"""The events that Chatwoot posts to a bot. Fields and events that are not named here are ignored."""

from __future__ import annotations

from datetime import datetime
from hashlib import sha256
from typing import Any
from urllib.parse import unquote

from pydantic import BaseModel, Field, ValidationError, parse_obj_as, root_validator

from balcao.services.chatwoot.content import Content
from balcao.services.messages import FILES, Attached, Glance, Identifier, Ignored, Incoming, Kind, Revision
from balcao.services.whatsapp.webhook import MetaReferral

_KINDS: dict[str, Kind] = {
    "audio": "audio",
    "image": "image",
    "video": "video",
    "file": "document",
    "location": "location",
    "contact": "contact",
}
_STATUS_OF = {"conversation_opened": "open", "conversation_resolved": "resolved"}
_LARGEST_ID, _LONGEST_SOURCE = 2**63 - 1, 256
_NOT_ONE_PERSON = ("@g.us", "@broadcast", "@newsletter")
_GATEWAYS = ("+123456", "123456", "whatsapp.integration")  # the contacts as which they post their own notices


class _Part(BaseModel):
    @root_validator(pre=True)
    def _empty_is_absent(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in values.items() if value not in ("", None)}


class Party(_Part):
    id: int | None = None
    type: str = "contact"
    name: str = ""
    phone_number: str = ""
    identifier: str = ""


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

    def not_a_customers(self, sender: Party) -> Ignored | None:
        contacts = (self.meta.sender, sender)
        names = [
            self.contact_inbox.source_id,
            *(name for each in contacts for name in (each.identifier, each.phone_number)),
        ]
        if any(name.endswith(_NOT_ONE_PERSON) for name in names):
            return Ignored("it is of a group or a broadcast")
        return Ignored("it is a gateway's own notice") if set(names) & set(_GATEWAYS) else None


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


class SurveyAnswer(_Part):
    rating: int = Field(ge=1, le=5)
    feedback_message: str = ""


class _Attributes(_Part):
    in_reply_to: Identifier | None = None
    in_reply_to_external_id: str = ""
    submitted_values: Any = None  # a list of choices, a form's fields, or a survey's answer
    external_error: str = ""
    external_echo: bool = False  # written on the business's own phone
    external_sender_name: str = ""  # the same, in the fork
    automation_rule_id: Any = None
    is_unsupported: bool = False
    is_reaction: bool = False
    is_edited: bool = False
    previous_content: str = ""
    deleted: bool = False
    deleted_by_contact: bool = False
    referral: Any = None


class MessageEvent(_Part):
    event: str
    id: int = Field(ge=0, le=_LARGEST_ID)
    message_type: str
    conversation: Conversation
    content: str = ""
    private: bool = False
    source_id: str = ""
    created_at: datetime | None = None
    updated_at: datetime | None = None
    account: Party = Party()
    sender: Party = Party(type="")
    attachments: list[_Attachment] = []
    content_attributes: _Attributes = _Attributes()
    additional_attributes: dict[str, Any] = {}

    @property
    def phone_number(self) -> str:
        return self.conversation.meta.sender.phone_number or self.sender.phone_number

    @property
    def is_from_a_person(self) -> bool:
        """In Chatwoot, or on the business's phone, which leaves no sender. A rule or a campaign is nobody."""
        attributes = self.content_attributes
        is_automatic = attributes.automation_rule_id or self.additional_attributes.get("campaign_id")
        is_from_the_phone = (
            attributes.external_echo or attributes.external_sender_name or (self.source_id and not self.sender.type)
        )
        return (
            self.message_type == "outgoing"
            and bool(self.sender.type == "user" or is_from_the_phone)
            and not is_automatic
        )

    @property
    def is_a_reaction(self) -> bool:
        """A gateway passes one on as a reply that is only an emoji."""
        attributes = self.content_attributes
        is_a_reply = attributes.in_reply_to or attributes.in_reply_to_external_id
        return attributes.is_reaction or bool(is_a_reply and not self.attachments and self._content.is_an_emoji)

    @property
    def transcript(self) -> str:
        return "\n".join(filter(None, (attachment.transcribed_text for attachment in self.attachments)))

    @property
    def source(self) -> str | None:
        return f"{self.conversation.inbox_id}/{self.source_id[:_LONGEST_SOURCE]!a}" if self.source_id else None

    @property
    def _content(self) -> Content:
        return Content.read(self.content, has_a_picture=bool(self.attachments))

    def incoming(self) -> Incoming:
        content, attributes = self._content, self.content_attributes
        files = [] if content.referral else self.attachments  # the advert's own picture
        kind, address = self._kind(content, files), next((file.data_url or "" for file in files), "")
        return Incoming(
            id=str(self.id),
            kind="sticker" if kind == "image" and address.endswith(".webp") else kind,
            text=""
            if kind in ("unsupported", "location", "contact") and not self._is_a_caption
            else content.words or self.transcript,
            position=self.id,
            stated_at=self.created_at,
            media=address if kind == "audio" else None,
            reply_to=attributes.in_reply_to,
            attachments=(*filter(None, (each.attached() for each in files)), *content.attached),
            sender_name=self.sender.name or self.conversation.meta.sender.name,
            source=self.source,
            referral=content.referral or MetaReferral.read(attributes.referral),
        )

    @property
    def _is_a_caption(self) -> bool:
        """Of an attachment that has no kind here, such as a shared post. A card's `content` is its name."""
        is_of_no_kind = any(file.file_type not in _KINDS for file in self.attachments[:1])
        return is_of_no_kind and not self.content_attributes.is_unsupported

    def _kind(self, content: Content, files: list[_Attachment]) -> Kind:
        if self.content_attributes.is_unsupported:
            return "unsupported"
        if content.attached:
            return content.attached[0].kind
        if files:
            return _KINDS.get(files[0].file_type, "unsupported")
        return "text" if content.words else "opened" if content.referral else "unsupported"

    def revision(self) -> Revision | None:
        """The fork updates the message. A gateway posts another, which replies to it and has its `source_id`."""
        attributes, content, own = self.content_attributes, self._content, str(self.id)
        if attributes.deleted or attributes.deleted_by_contact:
            return Revision(f"{own}:deleted", own, None, self.id)
        if attributes.is_edited:
            change = sha256(ascii((attributes.previous_content, self.content)).encode()).hexdigest()
            return Revision(f"{own}:{change}", own, content.words or None, self.id, self.updated_at, self.source)
        if content.is_an_edit and self.event == "message_created":
            original = attributes.in_reply_to or f"{own}:original"
            return Revision(own, original, content.words or None, self.id, self.created_at, self.source)
        return None

    def selection(self) -> Incoming | None:
        """In the web widget, a choice comes as an update of the menu that offered it."""
        try:
            chosen = parse_obj_as(list[_Selection], self.content_attributes.submitted_values)[0]
        except (ValidationError, IndexError):
            return None
        return Incoming(f"{self.id}:{chosen.value}", "text", chosen.title, self.id, tap=chosen.value)

    def survey_answer(self) -> SurveyAnswer | None:
        try:
            return SurveyAnswer.parse_obj(self.content_attributes.submitted_values["csat_survey_response"])
        except (ValidationError, LookupError, TypeError):
            return None


def glance(body: Any) -> Glance:
    """Its receipt is the echo of a message that the bot sent."""
    match body:
        case {"event": "message_created", "message_type": "outgoing", "sender": {"type": "agent_bot"}}:
            return Glance(_contact_of(body), is_a_receipt=True)
    return Glance(_contact_of(body))


def _contact_of(body: Any) -> str:
    """Not its conversation, since the end of one must be stored before the same contact's next."""
    match body:
        case {"conversation": {"meta": {"sender": {"id": contact}}}} | {"meta": {"sender": {"id": contact}}}:
            return str(contact)
    return ""


def read_event(body: Any, account_id: int) -> MessageEvent | ConversationEvent | Ignored:
    """Raises ValueError for a known event that cannot be read."""
    if not isinstance(body, dict):
        raise ValueError("not an event")
    event: MessageEvent | ConversationEvent
    if body.get("event") in ("message_created", "message_updated"):
        event = MessageEvent.parse_obj(body)
    elif body.get("event") in (*_STATUS_OF, "conversation_status_changed", "conversation_updated"):
        event = ConversationEvent.parse_obj(body)
    else:
        return Ignored("it is of a kind that a bot has no use for")
    if event.account.id not in (None, account_id):
        return Ignored(
            f"it is of account {event.account.id}, and CHATWOOT_ACCOUNT_ID is {account_id}", is_a_mistake=True
        )
    if isinstance(event, ConversationEvent):
        return event.not_a_customers(Party()) or event
    if event.private:
        return Ignored("it is a private note")
    if event.is_a_reaction:
        return Ignored("it is a reaction")
    return event.conversation.not_a_customers(event.sender) or event
