"""Fit the search's confidence: `python -m balcao.evaluation.knowledge_calibration FAQ_FOLDER DOCS QUESTIONS`."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from balcao.evaluation.knowledge_sets import QuestionSet, faq_sets, read_set
from balcao.knowledge.search.confidence import WEIGHTS_FILE, Calibration
from balcao.knowledge.search.embeddings import Embeddings
from balcao.knowledge.search.evidence import Evidence
from balcao.knowledge.search.index import Index
from balcao.language.encoder import SentenceEncoder

REGULARISATION = 0.1
METHOD = (
    "Logistic regression on the evidence of each question's five candidate passages, fitted by "
    "balcao.evaluation.knowledge_calibration. Each small FAQ base is used whole and with 30% and 75% of its "
    "articles removed, with and without sample questions, and also untitled, as a question sheet, "
    "and asked its own sample questions. "
    "The public set is used with 30%, 50% and 90% of its documents removed."
)


class Example(NamedTuple):
    evidence: Evidence
    right: bool


def examples_of(question_set: QuestionSet, embeddings: Embeddings) -> list[Example]:
    index = Index(question_set.passages, embeddings, Calibration(0, {}))
    return [
        Example(evidence, passage.article == case.doc_id)
        for case in question_set.cases
        for passage, evidence in index.candidates(index.read(case.question))
    ]


def faq_examples(base: QuestionSet, embeddings: Embeddings) -> list[Example]:
    sizes = [base, base.without(0.3, seed=0), base.without(0.75, seed=1)]
    forms = [form for size in sizes for form in (size, size.without_samples())]
    forms += [base.untitled(), base.as_question_sheet(), base.asked_its_samples()]
    return [example for form in forms for example in examples_of(form, embeddings)]


def public_examples(public: QuestionSet, embeddings: Embeddings) -> list[Example]:
    """Questions that the set itself leaves unlabelled are left out: their document may well be there."""
    labelled = QuestionSet(public.name, public.articles, [case for case in public.cases if case.doc_id])
    sizes = [labelled.without(share, seed) for seed, share in enumerate((0.3, 0.5, 0.9))]
    return [example for size in sizes for example in examples_of(size, embeddings)]


def fit(examples: Iterable[Example]) -> Calibration:
    evidence, labels = zip(*examples, strict=True)
    names = list(evidence[0])
    table = np.array([[each[name] for name in names] for each in evidence], dtype=float)
    centre, spread = table.mean(axis=0), table.std(axis=0) + 1e-9
    model = LogisticRegression(C=REGULARISATION, max_iter=1000).fit((table - centre) / spread, labels)
    weights = model.coef_[0] / spread
    intercept = round(float(model.intercept_[0] - weights @ centre), 4)
    return Calibration(intercept, {name: round(float(w), 4) for name, w in zip(names, weights, strict=True)})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("faq_folder", "documents", "questions"):
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()
    embeddings = Embeddings(SentenceEncoder.load())
    bases, public = list(faq_sets(arguments.faq_folder)), read_set(arguments.documents, arguments.questions)
    examples = [example for base in bases for example in faq_examples(base, embeddings)]
    calibration = fit(examples + public_examples(public, embeddings))
    stored = {"method": METHOD, "fitted_on": [each.name for each in (*bases, public)], **vars(calibration)}
    WEIGHTS_FILE.write_text(json.dumps(stored, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
