"""A question's choices as WhatsApp's buttons or list, where they fit."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from pydantic import BaseModel

from balcao.brazil.text import as_typed
from balcao.dialogue.question import SUMMARY, Question

LONGEST_BODY = 1024
MOST_BUTTONS = 3
_MOST_ROWS = 10
_AS_ASKED = {"kind", "asks_for_phone"}
_BUTTON_TITLE, _ROW_TITLE, _ROW_DESCRIPTION = 20, 24, 72
_YES_AND_NO = {SUMMARY: ("button_confirm", "button_change")} | dict.fromkeys(
    ("human", "form", "switch", "erase", "call_off"), ("button_yes", "button_no")
)


class Option(BaseModel):
    label: str
    says: str  # what a customer would type to pick it


@dataclass(frozen=True)
class Item:
    id: str
    title: str
    description: str


class Menu(BaseModel):
    """Every question has one, even with no options. Asked again, a question keeps its `id`."""

    id: str
    kind: str
    options: list[Option] = []
    listing: str = ""  # the numbered lines, as they stand in the message
    asks_for_phone: bool = False

    def items(self) -> list[Item]:
        """None at all if there are too many, or if shortening leaves two with one title."""
        longest = _BUTTON_TITLE if len(self.options) <= MOST_BUTTONS else _ROW_TITLE
        items = []
        for number, option in enumerate(self.options, 1):
            name, _, details = " ".join(option.label.replace("*", "").split()).partition(": ")
            title = _shortened(name, longest)
            description = details if title == name else option.label
            items.append(Item(f"{self.id}:{number}", title, _shortened(description, _ROW_DESCRIPTION)))
        titles = {item.title.casefold() for item in items} - {""}
        return items if len(titles) == len(items) <= _MOST_ROWS else []

    def body(self, text: str) -> str | None:
        """The text above the buttons, or None if they cannot be used. Numbered lines stay if they say more."""
        items = self.items()
        if self.listing and not any(item.description for item in items):
            text = text.replace(f"\n{self.listing}", "")
        return text if items and length(text) <= LONGEST_BODY else None

    def option_with(self, tap: str | None, title: str) -> Option | None:
        pairs = zip(self.items(), self.options, strict=False)
        return next(
            (option for item, option in pairs if (item.id == tap if tap else as_typed(item.title) == title)), None
        )


def length(text: str) -> int:
    """In UTF-16 units, the strictest way that Meta may count an emoji."""
    return len(text.encode("utf-16-le")) // 2


def cut(text: str, longest: int) -> str:
    return text.encode("utf-16-le")[: longest * 2].decode("utf-16-le", errors="ignore")


def _shortened(text: str, longest: int) -> str:
    return text if length(text) <= longest else cut(text, longest - 1).rstrip() + "…"


def menu_of(question: Question, say: Callable[[str], str]) -> Menu:
    options = [Option(label=choice.label, says=str(n)) for n, choice in enumerate(question.choices, 1)]
    buttons = zip(_YES_AND_NO.get(question.kind, ()), ("sim", "não"), strict=False)
    options = options or [Option(label=say(label), says=says) for label, says in buttons]
    as_asked = {name: getattr(question, name) for name in _AS_ASKED}
    return Menu(id=question.id, options=options, listing=question.listing, **as_asked)
