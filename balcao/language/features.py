"""The feature blocks side by side, as the Rasa pipeline stacks them, for use without Rasa."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_matrix, hstack

from balcao.language.cues import cue_features
from balcao.language.encoder import SentenceEncoder, Vectors
from balcao.language.ngrams import Ngrams

LAST_LAYER_WEIGHT = 1.0
EARLY_LAYER_WEIGHT = 1.5


def lexical_features(ngrams: Ngrams, sentences: Sequence[str]) -> csr_matrix:
    return hstack([ngrams.transform(sentences), cue_features(sentences)], format="csr")


def embedding_features(encoder: SentenceEncoder, sentences: Sequence[str]) -> Vectors:
    return np.hstack(
        [encoder.encode(sentences) * LAST_LAYER_WEIGHT, encoder.encode_early(sentences) * EARLY_LAYER_WEIGHT]
    )


def side_by_side(lexical: csr_matrix, embeddings: Vectors) -> csr_matrix:
    return hstack([lexical, csr_matrix(embeddings)], format="csr")
