"""The question that the bot last asked. It gives meaning to a "sim" or a "2"."""

from __future__ import annotations

from datetime import datetime
from decimal import Decimal
from typing import Any

from pydantic import BaseModel

from balcao.brazil.money import format_reais
from balcao.brazil.text import fold
from balcao.language.message import Message

SUMMARY = "summary"
_ORDINAL_WEEKDAYS = {"segunda": 2, "quarta": 4, "quinta": 5, "sexta": 6}


class Choice(BaseModel):
    """Picking it stores `values`, or runs `action`."""

    label: str
    values: dict[str, Any] = {}
    action: str | None = None


class Question(BaseModel):
    kind: str
    text: str
    choices: list[Choice] = []
    subject: dict[str, Any] = {}  # what a yes would apply to
    asked_at: datetime | None = None
    after_message: str | None = None

    def written(self) -> str:
        return "\n".join([self.text, *(f"{n}. {choice.label}" for n, choice in enumerate(self.choices, 1))])

    def picked(self, message: Message) -> Choice | None:
        """The choice that a message names by its number, its ordinal, its price or its whole label."""
        text = fold(message.text).strip(" .!")
        if named := [choice for choice in self.choices if fold(choice.label) == text]:
            return named[0]
        if len(self.choices) == 1 and message.intent == "affirm":
            return self.choices[0]
        numbers = [entity.value for entity in message.wanted("number")]
        if not any("day" in choice.values or "checkout" in choice.values for choice in self.choices):
            numbers += [number for word, number in _ORDINAL_WEEKDAYS.items() if word == text]
        if len(numbers) == 1 and 1 <= abs(numbers[0]) <= len(self.choices):
            number: int = numbers[0]  # "o último" is -1
            return self.choices[number if number < 0 else number - 1]
        amounts = [format_reais(Decimal(entity.value)) for entity in message.wanted("number", "price")]
        priced = [choice for choice in self.choices if any(amount in choice.label for amount in amounts)]
        return priced[0] if len(priced) == 1 and not message.wanted("suite", "period", "duration", "hours") else None
