from pathlib import Path

import numpy as np
import pytest
from scipy.sparse import csr_matrix

from balcao.errors import ConfigurationError
from balcao.language.linear import LinearModel

CORNERS = csr_matrix(np.eye(3, dtype=np.float32))


def noisy_examples(labels: str) -> tuple[csr_matrix, list[str]]:
    """Each corner carries its own label four times in five."""
    pairs = [
        (corner, labels[corner] if repeat < 120 else labels[(corner + 1 + repeat % (len(labels) - 1)) % len(labels)])
        for corner in range(len(labels))
        for repeat in range(150)
    ]
    return CORNERS[[corner for corner, _ in pairs]], [label for _, label in pairs]


@pytest.mark.parametrize("labels", ["ab", "abc"])
def test_confidence_matches_how_often_the_label_is_right(labels: str) -> None:
    rows = LinearModel.fit(*noisy_examples(labels)).probabilities(CORNERS[: len(labels)])
    assert [row[label] for row, label in zip(rows, labels, strict=True)] == pytest.approx([0.8] * len(labels), abs=0.02)


def test_training_is_repeatable_and_survives_saving(tmp_path: Path) -> None:
    LinearModel.fit(*noisy_examples("abc")).save(tmp_path / "model.npz")
    again = LinearModel.fit(*noisy_examples("abc"))
    assert LinearModel.load(tmp_path / "model.npz").probabilities(CORNERS) == again.probabilities(CORNERS)


def test_one_example_is_enough_for_a_class() -> None:
    rows = LinearModel.fit(CORNERS, ["a", "b", "c"]).probabilities(CORNERS)
    assert [max(row, key=row.__getitem__) for row in rows] == ["a", "b", "c"]


def test_one_class_is_not_enough() -> None:
    with pytest.raises(ConfigurationError, match="dois rótulos"):
        LinearModel.fit(CORNERS, ["a", "a", "a"])
