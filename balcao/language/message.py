"""A customer's message once it has been read, in the shape that Rasa carries as JSON."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from datetime import datetime
from typing import Any, Literal

Kind = Literal[
    "suite", "period", "duration", "hours", "nights", "day", "checkout", "time", "day_part",
    "number", "quantity", "price", "field", "superlative", "aside",
]  # fmt: skip
WRITTEN_AT = "written_at"  # in a message's metadata
WHEN_KINDS: frozenset[Kind] = frozenset({"day", "checkout", "time", "day_part", "number"})
VALUE_KINDS: frozenset[Kind] = frozenset({"suite", "period", "duration", "hours", "nights", *WHEN_KINDS})


@dataclass(frozen=True)
class Entity:
    """`value` is None when the words have several `options`, or none."""

    entity: Kind
    start: int
    end: int
    value: Any = None
    options: list[str] = field(default_factory=list)
    negated: bool = False
    detail: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Entity:
        return cls(**{each.name: data[each.name] for each in fields(cls) if each.name in data})

    def as_json(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if key == "value" or _says_something(value)}

    @property
    def readings(self) -> list[Any]:
        return self.options if self.value is None else [self.value]


def moment_written(metadata: Mapping[str, Any] | None, now: datetime) -> datetime:
    """A connector says when. On any other channel a message is read as it is sent."""
    written_at = (metadata or {}).get(WRITTEN_AT)
    return datetime.fromisoformat(written_at).astimezone(now.tzinfo) if written_at else now


def _says_something(value: object) -> bool:
    return value is not False and value not in ([], {})


@dataclass(frozen=True)
class Message:
    text: str
    intent: str
    entities: tuple[Entity, ...] = ()

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Message:
        entities = tuple(Entity.from_json(entity) for entity in data.get("entities") or ())
        return cls(data.get("text") or "", (data.get("intent") or {}).get("name") or "", entities)

    def as_json(self) -> dict[str, Any]:
        entities = [entity.as_json() for entity in self.entities]
        return {"text": self.text, "intent": {"name": self.intent}, "entities": entities}

    def before_the_aside(self) -> Message | None:
        """The statement, in a message that also has a question about something else."""
        for aside in self.wanted("aside"):
            rest = self.text[aside.end :]
            text = self.text[: aside.start] + (rest and " " * (aside.end - aside.start) + rest)
            return Message(text, "inform", tuple(e for e in self.entities if not aside.start <= e.start < aside.end))
        return None

    def wanted(self, *kinds: Kind) -> list[Entity]:
        return [entity for entity in self.entities if entity.entity in kinds and not entity.negated]

    def refused(self, *kinds: Kind) -> list[Entity]:
        return [entity for entity in self.entities if entity.entity in kinds and entity.negated]
