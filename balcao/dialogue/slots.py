"""Slots with a type, and those that every skill shares."""

from __future__ import annotations

import json
from collections.abc import Mapping, MutableMapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel

from balcao.dialogue.question import Opening, Question

Value = TypeVar("Value")
Model = TypeVar("Model", bound=BaseModel)
Offer = Literal["human", "form", "switch", "erase", "call_off", "answer", "none"]


@dataclass(frozen=True)
class Slot(Generic[Value]):
    """One that JSON holds as it is."""

    name: str
    default: Value

    def of(self, slots: Mapping[str, Any]) -> Value:
        value: Value | None = slots.get(self.name)
        return self.default if value is None else value

    def put(self, slots: MutableMapping[str, Any], value: Value) -> None:
        slots[self.name] = value


@dataclass(frozen=True)
class RecordSlot(Generic[Model]):
    name: str
    model: type[Model]

    def of(self, slots: Mapping[str, Any]) -> Model | None:
        return self.model.parse_obj(stored) if (stored := slots.get(self.name)) else None

    def put(self, slots: MutableMapping[str, Any], value: Model | None) -> None:
        slots[self.name] = value and json.loads(value.json())


class LastAnswer(BaseModel):
    """The last search of the articles. With no `sources`, none of them answered."""

    question: str
    message_id: str | None
    sources: list[str]
    confidence: float
    how: str
    amounts: list[str] = []  # in reais, as it wrote them
    rows: list[str] = []  # their names, if a table answered


class AskedTheTeam(BaseModel):
    """The last message that went to the team while the bot carried on."""

    message_id: str | None
    misses: int  # the messages in a row of which nothing else could be served
    reported: str | None = None  # the intent of a report, which the next message may add to


class NextJob(BaseModel):
    """The second of two that one message asked for."""

    form: str
    opening: Opening


NEXT_JOB = RecordSlot("next_job", NextJob)
QUESTION = RecordSlot("question", Question)
OPENING = RecordSlot("opening", Opening)
LAST_ANSWER = RecordSlot("last_answer", LastAnswer)
ASKED_THE_TEAM = RecordSlot("asked_the_team", AskedTheTeam)
OFFER = Slot[Offer]("offer", "none")
SUBJECT = Slot[str | None]("subject", None)
ANSWERED = Slot[str | None]("answered", None)  # the id of the last message whose questions were seen to
FAILURES = Slot[int]("failures", 0)
PARKED = Slot[dict[str, int]]("parked", {})  # each form that is set aside, with its failures
SHARED_SLOTS = (QUESTION, OPENING, NEXT_JOB, LAST_ANSWER, ASKED_THE_TEAM, OFFER, SUBJECT, ANSWERED, FAILURES, PARKED)
