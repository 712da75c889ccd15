"""The passages' vectors. A text is embedded once, and may be kept in a folder across restarts."""

from __future__ import annotations

import hashlib
import logging
import os
import zipfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from balcao.language.encoder import SentenceEncoder, Vectors

logger = logging.getLogger(__name__)

FILE_NAME = "knowledge-embeddings.npz"
PROBE = "Qual é o horário de atendimento?"
SAME_MODEL_COSINE = 0.995


class Embeddings:
    def __init__(self, encoder: SentenceEncoder, folder: Path | None = None) -> None:
        self.encoder = encoder
        self._file = folder / FILE_NAME if folder else None
        self._probe = encoder.encode([PROBE])[0]
        self._known = self._stored()

    def of(self, texts: Sequence[str]) -> Vectors:
        """A vector for each text. Texts that are no longer asked for are forgotten."""
        keys = [hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24].encode() for text in texts]
        new = {key: text for key, text in zip(keys, texts, strict=True) if key not in self._known}
        if new:
            self._known.update(zip(new, self.encoder.encode(list(new.values())), strict=True))
        vectors = np.array([self._known[key] for key in keys], dtype=np.float32)
        self._known = dict(zip(keys, vectors, strict=True))
        if new:
            self._store(keys, vectors)
        return vectors

    def _stored(self) -> dict[bytes, Vectors]:
        """Nothing, if the file is damaged or was made by another model."""
        if self._file is None:
            return {}
        try:
            with self._file.open("rb") as file:
                stored = np.load(file)
                if stored["probe"] @ self._probe > SAME_MODEL_COSINE:
                    return dict(zip(stored["keys"].tolist(), stored["vectors"], strict=True))
        except (OSError, ValueError, LookupError, EOFError, zipfile.BadZipFile):
            pass
        return {}

    def _store(self, keys: list[bytes], vectors: Vectors) -> None:
        if self._file is None:
            return
        draft = self._file.with_suffix(f".{os.getpid()}.npz")
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            np.savez(draft, probe=self._probe, keys=np.array(keys), vectors=vectors)
            draft.replace(self._file)
        except OSError as error:
            logger.warning("Não consegui guardar o índice em %s (%s).", self._file.parent, error.strerror)
