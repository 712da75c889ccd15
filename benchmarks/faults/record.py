"""All that is known of a run. The checks read nothing else. Times are seconds since the epoch."""

from __future__ import annotations

from datetime import date
from decimal import Decimal
from typing import Any, Literal

from pydantic import BaseModel

Channel = Literal["whatsapp", "chatwoot"]
Ending = Literal["reached", "handed off", "left waiting", "gave up", "cut short"]


class Person(BaseModel):
    """No two share a name, an e-mail, a document or a phone."""

    name: str
    email: str
    document: str
    phone: str
    birthday: date
    gender: Literal["m", "f"]


class Goal(BaseModel):
    group: int  # four customers share it, each in another wording
    skill: str
    kind: str
    values: dict[str, Any] = {}


class Order(BaseModel):
    number: int
    tracking: str
    owner: Person


class Received(BaseModel):
    id: str
    at: float
    text: str
    buttons: list[str] = []


class Sent(BaseModel):
    id: str
    at: float
    text: str
    acknowledged_at: float | None = None
    accepts: Received | None = None  # the summary that this yes answered
    is_retold: bool = False  # the bot had missed it the first time
    posted_at: float | None = None  # if its webhook was held up


class Revised(BaseModel):
    """An edit of a message or, with no text, its deletion."""

    message: str
    at: float
    text: str | None
    acknowledged_at: float | None = None


class Staffed(BaseModel):
    """From when the bot was known to have been told of a person, until they began to hand back."""

    since: float
    until: float | None = None


class Notice(BaseModel):
    at: float
    text: str


class Payment(BaseModel):
    txid: str
    at: float
    end_to_end_id: str = ""


class Visit(BaseModel):
    """One customer's conversation, as they and the staff saw it."""

    serial: int
    channel: Channel
    wording: int
    goal: Goal
    person: Person
    companions: list[Person] = []
    order: Order | None = None
    sent: list[Sent] = []
    revised: list[Revised] = []
    reactions: list[Sent] = []
    received: list[Received] = []
    staffed: list[Staffed] = []
    handoffs: list[Notice] = []  # those that reached the staff
    notes: list[Notice] = []  # all that the staff were told
    payments: list[Payment] = []
    waited_for_the_bank: bool = False  # handed off, and taken up by the bot before any person came
    endings: list[Ending] = []  # a second one follows a handoff that was handed back

    @property
    def conversation(self) -> str:
        return f"whatsapp/{self.person.phone}" if self.channel == "whatsapp" else f"chatwoot/1/{self.serial}"

    @property
    def is_reached(self) -> bool:
        return self.endings[:1] == ["reached"]


class Call(BaseModel):
    """An entry of the sandbox's log."""

    at: float
    service: str
    method: str
    path: str
    body: Any = None
    status: int | None = None
    response: Any = None
    faults: list[str] = []


class Incident(BaseModel):
    name: str
    service: str | None = None  # None for what befalls a worker or a database
    since: float
    until: float | None = None
    calls_hit: int = 0


class Stay(BaseModel):
    id: str
    conversation: str
    status: str
    suite: str
    starts_at: float
    ends_at: float
    amount: Decimal
    txid: str | None = None
    replaces: str | None = None


class Stored(BaseModel):
    """A customer's message in the inbox."""

    conversation: str
    id: str
    received_at: float
    done_at: float | None = None
    was_replied_to: bool = False
    is_looped: bool = False  # it was taken for an automatic answer


class Handoff(BaseModel):
    conversation: str
    since: float
    until: float | None = None
    is_the_bots: bool = True  # and not a person's own taking over


class Books(BaseModel):
    """The bot's database at the end."""

    stays: list[Stay] = []
    inbox: list[Stored] = []
    handoffs: list[Handoff] = []
    erasures: dict[str, float] = {}  # for each conversation, the moment before which nothing written is to be stored


class Record(BaseModel):
    wordings: str = "tuning"
    planned: int = 0  # customers, of whom `visits` has those who came
    errors: list[str] = []  # of the simulator itself
    units: dict[str, int] = {}
    visits: list[Visit] = []
    calls: list[Call] = []
    incidents: list[Incident] = []
    edits: list[str] = []  # of business.yml
    books: Books = Books()
    seconds: float = 0
    webhooks_repeated: int = 0
    webhooks_retried: int = 0
