"""One message being read into a draft."""

from __future__ import annotations

import dataclasses
from datetime import date

from balcao.brazil.text import fold
from balcao.business import Business
from balcao.language.statement import Entity, Statement
from balcao.skills.suites.draft import Draft, Field, Problem
from balcao.skills.suites.pricing import period_for

_THE_SAME = ("mesmo ", "mesma ", "msm ")


@dataclasses.dataclass
class Reading:
    draft: Draft
    statement: Statement
    asked: Field | None
    business: Business
    today: date
    understood: bool = False  # whether anything in the message bore on the draft
    is_all_read: bool = False  # the whole of it is the answer to what was asked
    taken_back: Field | None = None
    problems: list[Problem] = dataclasses.field(default_factory=list)

    @property
    def is_nightly(self) -> bool:
        return self.draft.is_nightly(self.business)

    def names(self, field: Field) -> bool:
        """Whether the message has a word for the field itself, such as "horário", other than to keep it."""
        text = fold(self.statement.text)
        return any(each.value == field and not text[: each.start].endswith(_THE_SAME) for each in self.all("field"))

    def put(self, field: Field, readings: list[str]) -> None:
        self.understood = True
        self.draft.put_one_of(field, readings)

    def take_back(self, field: Field) -> None:
        """What else the message says is then about this field: "não são 2 horas, são 4"."""
        self.draft.put(field, None)
        self.asked = self.taken_back = field

    def refuse(self, field: Field, problem: Problem) -> None:
        self.put(field, [])
        self.problems.append(problem)

    def wanted(self, field: Field, entities: list[Entity], current: list[object]) -> list[Entity]:
        """Drops a value that the customer turns down. "não a alexa" about another suite is "não, a alexa"."""
        wanted = [entity for entity in entities if not entity.negated]
        for entity in (entity for entity in entities if entity.negated):
            self.understood = True
            if any(each in current for each in entity.readings):
                self.take_back(field)
            elif entity.detail.get("doubtful") and getattr(self.draft, field) and len(entities) == 1:
                wanted.append(entity)
        return wanted

    def all(self, *kinds: str) -> list[Entity]:
        return [entity for entity in self.statement.entities if entity.entity in kinds]

    def period_lasting(self, minutes: int) -> str | None:
        periods = self.business.period_names(self.business.suite(self.draft.suite)) + self.business.period_names()
        return next((name for name in periods if self.business.period_minutes(name) == minutes), None)

    def period_or_length(self, minutes: int) -> str | None:
        """A length that is on no list is kept as it was said, if extra hours can make it up."""
        suite = self.business.suite(self.draft.suite)
        is_sold = any(period_for(minutes, each, self.business) for each in ([suite] if suite else self.business.suites))
        hours, rest = divmod(minutes, 60)
        length = f"{hours}h{rest:02}" if rest else f"{hours}h"
        return self.period_lasting(minutes) or (length if is_sold else None)
