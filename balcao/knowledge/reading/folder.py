"""The knowledge folder as it is now. Only files that changed are read again."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from balcao.errors import ConfigurationError, cause_of
from balcao.knowledge.articles import Article
from balcao.knowledge.reading.files import read_articles
from balcao.knowledge.samples import SAMPLES_FILE

logger = logging.getLogger(__name__)

Version = tuple[int, int, int]

NOT_ARTICLES = ("readme.md", "leiame.md", "leia-me.md", "thumbs.db", "desktop.ini", SAMPLES_FILE)
PAGE_ASSETS = ("_files", "_arquivos", "_ficheiros")  # the folder that a browser saves beside a page


@dataclass(frozen=True)
class _Reading:
    version: Version
    articles: list[Article]
    problem: str | None = None


class Fault(NamedTuple):
    """A file that is `partly_read` is used all the same."""

    file: str
    cause: str
    partly_read: bool = False

    def __str__(self) -> str:
        return f"{self.file}: {self.cause}."


class Folder:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._readings: dict[str, _Reading] = {}
        self.articles: list[Article] = []
        self.faults: list[Fault] = []

    @property
    def file_count(self) -> int:
        return len(self._readings)

    @property
    def files(self) -> dict[str, list[Article]]:
        """By their paths inside the folder."""
        return {name: reading.articles for name, reading in self._readings.items()}

    @property
    def problems(self) -> list[str]:
        return [str(fault) for fault in self.faults]

    def read_changes(self) -> bool:
        """Whether any file was added, edited or removed since the last call."""
        versions = dict(self._versions())
        if versions == {name: reading.version for name, reading in self._readings.items()}:
            return False
        self._readings = {name: self._reading(name, versions[name]) for name in sorted(versions)}
        self._collect()
        return True

    def _versions(self) -> Iterator[tuple[str, Version]]:
        for folder, subfolders, files in os.walk(self._root):
            pages = (Path(file).stem for file in files if file.lower().endswith((".html", ".htm")))
            assets = {page + ending for page in pages for ending in PAGE_ASSETS}
            subfolders[:] = (each for each in subfolders if _is_content(each) and each not in assets)
            inside = Path(folder).relative_to(self._root)
            for file in filter(_is_content, files):
                try:
                    status = Path(folder, file).stat()
                    version = (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
                except OSError:
                    version = (0, 0, 0)
                yield str(inside / file), version

    def _reading(self, name: str, version: Version) -> _Reading:
        if name in self._readings and self._readings[name].version == version:
            return self._readings[name]
        try:
            articles = read_articles(self._root / name)
        except ConfigurationError as error:
            return _Reading(version, [], str(error))
        except Exception as error:
            logger.error("%s: %s", name, cause_of(error))
            return _Reading(version, [], "não entendi o conteúdo. Salve-o de novo, ou em outro formato")
        subfolder = next(iter(Path(name).parent.parts), None)
        return _Reading(version, [replace(each, package=each.package or subfolder) for each in articles])

    def _collect(self) -> None:
        owners: dict[str, str] = {}
        articles, faults = [], []
        for name, reading in self._readings.items():
            if reading.problem:
                faults.append(Fault(name, reading.problem))
            for article in reading.articles:
                if (owner := owners.setdefault(article.id, name)) != name:
                    faults.append(Fault(name, f'o id "{article.id}" já é de {owner}. Mude o nome ou o id de um deles'))
                    continue
                articles.append(article)
                if article.warning:
                    faults.append(Fault(name, article.warning, partly_read=True))
        for fault in faults:
            if fault not in self.faults:
                logger.warning("%s", fault)
        self.articles, self.faults = articles, faults


def _is_content(name: str) -> bool:
    """Not a hidden file, an editor's backup or Excel's lock file."""
    return not name.startswith((".", "~")) and not name.endswith(("~", ".tmp")) and name.lower() not in NOT_ARTICLES
