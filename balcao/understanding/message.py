"""A message once it has been read, as it travels in Rasa's parse data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from balcao.language.statement import Statement
from balcao.understanding.acts import Act, Kind


@dataclass(frozen=True)
class Message:
    """`intent` is that of the act that the rules go by. `statement` has the words that give the open form values."""

    intent: str
    acts: tuple[Act, ...] = ()
    statement: Statement = field(default_factory=Statement)
    is_upset: bool = False

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Message:
        return cls(
            (data.get("intent") or {}).get("name") or "",
            tuple(map(Act.from_json, data.get("acts") or ())),
            Statement.from_json(data.get("statement") or {}),
            (data.get("sentiment") or {}).get("name") == "upset",
        )

    def all(self, kind: type[Kind]) -> list[Kind]:
        return [act for act in self.acts if isinstance(act, kind)]

    def first(self, kind: type[Kind]) -> Kind | None:
        return next(iter(self.all(kind)), None)

    def has(self, *intents: str) -> bool:
        return any(act.intent in intents for act in self.acts)
