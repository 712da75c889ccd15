"""Precision against coverage for the knowledge search, beside BM25 alone and a raw cosine."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from balcao.evaluation.knowledge_sets import QuestionSet, read_set
from balcao.knowledge.search.confidence import Calibration
from balcao.knowledge.search.embeddings import Embeddings
from balcao.knowledge.search.index import Index
from balcao.knowledge.search.lexical import Bm25
from balcao.knowledge.search.lookup import Lookup
from balcao.knowledge.search.terms import terms
from balcao.language.encoder import SentenceEncoder

THRESHOLD = 0.7
COVERAGES = (0.2, 0.4, 0.6, 0.8)
BANDS = ((0.0, 0.3), (0.3, 0.5), (0.5, 0.6), (0.6, 0.8), (0.8, 0.9), (0.9, 1.01))
RATES_HEADER = ("Cobertura", "Precisão", "Respondidas certo", "Abstenção sem documento")


class Outcome(NamedTuple):
    answerable: bool
    right: bool
    score: float


def report(documents: Path, questions: Path, missing: float = 0.3, seed: int = 0) -> str:
    """`documents` is a JSON Lines file or a knowledge folder, of which the share `missing` is removed."""
    whole = read_set(documents, questions)
    kept = whole.without(missing, seed)
    embeddings = Embeddings(SentenceEncoder.load())
    ours, cosine = hybrid(kept, embeddings, Calibration.load()), _cosine(kept, embeddings)
    methods = {"Balcão": ours, "Só BM25": _bm25(kept), "Só cosseno": cosine}
    curves = [
        [name, _first_hit(each), *(_precision_at(each, c) for c in COVERAGES)]
        for name, each in methods.items()
    ]
    bands = [(low, high, [o.right for o in ours if low <= o.score < high]) for low, high in BANDS]
    return "\n\n".join(
        [
            f"{len(kept.articles)} de {len(whole.articles)} documentos, {len(kept.cases)} perguntas, "
            f"{sum(outcome.answerable for outcome in ours)} com resposta.",
            table(
                ["Limiar 0,7", *RATES_HEADER], [["Balcão", *rates(ours)], ["Cosseno bruto", *rates(cosine)]]
            ),
            table(["Precisão por cobertura", "Primeiro acerto", *(f"{c:.0%}" for c in COVERAGES)], curves),
            table(
                ["Confiança", "Perguntas", "Certas"],
                [
                    [f"{low:.0%} a {min(high, 1):.0%}", str(len(hits)), _share(hits)]
                    for low, high, hits in bands
                ],
            ),
            "Cobertura: respostas dadas, sobre as perguntas que têm resposta. Precisão: certas, sobre as dadas.",
        ]
    )


def hybrid(question_set: QuestionSet, embeddings: Embeddings, calibration: Calibration) -> list[Outcome]:
    lookup = Lookup(Index(question_set.passages, embeddings, calibration), THRESHOLD)
    findings = [lookup.findings(case.question)[0] for case in question_set.cases]
    chosen = [(f.matches[0].passage.article if f.matches else "", f.confidence) for f in findings]
    return _outcomes(question_set, chosen)


def rates(outcomes: Sequence[Outcome]) -> list[str]:
    given = [outcome for outcome in outcomes if outcome.score >= THRESHOLD]
    answerable = [outcome for outcome in outcomes if outcome.answerable]
    return [
        f"{len(given) / len(answerable):.0%}" if answerable else "-",
        _share([outcome.right for outcome in given]),
        _share([outcome.right and outcome.score >= THRESHOLD for outcome in answerable]),
        _share([outcome.score < THRESHOLD for outcome in outcomes if not outcome.answerable]),
    ]


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    lines = [header, ["-" * width for width in widths], *rows]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def _bm25(question_set: QuestionSet) -> list[Outcome]:
    passages = question_set.passages
    bm25 = Bm25([terms(" ".join((passage.titled, *passage.questions))) for passage in passages])
    scores = (bm25.scores(([term], 1) for term in set(terms(case.question))) for case in question_set.cases)
    return _outcomes(question_set, [(passages[row.argmax()].article, float(row.max())) for row in scores])


def _cosine(question_set: QuestionSet, embeddings: Embeddings) -> list[Outcome]:
    views = [(p.article, view) for p in question_set.passages for view in (p.titled, *p.questions)]
    asked = embeddings.encoder.encode([case.question for case in question_set.cases])
    scores = asked @ embeddings.of([view for _, view in views]).T
    return _outcomes(question_set, [(views[row.argmax()][0], float(row.max())) for row in scores])


def _outcomes(question_set: QuestionSet, chosen: Sequence[tuple[str, float]]) -> list[Outcome]:
    pairs = zip(question_set.cases, chosen, strict=True)
    return [
        Outcome(case.doc_id is not None, case.doc_id == article, score) for case, (article, score) in pairs
    ]


def _first_hit(outcomes: Sequence[Outcome]) -> str:
    return _share([outcome.right for outcome in outcomes if outcome.answerable])


def _precision_at(outcomes: Sequence[Outcome], coverage: float) -> str:
    given = round(coverage * sum(outcome.answerable for outcome in outcomes))
    return _share([outcome.right for outcome in sorted(outcomes, key=lambda outcome: -outcome.score)[:given]])


def _share(hits: Sequence[bool]) -> str:
    return f"{np.mean(hits):.0%}" if hits else "-"
