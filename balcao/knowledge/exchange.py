"""What the knowledge base is asked, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from balcao.language.personal import Identity

Stage = Literal["onboarding", "payment_due", "retention"]


@dataclass(frozen=True)
class Question:
    """`previous` is the last question that was answered; `context` is the active skill or segment.

    `customer` is what is remembered of the customer. It may shape an LLM's wording, and vouches for nothing.
    `identity` gives what must be hidden from an LLM, and is called only if there is one.
    `in_hand` is the suite that the conversation is about. With `must_be_the_owners`, only an article whose own
    question it is may answer, and in the owner's words.
    """

    text: str = field(repr=False)
    previous: str | None = field(default=None, repr=False)
    stage: Stage = "onboarding"
    context: str | None = None
    customer: tuple[str, ...] = field(default=(), repr=False)
    identity: Callable[[], Identity] = field(default=Identity, repr=False)
    in_hand: str | None = None
    must_be_the_owners: bool = False


class Suggestion(NamedTuple):
    article: str
    reference: str
    key: str
    title: str
    is_close: bool = True  # by itself, and not only as one of several guesses


@dataclass(frozen=True)
class Answer:
    """No `text` means abstention. `source` is an article's id; `sources` also name the sections used."""

    text: str | None
    source: str | None
    confidence: float
    sources: tuple[str, ...]
    how: str
    suggestions: tuple[Suggestion, ...] = ()
    rows: tuple[str, ...] = ()  # their names, if it is made of the rows of a table

    @classmethod
    def abstention(cls, confidence: float, how: str, suggestions: tuple[Suggestion, ...] = ()) -> Answer:
        return cls(None, None, confidence, (), how, suggestions)
