"""Precision against coverage for the knowledge search, beside BM25 alone and a raw cosine."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from balcao.evaluation.knowledge_sets import QuestionSet, read_set
from balcao.evaluation.knowledge_tables import THRESHOLD, Outcome, bands_table, curves_table, rates_table
from balcao.knowledge.search.confidence import Calibration
from balcao.knowledge.search.embeddings import Embeddings
from balcao.knowledge.search.index import Index
from balcao.knowledge.search.lexical import Bm25
from balcao.knowledge.search.lookup import Lookup
from balcao.knowledge.search.ranker import load_ranker
from balcao.knowledge.search.terms import terms
from balcao.language.encoder import SentenceEncoder


def report(documents: Path, questions: Path, missing: float = 0.3, seed: int = 0) -> str:
    """`documents` is a JSON Lines file or a knowledge folder, of which the share `missing` is removed."""
    whole = read_set(documents, questions)
    kept = whole.without(missing, seed)
    embeddings, calibration = Embeddings(SentenceEncoder.load()), Calibration.load()
    ours, by_cosine = hybrid(kept, embeddings, calibration), cosine_alone(kept, embeddings)
    at_threshold = {"Balcão": ours, "Cosseno bruto": by_cosine}
    if any(len(article.questions) > 1 for article in kept.articles):
        at_threshold["Balcão, com uma pergunta de exemplo"] = hybrid(kept.with_one_sample(), embeddings, calibration)
    titles = [article.title for article in whole.articles if article.title]
    if missing and len(set(titles)) < len(titles):
        by_title = whole.without(missing, seed, by_title=True)
        at_threshold["Balcão, sem títulos inteiros"] = hybrid(by_title, embeddings, calibration)
    return "\n\n".join(
        [
            f"{len(kept.articles)} de {len(whole.articles)} documentos, {len(kept.cases)} perguntas, "
            f"{sum(outcome.answerable for outcome in ours)} com resposta.",
            rates_table(at_threshold),
            curves_table({"Balcão": ours, "Só BM25": bm25_alone(kept), "Só cosseno": by_cosine}),
            bands_table({"Balcão": ours}),
            "Cobertura: respostas dadas, sobre as perguntas que têm resposta. Precisão: certas, sobre as dadas.",
        ]
    )


def hybrid(question_set: QuestionSet, embeddings: Embeddings, calibration: Calibration) -> list[Outcome]:
    lookup = Lookup(Index(question_set.passages, embeddings, calibration, load_ranker()), THRESHOLD)
    findings = [lookup.findings(case.question)[0] for case in question_set.cases]
    chosen = [(f.matches[0].passage.article if f.matches else "", f.confidence) for f in findings]
    return _outcomes(question_set, chosen)


def bm25_alone(question_set: QuestionSet) -> list[Outcome]:
    passages = question_set.passages
    bm25 = Bm25([terms(" ".join((passage.titled, *passage.questions))) for passage in passages])
    scores = (bm25.scores(([term], 1) for term in set(terms(case.question))) for case in question_set.cases)
    return _outcomes(question_set, [(passages[row.argmax()].article, float(row.max())) for row in scores])


def cosine_alone(question_set: QuestionSet, embeddings: Embeddings) -> list[Outcome]:
    views = [(p.article, view) for p in question_set.passages for view in (p.titled, *p.questions)]
    asked = embeddings.encoder.encode([case.question for case in question_set.cases])
    scores = asked @ embeddings.of([view for _, view in views]).T
    return _outcomes(question_set, [(views[row.argmax()][0], float(row.max())) for row in scores])


def _outcomes(question_set: QuestionSet, chosen: Sequence[tuple[str, float]]) -> list[Outcome]:
    pairs = zip(question_set.cases, chosen, strict=True)
    return [Outcome(case.doc_id is not None, case.doc_id == article, score) for case, (article, score) in pairs]
