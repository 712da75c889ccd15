"""The index of a folder, kept in step with its files."""

from __future__ import annotations

import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from threading import Lock

from balcao.knowledge.reading import Folder
from balcao.knowledge.search.confidence import Calibration
from balcao.knowledge.search.embeddings import Embeddings
from balcao.knowledge.search.index import Index
from balcao.language.encoder import SentenceEncoder

ALWAYS_SCANNED_FILES = 200
SECONDS_BETWEEN_SCANS = 2.0
SECONDS_WAITED_FOR_AN_EDIT = 3.0


class Library:
    """One thread reads and embeds. While a large edit is being embedded, the previous index answers."""

    def __init__(self, root: Path, cache: Path | None) -> None:
        self.folder = Folder(root)
        self._cache = cache
        self._embeddings: Embeddings | None = None
        self._index: Index | None = None
        self._built_without: frozenset[str] | None = None
        self._indexer = ThreadPoolExecutor(1, "knowledge")
        self._lock = Lock()
        self._pending: Future[None] | None = None
        self._requested_at = 0.0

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
        if not self.folder.read_changes() and self._built_without == disabled:
            return
        try:
            self._index, self._built_without = self._built(disabled), disabled
        except Exception:
            self._built_without = None
            raise

    def _built(self, disabled: frozenset[str]) -> Index | None:
        passages = [p for article in self.folder.articles for p in article.passages() if p.package not in disabled]
        if not passages:
            return None
        self._embeddings = self._embeddings or Embeddings(SentenceEncoder.load(), self._cache)
        return Index(passages, self._embeddings, Calibration.load())
