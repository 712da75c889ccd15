from __future__ import annotations

import json
from pathlib import Path

import pytest

from balcao.errors import ConfigurationError
from balcao.evaluation.knowledge import report
from balcao.evaluation.knowledge_sets import read_set
from balcao.evaluation.knowledge_tables import Outcome, rates
from balcao.knowledge.search.confidence import Calibration
from balcao.knowledge.search.embeddings import Embeddings
from balcao.knowledge.search.ranker import load_ranker
from balcao.language.encoder import SentenceEncoder
from benchmarks.knowledge_calibration import calibrate, examples_of

SUBJECTS = ("sauna", "piscina", "lavanderia", "farmácia")


@pytest.fixture
def files(tmp_path: Path) -> tuple[Path, Path]:
    documents = [{"id": each, "title": each, "text": f"Temos {each}."} for each in SUBJECTS]
    questions = [{"question": f"Tem {each}?", "doc_id": each} for each in SUBJECTS]
    for name, rows in {"docs.jsonl": documents, "questions.jsonl": questions}.items():
        (tmp_path / name).write_text("\n".join(map(json.dumps, rows)))
    return tmp_path / "docs.jsonl", tmp_path / "questions.jsonl"


def test_removed_documents_count_as_abstentions(files: tuple[Path, Path]) -> None:
    lines = report(*files, missing=0.5).splitlines()
    assert lines[0] == "2 de 4 documentos, 4 perguntas, 2 com resposta."
    assert lines[4].replace("|", "").split() == ["Balcão", "100%", "100%", "100%", "100%"]


def test_an_answer_to_a_missing_document_is_wrong() -> None:
    answerable = [
        Outcome(True, True, 0.9),
        Outcome(True, False, 0.8),
        Outcome(True, True, 0.2),
        Outcome(True, True, 0.1),
    ]
    missing = [Outcome(False, False, 0.7), *[Outcome(False, False, 0.1)] * 4]
    assert rates(answerable + missing) == ["75%", "33%", "25%", "80%"]


def test_a_bad_line_is_named(files: tuple[Path, Path]) -> None:
    files[1].write_text('{"question": "Oi?"}\nnot json')
    with pytest.raises(ConfigurationError, match="linha 2"):
        report(*files)


def test_the_stored_weights_are_for_todays_evidence(files: tuple[Path, Path]) -> None:
    examples = list(examples_of(read_set(*files), Embeddings(SentenceEncoder.load())))
    fitted, stored = vars(calibrate(examples, load_ranker())), vars(Calibration.load())
    assert {name: [*each.weights] for name, each in fitted.items()} == {
        name: [*each.weights] for name, each in stored.items()
    }
