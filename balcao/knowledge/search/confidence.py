"""From the candidates' evidence to the chance that each is the answer: a softmax in which "none of them" also runs."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path

from scipy.special import softmax

from balcao.knowledge.search.evidence import Evidence

WEIGHTS_FILE = Path(__file__).with_name("calibration.json")


@dataclass(frozen=True)
class Weights:
    intercept: float
    weights: dict[str, float]

    def chances(self, candidates: Sequence[Evidence]) -> list[float]:
        """What they lack of 1 is the chance that none answers."""
        odds = [self.intercept + sum(w * each[name] for name, w in self.weights.items()) for each in candidates]
        return list(softmax([*odds, 0.0])[:-1].tolist())


@dataclass(frozen=True)
class Calibration:
    """`ranked` also has the ranker's scores to go by. `related` asks only whether it is on the same subject."""

    first: Weights
    ranked: Weights
    related: Weights

    @classmethod
    def load(cls) -> Calibration:
        stored = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
        return cls(*(Weights(**stored[each.name]) for each in fields(cls)))
