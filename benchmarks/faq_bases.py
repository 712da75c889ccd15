"""The small FAQ bases, each scored by a calibration that never saw it: `python -m benchmarks.faq_bases`."""

from __future__ import annotations

import argparse
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from balcao.evaluation.knowledge import hybrid
from balcao.evaluation.knowledge_calibration import faq_examples, fit, public_examples
from balcao.evaluation.knowledge_sets import faq_sets, read_set
from balcao.evaluation.knowledge_tables import Outcome, bands_table, rates_table
from balcao.knowledge.search.embeddings import Embeddings
from balcao.language.encoder import SentenceEncoder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("documents", type=Path, help="the public set that the calibration uses")
    parser.add_argument("questions", type=Path)
    parser.add_argument("distractors", type=Path, help="more documents, to bury each base in")
    arguments = parser.parse_args()
    embeddings = Embeddings(SentenceEncoder.load())
    bases, public = list(faq_sets(Path(__file__).with_name("faq"))), read_set(arguments.documents, arguments.questions)
    examples = {base.name: faq_examples(base, embeddings) for base in bases}
    examples[public.name] = public_examples(public, embeddings)
    calibrations = {
        base.name: fit(example for name, each in examples.items() if name != base.name for example in each)
        for base in bases
    }
    distractors = public.articles + read_set(arguments.distractors, arguments.questions).articles
    large_embeddings = Embeddings(embeddings.encoder)
    outcomes: defaultdict[str, list[Outcome]] = defaultdict(list)
    for base in bases:
        forms = {
            "with sample questions": base,
            "without sample questions": base.without_samples(),
            "without titles either": base.untitled(),
            "30% of articles removed": base.without(0.3, seed=5),
        }
        for name, form in forms.items():
            outcomes[name] += hybrid(form, embeddings, calibrations[base.name])
        buried = replace(base, articles=base.articles + distractors)
        outcomes[f"among {len(distractors)} documents"] += hybrid(buried, large_embeddings, calibrations[base.name])
    print(rates_table(outcomes), bands_table(outcomes), sep="\n\n")


if __name__ == "__main__":
    main()
