"""Sentence embeddings from a small multilingual model, run by CTranslate2 without PyTorch."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import ctranslate2
import numpy as np
import numpy.typing as npt
from tokenizers import Tokenizer

from balcao.language.encoder_cache import converted_model

Vectors = npt.NDArray[np.float32]

DIMENSIONS = 384
MAX_PIECES = 128
MAX_CHARACTERS = 2000
BATCH_SIZE = 32


class SentenceEncoder:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_PIECES)
        self._model = ctranslate2.Encoder(str(folder), device="cpu", compute_type="int8", intra_threads=1)

    @classmethod
    def load(cls) -> SentenceEncoder:
        """The process's one encoder. The first call on a machine downloads and converts the model."""
        return _opened(converted_model())

    def encode(self, texts: Sequence[str]) -> Vectors:
        """A unit vector for each text, whatever else is in the batch."""
        pieces = [self._pieces(text) for text in texts]
        shortest_first = sorted(range(len(pieces)), key=lambda row: len(pieces[row]))
        vectors = np.zeros((len(pieces), DIMENSIONS), dtype=np.float32)
        for start in range(0, len(pieces), BATCH_SIZE):
            rows = shortest_first[start : start + BATCH_SIZE]
            states = np.array(self._model.forward_batch([pieces[row] for row in rows]).last_hidden_state)
            for row, padded in zip(rows, states, strict=True):
                mean = padded[: len(pieces[row])].mean(axis=0)
                vectors[row] = mean / np.linalg.norm(mean)
        return vectors

    def _pieces(self, text: str) -> list[int]:
        without_lone_surrogates = text[:MAX_CHARACTERS].encode(errors="ignore").decode()
        return list(self._tokenizer.encode(without_lone_surrogates).ids)


@cache
def _opened(folder: Path) -> SentenceEncoder:
    return SentenceEncoder(folder)
