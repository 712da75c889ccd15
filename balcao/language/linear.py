"""A linear SVM whose scores become probabilities through a temperature fitted on held-out scores."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import numpy.typing as npt
from joblib import Parallel, delayed
from scipy.optimize import minimize_scalar
from scipy.sparse import csr_matrix
from scipy.special import log_softmax, softmax
from sklearn.svm import LinearSVC

from balcao.errors import ConfigurationError

Floats = npt.NDArray[np.float32]
Classes = npt.NDArray[np.intp]

COST = 0.5
HELD_OUT = 4  # one example in so many
WORTH_SHARING = 5000  # examples
SHARPNESS_RANGE = (1.0, 12.0)
ABSENT_CLASS_SCORE = -2.0


@dataclass(frozen=True)
class LinearModel:
    labels: list[str]
    weights: Floats
    bias: Floats

    @classmethod
    def fit(cls, features: csr_matrix, labels: Sequence[str]) -> LinearModel:
        return cls.fit_each([(features, labels)])[0]

    @classmethod
    def fit_each(cls, tasks: Sequence[tuple[csr_matrix, Sequence[str]]]) -> list[LinearModel]:
        """Large ones are shared between two processes. Threads would share liblinear's random numbers."""
        labelled = [np.unique(labels, return_inverse=True) for _, labels in tasks]
        if (fewest := min(len(names) for names, _ in labelled)) < 2:
            raise ConfigurationError(f"Os exemplos de data/nlu precisam de dois rótulos ou mais, e têm {fewest}.")
        steps = [
            delayed(step)(features, classes, len(names))
            for (features, _), (names, classes) in zip(tasks, labelled, strict=True)
            for step in (_separate, _held_out_scores)
        ]
        done = Parallel(2 if tasks[0][0].shape[0] > WORTH_SHARING else 1, max_nbytes=None)(steps)
        return [
            cls(names.tolist(), *(part * _sharpness(*held_out) for part in separated))
            for (names, _), separated, held_out in zip(labelled, done[::2], done[1::2], strict=True)
        ]

    @classmethod
    def in_doubt(cls, labels: Sequence[str], width: int) -> LinearModel:
        """For a task that has no examples."""
        return cls(list(labels), np.zeros((width, len(labels)), np.float32), np.zeros(len(labels), np.float32))

    def probabilities(self, features: csr_matrix) -> list[dict[str, float]]:
        return self.probabilities_of_blocks(features)

    def probabilities_of_blocks(self, *blocks: csr_matrix | Floats) -> list[dict[str, float]]:
        """The same as for the blocks side by side, which take longer to join than to score."""
        weights = np.split(self.weights, np.cumsum([block.shape[1] for block in blocks[:-1]], dtype=int))
        scores = sum((block @ its_own for block, its_own in zip(blocks, weights, strict=True)), self.bias)
        rows = softmax(scores.astype(float), axis=1)
        return [dict(zip(self.labels, row.tolist(), strict=True)) for row in rows]

    def save(self, file: Path) -> None:
        np.savez(file, labels=self.labels, weights=self.weights, bias=self.bias)

    @classmethod
    def load(cls, file: Path) -> LinearModel:
        with np.load(file) as stored:
            return cls(stored["labels"].tolist(), stored["weights"], stored["bias"])


def _separate(features: csr_matrix, classes: Classes, count: int) -> tuple[Floats, Floats]:
    weights = np.zeros((features.shape[1], count), dtype=np.float32)
    bias = np.full(count, ABSENT_CLASS_SCORE, dtype=np.float32)
    if len(set(classes)) > 1:
        svm = LinearSVC(C=COST, tol=0.05, random_state=0).fit(features, classes)
        sides = np.array([-1, 1]) if len(svm.classes_) == 2 else 1
        weights[:, svm.classes_] = svm.coef_.T * sides
        bias[svm.classes_] = svm.intercept_ * sides
    return weights, bias


def _held_out_scores(features: csr_matrix, classes: Classes, count: int) -> tuple[Floats, Classes]:
    held = np.argsort(np.argsort(classes, kind="stable")) % HELD_OUT == 0
    weights, bias = _separate(features[~held], classes[~held], count)
    return features[held] @ weights + bias, classes[held]


def _sharpness(scores: Floats, classes: Classes) -> float:
    """The inverse of the temperature."""

    def log_loss(sharpness: float) -> float:
        return float(-log_softmax(scores * sharpness, axis=1)[np.arange(len(classes)), classes].mean())

    return float(minimize_scalar(log_loss, bounds=SHARPNESS_RANGE, method="bounded").x)
