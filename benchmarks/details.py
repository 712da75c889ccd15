"""What held-out questions want to know. Usage: python -m benchmarks.details"""

from __future__ import annotations

import tarfile
import tempfile
from collections import Counter
from pathlib import Path

from balcao.cli.training import current_model
from balcao.language.statement import Statement
from balcao.understanding.details import DETAILS, detail_of
from balcao.understanding.examples import read_clauses
from balcao.understanding.models import Models


def main() -> None:
    questions = [question for line in read_clauses(Path("tests/data"), DETAILS) for question in line]
    with tempfile.TemporaryDirectory() as folder, tarfile.open(current_model()) as packed:
        packed.extractall(folder, filter="data")
        models = Models.load(next(Path(folder).rglob("details.npz")).parent)
    outcomes = Counter[str]()
    for question in questions:
        found = detail_of(models.classify([Statement(question.text, question.entities)])[0].details)
        outcomes["right" if found == question.intent else "in doubt" if found is None else "wrong"] += 1
    print(", ".join(f"{name}: {count} ({count / len(questions):.1%})" for name, count in outcomes.most_common()))


if __name__ == "__main__":
    main()
