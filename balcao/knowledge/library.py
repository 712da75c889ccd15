"""The index of a folder, kept in step with its files."""

from __future__ import annotations

import logging
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace
from pathlib import Path
from threading import Lock

from balcao.errors import BalcaoError
from balcao.knowledge.reading import Folder
from balcao.knowledge.samples import Samples, read_samples
from balcao.knowledge.search.confidence import Calibration
from balcao.knowledge.search.embeddings import Embeddings
from balcao.knowledge.search.index import Index
from balcao.knowledge.search.ranker import load_ranker
from balcao.language.encoder import SentenceEncoder

logger = logging.getLogger(__name__)

ALWAYS_SCANNED_FILES = 200
SECONDS_BETWEEN_SCANS = 2.0
SECONDS_WAITED_FOR_AN_EDIT = 3.0


class Library:
    """One thread reads and embeds. While a large edit is being embedded, the previous index answers."""

    def __init__(self, root: Path, cache: Path | None) -> None:
        self.folder = Folder(root)
        self._root, self._cache = root, cache
        self._samples: Samples = {}
        self._samples_problem: str | None = None
        self._embeddings: Embeddings | None = None
        self._index: Index | None = None
        self._built_without: frozenset[str] | None = None
        self._indexer = ThreadPoolExecutor(1, "knowledge")
        self._lock = Lock()
        self._pending: Future[None] | None = None
        self._requested_at = 0.0

    @property
    def problems(self) -> list[str]:
        return [*self.folder.problems, *filter(None, [self._samples_problem])]

    def refresh(self, disabled: frozenset[str]) -> None:
        self._indexer.submit(self._update, disabled).result()

    def current(self, disabled: frozenset[str]) -> Index | None:
        """None when there are no articles."""
        usable = self._index is not None and self._built_without == disabled
        with self._lock:
            if self._pending is None or not usable or (self._pending.done() and self._scan_is_due()):
                self._pending, self._requested_at = self._indexer.submit(self._update, disabled), time.monotonic()
            pending, seconds_left = self._pending, self._requested_at + SECONDS_WAITED_FOR_AN_EDIT - time.monotonic()
        if wait([pending], max(seconds_left, 0) if usable else None).done:
            pending.result()
        return self._index

    def _scan_is_due(self) -> bool:
        is_cheap = self.folder.file_count <= ALWAYS_SCANNED_FILES
        return is_cheap or time.monotonic() - self._requested_at > SECONDS_BETWEEN_SCANS

    def _update(self, disabled: frozenset[str]) -> None:
        if not any([self.folder.read_changes(), self._read_samples()]) and self._built_without == disabled:
            return
        try:
            self._index, self._built_without = self._built(disabled), disabled
        except Exception:
            self._built_without = None
            raise

    def _read_samples(self) -> bool:
        """Whether they changed. A mistake in the file leaves those that were last read."""
        before, known = self._samples, self._samples_problem
        try:
            self._samples, self._samples_problem = read_samples(self._root), None
        except BalcaoError as error:
            self._samples_problem = str(error)
            if self._samples_problem != known:
                logger.warning("%s", error)
        return self._samples != before

    def _built(self, disabled: frozenset[str]) -> Index | None:
        passages = [p for article in self.folder.articles for p in article.passages() if p.package not in disabled]
        passages = [replace(p, questions=(*p.questions, *self._samples.get(p.reference, ()))) for p in passages]
        if not passages:
            return None
        self._embeddings = self._embeddings or Embeddings(SentenceEncoder.load(), self._cache)
        return Index(passages, self._embeddings, Calibration.load(), load_ranker())
