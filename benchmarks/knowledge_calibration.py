"""Fit the search's confidence: `python -m benchmarks.knowledge_calibration FAQ_FOLDER`."""

from __future__ import annotations

import argparse
import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from balcao.errors import BalcaoError
from balcao.evaluation.knowledge_sets import Case, QuestionSet
from balcao.knowledge.search.confidence import WEIGHTS_FILE, Calibration, Weights
from balcao.knowledge.search.embeddings import Embeddings
from balcao.knowledge.search.index import CANDIDATES, Index, Match, weighed
from balcao.knowledge.search.query import Query
from balcao.knowledge.search.ranker import Ranker, load_ranker
from balcao.language.encoder import SentenceEncoder
from benchmarks.faq_sets import (
    as_question_sheet,
    asked_its_samples,
    faq_sets,
    untitled,
    with_more_samples,
    without_samples,
)

REGULARISATION, FOREIGN_PER_BASE = 1e-3, 20
WEIGHT_OF_AN_UNANSWERED, WEIGHT_OF_A_FOREIGN = 0.6, 2.0  # the bases have far more near misses than customers ask
SIGNS_OF_THE_SUBJECT = ("ranker", "amount_found", "cosine", "cosine_to_heading")
SMALL_BASE = 15  # articles
METHOD = (
    "Softmax regressions over a question's candidates and none of them, "
    "fitted by benchmarks.knowledge_calibration on model-written bases."
)


class Foreign(Case):
    """Another business's question."""


class Example(NamedTuple):
    searched: Index
    query: Query
    case: Case
    matches: list[Match]


def forms_of(base: QuestionSet, others: Sequence[QuestionSet]) -> list[QuestionSet]:
    """As articles and as a sheet of questions, asked other businesses' questions too.

    A small one also goes bare, and a large one is thinned, so that its neighbours' questions become near misses.
    """
    foreign = [case for other in others if len(other.articles) > SMALL_BASE for case in other.cases if case.doc_id]
    drawn = random.Random(base.name).sample(foreign, min(FOREIGN_PER_BASE, len(foreign)))
    base = replace(base, cases=[*base.cases, *(Foreign(question=case.question) for case in drawn)])
    bare = [without_samples(base), untitled(base), asked_its_samples(base)]
    thinned = [with_more_samples(base).without(0.7, seed=0)]
    return [base, as_question_sheet(base), *(bare if len(base.articles) <= SMALL_BASE else thinned)]


def examples_of(question_set: QuestionSet, embeddings: Embeddings) -> Iterator[Example]:
    index = Index(question_set.passages, embeddings, Calibration(*[Weights(0, {})] * 3), None)
    for case in question_set.cases:
        query = index.read(case.question)
        yield Example(index, query, case, index.candidates(query))


def calibrate(examples: Sequence[Example], ranker: Ranker) -> Calibration:
    """The last two are fitted on what the first would send to the ranker. A near miss may well get suggestions."""
    first = _fit(examples, WEIGHT_OF_AN_UNANSWERED)
    ranked = [e._replace(matches=e.searched.ranked(e.query, weighed(e.matches, first), ranker)) for e in examples]
    clear = [each for each in ranked if each.case.doc_id or isinstance(each.case, Foreign)]
    related = _fit(clear, WEIGHT_OF_A_FOREIGN, SIGNS_OF_THE_SUBJECT)
    return Calibration(first, _fit(ranked, WEIGHT_OF_AN_UNANSWERED), related)


def _fit(examples: Sequence[Example], weight_of_an_unanswered: float, only: Sequence[str] = ()) -> Weights:
    examples = [example for example in examples if example.matches]
    names = list(only or examples[0].matches[0].evidence)
    table, is_there = np.zeros((len(examples), CANDIDATES, len(names))), np.zeros((len(examples), CANDIDATES), bool)
    right = np.zeros((len(examples), CANDIDATES + 1))
    for row, example in enumerate(examples):
        for column, match in enumerate(example.matches):
            table[row, column], is_there[row, column] = [match.evidence[name] for name in names], True
            right[row, column] = match.passage.article == example.case.doc_id
    right[:, -1] = ~right.any(axis=1)
    counts = np.array([1 if example.case.doc_id else weight_of_an_unanswered for example in examples])
    right *= (counts / counts.sum() / right.sum(axis=1))[:, None]
    centre, spread = table[is_there].mean(axis=0), table[is_there].std(axis=0) + 1e-9
    scaled = (table - centre) / spread

    def loss(at: Any) -> tuple[float, Any]:
        odds = np.where(is_there, scaled @ at[1:] + at[0], -1e3)
        chances = log_softmax(np.pad(odds, ((0, 0), (0, 1))), axis=1)
        error = (np.exp(chances) * right.sum(axis=1, keepdims=True) - right)[:, :-1]
        slope = np.einsum("ik,ikf->f", error, scaled) + 2 * REGULARISATION * at[1:]
        return -(chances * right).sum() + REGULARISATION * at[1:] @ at[1:], np.r_[error.sum(), slope]

    found = minimize(loss, np.zeros(len(names) + 1), jac=True, method="L-BFGS-B").x
    weights = found[1:] / spread
    intercept = round(float(found[0] - weights @ centre), 4)
    return Weights(intercept, {name: round(float(w), 4) for name, w in zip(names, weights, strict=True)})


def remembering_ranker() -> Ranker:
    """The same pairs come up in each form of a base, and in each fit."""
    if (ranker := load_ranker()) is None:
        raise BalcaoError("A calibração precisa do modelo que ordena as respostas.")
    ranker.score = cache(ranker.score)  # type: ignore[method-assign]
    return ranker


def examples_by_base(bases: Sequence[QuestionSet]) -> dict[str, list[Example]]:
    embeddings, found = Embeddings(SentenceEncoder.load()), {}
    for base in bases:
        forms = forms_of(base, [other for other in bases if other is not base])
        found[base.name] = [example for form in forms for example in examples_of(form, embeddings)]
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faq_folder", type=Path)
    examples = examples_by_base(list(faq_sets(parser.parse_args().faq_folder)))
    calibration = calibrate([example for each in examples.values() for example in each], remembering_ranker())
    stored = {"method": METHOD, "fitted_on": list(examples), **asdict(calibration)}
    WEIGHTS_FILE.write_text(json.dumps(stored, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
