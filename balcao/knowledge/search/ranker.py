"""A small multilingual cross-encoder, which reads a question and a passage together. CTranslate2 runs it."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from balcao.errors import BalcaoError
from balcao.language.pretrained import HEAD, RANKER, converted_model

logger = logging.getLogger(__name__)

MAX_PIECES = 112


class Ranker:
    """It has one thread, so that it leaves a core to the other customers' turns."""

    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.enable_truncation(MAX_PIECES)
        self._model = ctranslate2.Encoder(str(folder), device="cpu", compute_type="int8", intra_threads=1)
        with np.load(folder / HEAD) as stored:
            self._head = dict(stored)

    def scores(self, question: str, texts: Sequence[str]) -> list[float]:
        """In log odds that each text answers, as the model has them: from about -10 to 10."""
        return [self.score(question, text) for text in texts]

    def score(self, question: str, text: str) -> float:
        question, text = (each.encode(errors="ignore").decode() for each in (question, text))
        first = np.array(self._model.forward_batch([self._tokenizer.encode(question, text).ids]).last_hidden_state)[
            0, 0
        ]
        hidden = np.tanh(np.einsum("ij,j->i", self._head["dense.weight"], first) + self._head["dense.bias"])
        return float(self._head["out_proj.weight"][0] @ hidden + self._head["out_proj.bias"][0])


@cache
def load_ranker() -> Ranker | None:
    """The process's one ranker. The first call on a machine downloads and converts the model."""
    folder = prepare_ranker()
    return Ranker(folder) if folder else None


def prepare_ranker() -> Path | None:
    """A machine that cannot download it still answers, only less often."""
    try:
        return converted_model(RANKER)
    except BalcaoError as error:
        logger.warning("%s Até lá, mais perguntas vão para a equipe.", error)
        return None
