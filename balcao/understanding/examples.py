"""What the models learn from: Rasa's examples, and the labelled lines of data/clauses and data/details."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from balcao.errors import ConfigurationError
from balcao.language.statement import Entity
from balcao.understanding.sentiments import NEUTRAL

_MARKED = re.compile(r"\[([^]]+)\]\((suite|tour)\)")


@dataclass(frozen=True)
class Example:
    text: str
    intent: str
    entities: tuple[Entity, ...] = ()
    sentiment: str | None = NEUTRAL  # None when it was not labelled


def read_clauses(folder: Path, intents: Iterable[str]) -> Iterator[list[Example]]:
    """A message on each line, as in `affirm: fechou | ask_question: tem toalha?`."""
    known = set(intents)
    for file in sorted(folder.glob("*.txt")):
        for number, line in enumerate(file.read_text("utf-8-sig").splitlines(), 1):
            if not line.strip() or line.startswith("#"):
                continue
            clauses = [_clause(*map(str.strip, part.partition(":")[::2])) for part in line.split(" | ")]
            if bad := next((each for each in clauses if each.intent not in known or not each.text), None):
                problem = f'"{bad.intent}" não é um rótulo conhecido seguido de ":" e do texto'
                raise ConfigurationError(f"{file}, linha {number}: {problem}.")
            yield clauses


def _clause(intent: str, marked: str) -> Example:
    entities = []
    while match := _MARKED.search(marked):
        entities.append(Entity.from_json({"entity": match[2], "start": match.start(), "end": match.end(1) - 1}))
        marked = marked[: match.start()] + match[1] + marked[match.end() :]
    return Example(marked, intent, tuple(entities), None)
