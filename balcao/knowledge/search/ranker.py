"""A small multilingual cross-encoder, which reads a question and a passage together. CTranslate2 runs it."""

from __future__ import annotations

import logging
import os
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np

from balcao.errors import BalcaoError
from balcao.language.encoder import WORKERS, SentenceEncoder, open_model
from balcao.language.pretrained import HEAD, RANKER, converted_model

logger = logging.getLogger(__name__)

MAX_PIECES, NICENESS = 112, 5


class Ranker:
    """Its two threads have a low priority, so that the other customers' turns come first."""

    def __init__(self, folder: Path) -> None:
        self._encoder = SentenceEncoder.load()  # the two models have one vocabulary, which takes 80 MB
        self._pool = ThreadPoolExecutor(WORKERS, "ranker", _give_way)
        self._model = self._pool.submit(open_model, folder).result()
        with np.load(folder / HEAD) as stored:
            self._head = dict(stored)

    def scores(self, question: str, texts: Sequence[str]) -> list[float]:
        """In log odds that each text answers, as the model has them: from about -10 to 10."""
        return list(self._pool.map(lambda text: self.score(question, text), texts))

    def score(self, question: str, text: str) -> float:
        (*asked, end), (_, *read, _) = self._encoder.pieces([question, text])
        asked = asked[: max(MAX_PIECES // 2, MAX_PIECES - 3 - len(read))]
        pair = [*[*asked, end, end, *read][: MAX_PIECES - 1], end]
        first = np.array(self._model.forward_batch([pair]).last_hidden_state)[0, 0]
        hidden = np.tanh(np.einsum("ij,j->i", self._head["dense.weight"], first) + self._head["dense.bias"])
        return float(self._head["out_proj.weight"][0] @ hidden + self._head["out_proj.bias"][0])


def _give_way() -> None:
    """On Linux a priority is a thread's own, and the threads that it starts inherit it."""
    if sys.platform == "linux":
        os.nice(NICENESS)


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
