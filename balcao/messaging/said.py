"""What a customer said in one turn, as the dialogue gets it."""

from __future__ import annotations

import unicodedata
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from balcao.brazil.cards import without_cards
from balcao.brazil.text import as_typed
from balcao.dialogue.revisions import TakenBack

Reply = dict[str, Any]  # in Rasa's REST format, with our `menu` and `pix`
LONGEST_MESSAGE = 2000


@dataclass(frozen=True)
class Said:
    text: str
    metadata: dict[str, Any] = field(default_factory=dict)
    intent: str | None = None  # when it is known without reading the text
    turn: str | None = None
    is_replay: bool = False  # the turn was begun before a crash
    takes_back: TakenBack | None = None  # an earlier turn, whose place `text` takes


Dialogue = Callable[[str, Said], Awaitable[list[Reply]]]


def printable(text: str) -> str:
    """Accents joined to their letters, with no control characters or halves of an emoji."""
    kept = (c for c in text if c in "\n\t" or unicodedata.category(c) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", "".join(kept)).strip()


def storable(text: str) -> str:
    return without_cards(printable(as_typed(text)))
