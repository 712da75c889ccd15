"""Sentence embeddings from a small multilingual model, run by CTranslate2 without PyTorch."""

from __future__ import annotations

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
import numpy.typing as npt
from tokenizers import Tokenizer

from balcao.language.pretrained import EARLY_MODEL, ENCODER, converted_model
from balcao.scheduling import on_every_core

Vectors = npt.NDArray[np.float32]

DIMENSIONS = 384
MAX_PIECES = 128
MAX_CHARACTERS = 2000
BATCH_SIZE = 32
WORKERS = 2

os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")  # or it warns at each fork


class SentenceEncoder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_PIECES)
        self._model = open_model(folder)

    @classmethod
    def load(cls) -> SentenceEncoder:
        """The process's one encoder. The first call on a machine downloads and converts the model."""
        return _encoder_in(converted_model(ENCODER))

    def encode(self, texts: Sequence[str]) -> Vectors:
        """A unit vector for each text, whatever else is in the batch."""
        return self._mean_states(self._model, texts)

    def encode_early(self, texts: Sequence[str]) -> Vectors:
        """The same from an early layer, which keeps the wording that the last one has abstracted away."""
        return self._mean_states(self._early_model, texts)

    def shortened(self, text: str, pieces: int) -> str:
        """What encoding costs goes by pieces, of which nonsense has three times as many as Portuguese."""
        if len(text) <= pieces:
            return text
        ends = self._tokenizer.encode(text[:MAX_CHARACTERS].encode(errors="replace").decode()).offsets[1:-1]
        return text if len(ends) <= pieces else text[: ends[pieces - 1][1]]

    @cached_property
    def _early_model(self) -> Any:
        return open_model(self._folder / EARLY_MODEL)

    def _mean_states(self, model: Any, texts: Sequence[str]) -> Vectors:
        pieces = self.pieces(texts)
        vectors = np.zeros((len(texts), DIMENSIONS), dtype=np.float32)

        def fill(rows: list[int]) -> None:
            states = model.forward_batch([pieces[row] for row in rows]).last_hidden_state
            means = np.array(states).mean(axis=1)
            vectors[rows] = means / np.linalg.norm(means, axis=1, keepdims=True)

        batches = _batches_without_padding([len(each) for each in pieces])
        if len(batches) == 1:
            fill(batches[0])
        else:
            with ThreadPoolExecutor(WORKERS) as pool:
                list(pool.map(fill, batches))
        return vectors

    def pieces(self, texts: Sequence[str]) -> list[list[int]]:
        """Many go in one call, since each call has to win the interpreter back from any busy thread."""
        without_lone_surrogates = [text[:MAX_CHARACTERS].encode(errors="ignore").decode() for text in texts]
        if len(texts) > BATCH_SIZE:
            return [each.ids for each in self._tokenizer.encode_batch(without_lone_surrogates)]
        return [self._tokenizer.encode(text).ids for text in without_lone_surrogates]


def _batches_without_padding(lengths: list[int]) -> list[list[int]]:
    by_length = groupby(sorted(range(len(lengths)), key=lengths.__getitem__), lengths.__getitem__)
    groups = [list(rows) for _, rows in by_length]
    return [rows[start : start + BATCH_SIZE] for rows in groups for start in range(0, len(rows), BATCH_SIZE)]


def open_model(folder: Path) -> Any:
    with on_every_core():
        return ctranslate2.Encoder(str(folder), "cpu", compute_type="int8", inter_threads=WORKERS, intra_threads=1)


@cache
def _encoder_in(folder: Path) -> SentenceEncoder:
    return SentenceEncoder(folder)
