"""The words of a message that give values, and the typed spans in them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import datetime
from typing import Any, Literal

Kind = Literal[
    "suite", "period", "duration", "hours", "nights", "day", "checkout", "time", "day_part",
    "number", "quantity", "price", "field", "superlative", "tour",
    "branch", "extra", "extra_hours", "rate", "people", "adults", "children", "ages", "guest_name", "cart",
]  # fmt: skip
Span = tuple[int, int]
WRITTEN_AT = "written_at"  # in a message's metadata
WHEN_KINDS: frozenset[Kind] = frozenset({"day", "checkout", "time", "day_part", "number"})
PARTY_KINDS: frozenset[Kind] = frozenset({"people", "adults", "children", "ages"})
VALUE_KINDS: frozenset[Kind] = frozenset({
    "suite", "period", "duration", "hours", "nights", "branch", "extra", "extra_hours", "guest_name",
    *WHEN_KINDS, *PARTY_KINDS,
})  # fmt: skip


@dataclass(frozen=True)
class Entity:
    """`value` is None when the words have several `options`, or none."""

    entity: Kind
    start: int
    end: int
    value: Any = None
    options: list[Any] = field(default_factory=list)
    negated: bool = False
    detail: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Entity:
        return cls(**{each.name: data[each.name] for each in fields(cls) if each.name in data})

    def as_json(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key == "value" or _says_something(value)}

    @property
    def readings(self) -> list[Any]:
        return self.options if self.value is None else [self.value]

    def overlaps(self, other: Entity) -> bool:
        return self.start < other.end and other.start < self.end


def moment_written(metadata: Mapping[str, Any] | None, now: datetime) -> datetime:
    """A connector says when. On any other channel a message is read as it is sent."""
    written_at = (metadata or {}).get(WRITTEN_AT)
    return datetime.fromisoformat(written_at).astimezone(now.tzinfo) if written_at else now


def _says_something(value: object) -> bool:
    return value is not False and value not in ([], {})


@dataclass(frozen=True)
class Statement:
    """What a skill's grammar reads. `objects` says that it turns something down, or wants it changed."""

    text: str = ""
    entities: tuple[Entity, ...] = ()
    objects: bool = False
    requests: bool = False  # it asks for the job itself, as "quero um passeio" does

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Statement:
        entities = tuple(map(Entity.from_json, data.get("entities") or ()))
        return cls(data.get("text") or "", entities, bool(data.get("objects")), bool(data.get("requests")))

    def as_json(self) -> dict[str, Any]:
        return {**vars(self), "entities": [entity.as_json() for entity in self.entities]}

    def only(self, spans: Sequence[Span]) -> Statement:
        """These parts, in order. A line break stands for whatever is left out between two."""
        text, entities, before = "", list[Entity](), None
        for start, end in spans:
            gap = "" if before is None else self.text[before:start]
            text += "\n" if gap.strip() else gap
            shift = len(text) - start
            inside = (each for each in self.entities if start <= each.start < end)
            entities += [replace(each, start=each.start + shift, end=each.end + shift) for each in inside]
            text, before = text + self.text[start:end], end
        return replace(self, text=text, entities=tuple(entities))

    def without(self, entities: Sequence[Entity]) -> str:
        """The text, with spaces where these were."""
        letters = list(self.text)
        for entity in entities:
            letters[entity.start : entity.end] = " " * (entity.end - entity.start)
        return "".join(letters)

    def and_then(self, line: str) -> Statement:
        return replace(self, text=f"{self.text}\n{line}")

    def wanted(self, *kinds: Kind) -> list[Entity]:
        return [entity for entity in self.entities if entity.entity in kinds and not entity.negated]

    def refused(self, *kinds: Kind) -> list[Entity]:
        return [entity for entity in self.entities if entity.entity in kinds and entity.negated]
