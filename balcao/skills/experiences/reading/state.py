"""One message being read into a draft. Words that one step takes are hidden from the next."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from balcao.language.message import Message
from balcao.services.ifriend import Guide
from balcao.skills.experiences.draft import Draft, Problem, Tour
from balcao.skills.experiences.search import Found, Index
from balcao.skills.experiences.words import blank


@dataclass(frozen=True)
class Scene:
    """`pick` gives the values of the choice that a message names in the last question's list."""

    now: datetime
    index: Index
    tour: Tour | None = None
    asked: str | None = None
    pick: Callable[[Message], Mapping[str, Any] | None] = lambda message: None


@dataclass
class Reading:
    draft: Draft
    message: Message
    scene: Scene
    rest: str  # folded
    question_at: int  # where a question starts, or the message's length
    understood: bool = False
    problems: list[Problem] = field(default_factory=list)

    number: int | None = None  # the experience that it names by id
    found: Found = field(default_factory=Found)  # or those that it names by words
    is_near_miss: bool = False
    guides: list[Guide] = field(default_factory=list)  # those that its question is about
    topic: str | None = None
    is_aside: bool = False  # its question has words that are not about the booking

    @property
    def question(self) -> str:
        return self.message.text[self.question_at :]

    @property
    def seeks(self) -> bool:
        return self.number is not None or bool(self.found.listings)

    @property
    def sought(self) -> int | None:
        """The one experience that it names beyond doubt."""
        is_sure = len(self.found.listings) == 1 and self.found.by_title and not self.is_near_miss
        return self.found.listings[0].id if self.number is None and is_sure else self.number

    def take(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        for match in list(pattern.finditer(self.rest)):
            self.hide(*match.span())
            yield match

    def hide(self, start: int, end: int) -> None:
        self.rest = blank(self.rest, start, end)

    def put(self, **values: object) -> None:
        self.understood = True
        for name, value in values.items():
            setattr(self.draft, name, value)

    def refuse(self, problem: Problem) -> None:
        self.understood = True
        self.problems.append(problem)
