"""What Chatwoot and WhatsApp have in common: a customer's message, and what became of ours."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, NamedTuple

from pydantic import ConstrainedStr

from balcao.errors import ServiceError
from balcao.services.transport import Reply

Kind = Literal[
    "text", "audio", "image", "video", "document", "location", "contact", "sticker", "unsupported",
    "order",  # a cart from the business's catalogue
    "item",  # a question on one of the catalogue's products
    "opened",  # the customer opened the chat, and wrote nothing
]  # fmt: skip
FILES = ("audio", "image", "video", "document", "sticker")
Remedy = Literal[
    "retry",
    "retry_once",
    "slow_down",  # for this recipient alone
    "in_doubt",  # no answer came, so it may have been sent
    "operator",  # nothing goes out until the account or its keys are fixed
    "template",  # the 24-hour window is closed
    "simplify",  # the provider objects to the message itself
    "give_up",
]
_MOST_WAYS, _LONGEST_WAY = 10, 120
_NEVER_LEFT = ("ConnectError", "SSLError")


class Identifier(ConstrainedStr):
    regex = r"[!-~]{1,256}\Z"


class Glance(NamedTuple):
    """What a webhook seems to be before it is read, which only decides what it waits behind."""

    customer: str = ""
    is_a_receipt: bool = False  # it tells only of messages that we sent


@dataclass(frozen=True)
class Attached:
    """A file, a place or a contact card. It is for the staff, and gives the dialogue no value."""

    kind: Kind
    name: str = field(repr=False)
    source: str | None = field(default=None, repr=False)  # what the provider's `download` takes
    details: dict[str, Any] = field(default_factory=dict, repr=False)

    @classmethod
    def place(cls, latitude: float, longitude: float, *names: str | None) -> Attached:
        is_on_earth = abs(latitude) <= 90 and abs(longitude) <= 180
        point = {"latitude": latitude, "longitude": longitude} if is_on_earth else {}
        return cls("location", ", ".join(filter(None, names)), details=point)

    @classmethod
    def contact(cls, name: str | None, *ways: str | None) -> Attached:
        """`ways` are its phones and e-mails."""
        return cls("contact", name or "", details={"ways": [way[:_LONGEST_WAY] for way in ways[:_MOST_WAYS] if way]})


@dataclass(frozen=True)
class Referral:
    """The advert or the post that a customer tapped to write."""

    title: str = ""
    body: str = ""
    url: str = ""
    source_id: str = ""


@dataclass(frozen=True)
class CatalogueItem:
    code: str  # the owner's own, such as a SKU
    quantity: int = 1
    price: str | None = None  # of one, as the catalogue has it. It is only ever shown to the staff.


@dataclass(frozen=True)
class Incoming:
    """`text` has only the customer's own words."""

    id: str
    kind: Kind
    text: str = field(repr=False)
    position: int  # the provider's own order of a conversation's messages
    stated_at: datetime | None = None  # when the provider says that it was sent
    media: str | None = None
    reply_to: str | None = None  # the provider's id of the message that it quotes or taps
    tap: str | None = None
    attachments: tuple[Attached, ...] = ()
    sender_name: str = field(default="", repr=False)
    source: str | None = None  # its id on WhatsApp, if Chatwoot passed it on
    referral: Referral | None = None
    items: tuple[CatalogueItem, ...] = ()
    button: str | None = None  # the payload of the template's button that was tapped


@dataclass(frozen=True)
class Revision:
    """An edit of an earlier message or, with no text, its deletion."""

    id: str
    original: str
    text: str | None = field(repr=False)
    position: int
    stated_at: datetime | None = None
    source: str | None = None  # the original's


@dataclass(frozen=True)
class Ignored:
    """An event that needs nothing done. Its reason is logged, so it holds nothing of a customer's."""

    reason: str
    is_a_mistake: bool = False  # likely one of the set-up, which would leave the bot silent


class NotSent(ServiceError):
    def __init__(self, service: str, problem: str, remedy: Remedy) -> None:
        super().__init__(service, problem)
        self.remedy = remedy

    @classmethod
    def after(cls, service: str, reply: Reply) -> NotSent:
        """By the HTTP status alone."""
        remedy: Remedy = "give_up"
        if reply.status is None or reply.succeeded:
            remedy = "retry" if reply.body in _NEVER_LEFT else "in_doubt"
        elif reply.outcome_unknown or reply.status == 429:
            remedy = "retry"
        elif reply.status in (401, 403):
            remedy = "operator"
        elif reply.status in (400, 422):
            remedy = "simplify"
        return cls(service, reply.failure(service).problem, remedy)


@dataclass(frozen=True)
class Receipt:
    """A provider's later word on a message of ours."""

    provider_id: str
    outcome: Literal["sent", "delivered", "read", "failed"]
    failure: NotSent | None = None
    tag: str | None = None  # what we attached to it, for when we never learned its id

    @property
    def key(self) -> str:
        """In the outbox. Empty without a tag."""
        return (self.tag or "").partition("#")[0]


# A client calls it once the rate limit lets a call go, which in a rush is seconds later. It raises to stop the call.
last_look: ContextVar[Callable[[], Awaitable[None]]] = ContextVar("last_look", default=lambda: asyncio.sleep(0))
