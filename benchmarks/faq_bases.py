"""The model-written FAQ bases, each scored by a calibration that never saw it: `python -m benchmarks.faq_bases`."""

from __future__ import annotations

from collections import defaultdict
from pathlib import Path

from balcao.evaluation.knowledge import hybrid
from balcao.evaluation.knowledge_tables import Outcome, bands_table, rates_table
from balcao.knowledge.search.embeddings import Embeddings
from balcao.language.encoder import SentenceEncoder
from benchmarks.faq_sets import as_question_sheet, faq_sets
from benchmarks.knowledge_calibration import SMALL_BASE, calibrate, examples_by_base, remembering_ranker

FOLDS = 3


def main() -> None:
    bases, ranker = list(faq_sets(Path(__file__).with_name("faq"))), remembering_ranker()
    examples, embeddings = examples_by_base(bases), Embeddings(SentenceEncoder.load())
    outcomes: defaultdict[str, list[Outcome]] = defaultdict(list)
    for held_out in (bases[fold::FOLDS] for fold in range(FOLDS)):
        calibration = calibrate(
            [each for base in bases if base not in held_out for each in examples[base.name]], ranker
        )
        for base in held_out:
            size = "small" if len(base.articles) <= SMALL_BASE else "large"
            outcomes[f"{size}, as articles"] += hybrid(base, embeddings, calibration)
            outcomes[f"{size}, as a sheet"] += hybrid(as_question_sheet(base), embeddings, calibration)
    print(rates_table(outcomes), bands_table(outcomes), sep="\n\n")


if __name__ == "__main__":
    main()
