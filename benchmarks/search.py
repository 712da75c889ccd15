"""How long a search takes as the base grows, on one thread: `python -m benchmarks.search [SIZE ...]`."""

from __future__ import annotations

import random
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from balcao.evaluation.knowledge_tables import THRESHOLD, table
from balcao.knowledge.articles import Passage, sentences
from balcao.knowledge.search.confidence import Calibration
from balcao.knowledge.search.embeddings import Embeddings
from balcao.knowledge.search.index import Index
from balcao.knowledge.search.lookup import Lookup
from balcao.knowledge.search.ranker import load_ranker
from balcao.language.encoder import DIMENSIONS, SentenceEncoder, Vectors
from benchmarks.faq_sets import faq_sets

SIZES = (14, 2_000, 20_000)
QUESTIONS = 300


class RandomEmbeddings(Embeddings):
    """The cost of a search does not depend on the passages' vectors. Questions are really embedded."""

    def of(self, texts: Sequence[str]) -> Vectors:
        vectors = np.random.default_rng(0).standard_normal((len(texts), DIMENSIONS), dtype=np.float32)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors


def invented_passages(count: int, models: list[Passage]) -> list[Passage]:
    """Each has a title, two sample questions, five sentences and a word that no other has."""
    chance = random.Random(0)
    written = [sentence.strip() for model in models for sentence in sentences(model.text)]
    passages = []
    for number in range(count):
        model, own_word = chance.choice(models), "".join(chance.choices("abcdefghilmnoprstuv", k=8))
        text = f"{' '.join(chance.sample(written, 5))} Código {own_word}."
        passages.append(Passage(str(number), str(number), model.title, text, model.questions[:2]))
    return passages


def measured(passages: list[Passage], questions: list[str]) -> list[str]:
    started = time.process_time()
    index = Index(passages, RandomEmbeddings(SentenceEncoder.load()), Calibration.load(), load_ranker())
    indexing = time.process_time() - started
    milliseconds = []
    for question in questions:
        started = time.perf_counter()
        Lookup(index, THRESHOLD).findings(question)
        milliseconds.append(1000 * (time.perf_counter() - started))
    return [str(len(passages)), *(f"{ms:.1f}" for ms in np.percentile(milliseconds, [50, 95])), f"{indexing:.1f}"]


def main() -> None:
    bases = list(faq_sets(Path(__file__).with_name("faq")))
    models = [passage for base in bases for passage in base.passages]
    questions = random.Random(0).sample([case.question for base in bases for case in base.cases], QUESTIONS)
    encoder, sample = SentenceEncoder.load(), [passage.titled for passage in invented_passages(100, models)]
    rows = [measured(invented_passages(size, models), questions) for size in map(int, sys.argv[1:] or SIZES)]
    print(table(["Passages", "Median, ms", "95th percentile, ms", "Indexing without embedding, s"], rows))
    started = time.process_time()
    encoder.encode(sample)
    print(f"\nEmbedding a passage: {1000 * (time.process_time() - started) / len(sample):.1f} ms")


if __name__ == "__main__":
    main()
