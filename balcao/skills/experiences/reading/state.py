"""One message being read into a draft. Words that one step takes are hidden from the next."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime

from balcao.dialogue.question import Question
from balcao.language.statement import Statement
from balcao.services.ifriend import Guide
from balcao.skills.experiences.draft import Draft, Problem, Tour
from balcao.skills.experiences.reading.topics import without_topics
from balcao.skills.experiences.search import Found, Index
from balcao.skills.experiences.words import CHANGE, blank, telling_words

_COMPANY = re.compile(r"\b(?:com|sem|guia|meus?|minhas?|noss[oa]s?)\b[^,.;]*")  # not what is being looked for


@dataclass(frozen=True)
class Scene:
    now: datetime
    index: Index
    tour: Tour | None = None
    asked: str | None = None
    question: Question | None = None


@dataclass
class Reading:
    draft: Draft
    statement: Statement
    scene: Scene
    rest: str  # folded
    understood: bool = False
    problems: list[Problem] = field(default_factory=list)

    number: int | None = None  # the experience that it names by id
    found: Found = field(default_factory=Found)  # or those that it names by words
    is_near_miss: bool = False
    guides: list[Guide] = field(default_factory=list)  # all those that it names or describes

    @property
    def unread(self) -> list[str]:
        """The words left that could name something."""
        return telling_words(without_topics(self.rest))

    @property
    def names_something_else(self) -> bool:
        return bool(telling_words(_COMPANY.sub("", without_topics(self.rest))))

    @property
    def wants_others(self) -> bool:
        return bool(self.statement.objects or CHANGE.search(self.rest)) and not self.unread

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
