"""Classes of words that matter however long the message is. They are evidence to weigh, not rules."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from balcao.brazil.text import fold


class Cue(NamedTuple):
    name: str
    pattern: re.Pattern[str]
    weight: float


@cache
def cues() -> list[Cue]:
    sections = yaml.safe_load(Path(__file__).with_suffix(".yml").read_text(encoding="utf-8"))
    expanded: dict[str, str] = {}
    found = []
    for weight, entries in sections.items():
        for name, lines in entries.items():
            expanded[name] = re.sub(r"<(\w+)>", lambda other: expanded[str(other[1])], "|".join(lines.splitlines()))
            found.append(Cue(name, re.compile(rf"\b(?:{expanded[name]})\b"), weight))
    return found


def has_cue(text: str, *names: str) -> bool:
    """Whether the text has a word of one of these classes."""
    folded = fold(text)
    return any(cue.pattern.search(folded) for cue in cues() if cue.name in names)


def is_of_the_class(words: str, name: str) -> bool:
    return any(cue.pattern.fullmatch(words) for cue in cues() if cue.name == name)


def cues_in(sentence: str, first_column: int = 0) -> dict[int, float]:
    text = fold(sentence)
    return {column: cue.weight for column, cue in enumerate(cues(), first_column) if cue.pattern.search(text)}
