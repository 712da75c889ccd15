"""What the knowledge base is asked, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from balcao.language.personal import Identity

Stage = Literal["onboarding", "payment_due", "retention"]


@dataclass(frozen=True)
class Question:
    """`previous` is the last question that was answered; `context` is the active skill or segment.

    `customer` is what is remembered of the customer. It may shape an LLM's wording, and vouches for nothing.
    `identity` gives what must be hidden from an LLM, and is called only if there is one.
    """

    text: str = field(repr=False)
    previous: str | None = field(default=None, repr=False)
    stage: Stage = "onboarding"
    context: str | None = None
    customer: tuple[str, ...] = field(default=(), repr=False)
    identity: Callable[[], Identity] = field(default=Identity, repr=False)


@dataclass(frozen=True)
class Answer:
    """No `text` means abstention. `source` is an article's id; `sources` also name the sections used."""

    text: str | None
    source: str | None
    confidence: float
    sources: tuple[str, ...]
    how: str

    @classmethod
    def abstention(cls, confidence: float, how: str) -> Answer:
        return cls(None, None, confidence, (), how)
