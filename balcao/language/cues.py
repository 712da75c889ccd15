"""Classes of words that matter however long the message is. They are evidence to weigh, not rules."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml
from scipy.sparse import csr_matrix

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


def cue_features(sentences: Sequence[str]) -> csr_matrix:
    rows = [[cue.weight * bool(cue.pattern.search(text)) for cue in cues()] for text in map(fold, sentences)]
    return csr_matrix(np.array(rows, dtype=np.float32).reshape(len(sentences), len(cues())))
