"""What the classifiers see of a sentence: a sparse block of n-grams and cues, and a dense one of embeddings."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_matrix, hstack

from balcao.language.cues import cues, cues_in
from balcao.language.encoder import SentenceEncoder, Vectors
from balcao.language.ngrams import Ngrams, sparse_rows

LAST_LAYER_WEIGHT = 1.0
EARLY_LAYER_WEIGHT = 1.5


def lexical_features(ngrams: Ngrams, sentences: Sequence[str]) -> csr_matrix:
    """The n-grams, then the cues. Making two matrices and joining them takes longer than finding either."""
    terms = len(ngrams)
    return sparse_rows((ngrams.weights_in(each) | cues_in(each, terms) for each in sentences), terms + len(cues()))


def embedding_features(encoder: SentenceEncoder, sentences: Sequence[str]) -> Vectors:
    return np.hstack(
        [encoder.encode(sentences) * LAST_LAYER_WEIGHT, encoder.encode_early(sentences) * EARLY_LAYER_WEIGHT]
    )


def side_by_side(lexical: csr_matrix, embeddings: Vectors) -> csr_matrix:
    return hstack([lexical, csr_matrix(embeddings)], format="csr")
