"""From a passage's evidence to the chance that it is the right one: a logistic regression."""

from __future__ import annotations

import json
import math
from dataclasses import dataclass
from pathlib import Path

from balcao.knowledge.search.evidence import Evidence

WEIGHTS_FILE = Path(__file__).with_name("calibration.json")


@dataclass(frozen=True)
class Calibration:
    intercept: float
    weights: dict[str, float]

    @classmethod
    def load(cls) -> Calibration:
        stored = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
        return cls(stored["intercept"], stored["weights"])

    def confidence(self, evidence: Evidence) -> float:
        odds = self.intercept + sum(weight * evidence[name] for name, weight in self.weights.items())
        return (1 + math.tanh(odds / 2)) / 2
