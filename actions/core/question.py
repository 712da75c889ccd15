"""The question that the bot last asked. It gives meaning to a "sim" or a "2"."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from datetime import datetime
from decimal import Decimal
from typing import Any

from pydantic import BaseModel

from balcao.brazil.money import format_reais
from balcao.brazil.text import fold
from balcao.language.message import Message
from balcao.messaging.menus import Menu, Option

SUMMARY = "summary"
_YES_AND_NO = {SUMMARY: ("button_confirm", "button_change")} | dict.fromkeys(
    ("human", "form", "switch", "erase"), ("button_yes", "button_no")
)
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

    @property
    def id(self) -> str:
        """The same for as long as each answer would mean the same."""
        meaning = self.json(include={"kind", "choices", "subject"}, sort_keys=True)
        return hashlib.sha256(meaning.encode()).hexdigest()[:16]

    def written(self) -> str:
        return "\n".join([self.text, *self._numbered()])

    def menu(self, say: Callable[[str], str]) -> Menu:
        """For channels that have buttons."""
        options = [Option(label=choice.label, says=str(n)) for n, choice in enumerate(self.choices, 1)]
        buttons = zip(_YES_AND_NO.get(self.kind, ()), ("sim", "não"), strict=False)
        options = options or [Option(label=say(label), says=says) for label, says in buttons]
        return Menu(id=self.id, kind=self.kind, options=options, listing="\n".join(self._numbered()))

    def _numbered(self) -> list[str]:
        return [f"{n}. {choice.label}" for n, choice in enumerate(self.choices, 1)]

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
