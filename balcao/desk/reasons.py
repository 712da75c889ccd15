"""Why the bot gave a reply: what it understood, each value's source, the article and the API calls."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from balcao.brazil.text import fold
from balcao.desk.skills import of_skills
from balcao.storage.desk import LoggedTurn, Step

ORIGINS = yaml.load(Path(__file__).with_name("origins.yml").read_bytes(), yaml.BaseLoader)
ORIGINS |= {key: ORIGINS[key] | of_skills(key) for key in ("slots", "amounts", "services")}
_ISO_DAY = re.compile(r"\A([0-9]{4})-([0-9]{2})-([0-9]{2})\Z")


class Value(NamedTuple):
    label: str
    text: str
    source: str


@dataclass(frozen=True)
class Reason:
    intent: str | None
    confidence: float | None
    acts: list[dict[str, Any]]
    values: list[Value]
    answer: dict[str, Any] | None
    calls: list[dict[str, Any]]

    @classmethod
    def of(cls, turn: LoggedTurn, steps: Sequence[Step]) -> Reason:
        steps = sorted(steps, key=lambda step: step.position)
        reader = steps[0] if steps else turn
        values = [value for step in steps for value in (*_changed(step, turn.text), *_amounts(step))]
        if any("code" in reply.get("pix", {}) for reply in turn.replies):
            values.append(Value(*ORIGINS["pix_code"]))
        answer = next((step.answer for step in reversed(steps) if step.answer), None)
        calls = [{**call, "service": _service(call["service"])} for step in steps for call in step.calls]
        return cls(reader.intent, reader.confidence, turn.acts or [], list(dict.fromkeys(values)), answer, calls)


def _changed(step: Step, message: str) -> Iterator[Value]:
    """A slot that origins.yml does not know is put down to the customer only if their message holds it."""
    for path, value in step.changes.items():
        if known := _first(ORIGINS["slots"], path):
            label, source = known
            source = "customer" if source == "phone" and value[-8:] in re.sub(r"\D", "", message) else source
            yield Value(label, _ISO_DAY.sub(r"\3/\2/\1", value), source)
        elif "." not in path and known is None:
            yield Value(path, value, "customer" if fold(value) in fold(message) else "unknown")


def _amounts(step: Step) -> Iterator[Value]:
    """One reply can quote both an article and a product, and then both are named."""
    signs = [*step.changes, *(["article"] if step.answer and step.answer["sources"] else [])]
    sources = dict.fromkeys(filter(None, (_first(ORIGINS["amounts"], sign) for sign in signs)))
    source = "+".join(sources) or _first(ORIGINS["amounts"], step.action) or "unknown"
    if step.amounts:
        yield Value(ORIGINS["amount"], ", ".join(step.amounts), source)


def _service(address: str) -> str:
    return str(_first(ORIGINS["services"], address) or address)


def _first(patterns: dict[str, Any], name: str) -> Any:
    return next((entry for pattern, entry in patterns.items() if fnmatchcase(name, pattern)), None)
