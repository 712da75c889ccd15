"""The question that the bot last asked. It gives meaning to a "sim" or a "2"."""

from __future__ import annotations

import hashlib
import json
from datetime import datetime
from decimal import Decimal
from typing import Any

from pydantic import BaseModel, root_validator
from pydantic.json import pydantic_encoder

from balcao.brazil.money import format_reais
from balcao.brazil.text import as_typed, fold
from balcao.dialogue.format_0010 import upgraded_question
from balcao.language.statement import Statement

SUMMARY = "summary"
JOB = "job"  # in an opening's values, if its skill has several
_ORDINAL_WEEKDAYS = {"segunda": 2, "quarta": 4, "quinta": 5, "sexta": 6}


class Opening(BaseModel):
    """What a form opens with: a `Start` act's mode, the customer's words, and values that they took up."""

    mode: str = "new"
    is_explicit: bool = False
    words: dict[str, Any] = {}  # a Statement
    values: dict[str, Any] = {}

    @property
    def statement(self) -> Statement:
        return Statement.from_json(self.words)

    @property
    def job(self) -> str | None:
        return self.values.get(JOB)


RESUME = Opening(mode="resume")


class Choice(BaseModel):
    """Picking it stores `values`, or runs `action`. If that is a form, it opens with the values."""

    label: str
    values: dict[str, Any] = {}
    action: str | None = None


class Question(BaseModel):
    kind: str
    text: str
    choices: list[Choice] = []
    subject: dict[str, Any] = {}  # what a yes would apply to
    asks_for_phone: bool = False  # the customer's own, which WhatsApp can share at a tap
    asked_at: datetime | None = None
    after_message: str | None = None

    @root_validator(pre=True)
    def _upgraded(cls, values: dict[str, Any]) -> dict[str, Any]:
        return upgraded_question(values)

    @property
    def id(self) -> str:
        """The same for as long as each answer would mean the same."""
        parts = {"kind": self.kind, "choices": list(map(vars, self.choices)), "subject": self.subject}
        meaning = json.dumps(parts, sort_keys=True, default=pydantic_encoder)
        return hashlib.sha256(meaning.encode()).hexdigest()[:16]

    @property
    def opening(self) -> Opening:
        """Of the form that it offers."""
        return Opening.parse_obj(self.subject.get("opening", {}))

    @property
    def listing(self) -> str:
        return "\n".join(f"{n}. {choice.label}" for n, choice in enumerate(self.choices, 1))

    def picked(self, statement: Statement) -> Choice | None:
        """The choice that is named by its number, its ordinal, its price or its whole label."""
        text = fold(as_typed(statement.text)).strip(" .,!")
        if named := [choice for choice in self.choices if fold(as_typed(choice.label)) == text]:
            return named[0]
        numbers = [entity.value for entity in statement.wanted("number")]
        if not any("day" in choice.values or "checkout" in choice.values for choice in self.choices):
            numbers += [number for word, number in _ORDINAL_WEEKDAYS.items() if word == text]
        if len(numbers) == 1 and 1 <= abs(numbers[0]) <= len(self.choices):
            number: int = numbers[0]  # "o último" is -1
            return self.choices[number if number < 0 else number - 1]
        amounts = [format_reais(Decimal(entity.value)) for entity in statement.wanted("number", "price")]
        priced = [choice for choice in self.choices if any(amount in choice.label for amount in amounts)]
        return priced[0] if len(priced) == 1 and not statement.wanted("suite", "period", "duration", "hours") else None
