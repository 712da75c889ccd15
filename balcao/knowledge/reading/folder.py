"""The knowledge folder as it is now. Only files that changed are read again."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from balcao.errors import ConfigurationError
from balcao.knowledge.articles import Article
from balcao.knowledge.reading.files import read_articles

logger = logging.getLogger(__name__)

Version = tuple[int, int, int]

NOT_ARTICLES = ("readme.md", "leiame.md", "leia-me.md", "thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class _Reading:
    version: Version
    articles: list[Article]
    problem: str | None = None


class Folder:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._readings: dict[str, _Reading] = {}
        self.articles: list[Article] = []
        self.problems: list[str] = []

    @property
    def file_count(self) -> int:
        return len(self._readings)

    @property
    def files(self) -> dict[str, list[Article]]:
        """By their paths inside the folder."""
        return {name: reading.articles for name, reading in self._readings.items()}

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
            subfolders[:] = filter(_is_content, subfolders)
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
            return _Reading(version, [], f"não consegui ler ({type(error).__name__}). Salve-o de novo")
        subfolder = next(iter(Path(name).parent.parts), None)
        return _Reading(version, [replace(each, package=each.package or subfolder) for each in articles])

    def _collect(self) -> None:
        owners: dict[str, str] = {}
        articles, problems = [], []
        for name, reading in self._readings.items():
            if reading.problem:
                problems.append(f"{name}: {reading.problem}.")
            for article in reading.articles:
                if (owner := owners.setdefault(article.id, name)) == name:
                    articles.append(article)
                else:
                    problems.append(f'{name}: o id "{article.id}" já é de {owner}. Mude o nome ou o id de um deles.')
        for problem in problems:
            if problem not in self.problems:
                logger.warning("%s", problem)
        self.articles, self.problems = articles, problems


def _is_content(name: str) -> bool:
    """Not a hidden file, an editor's backup or Excel's lock file."""
    return not name.startswith((".", "~")) and not name.endswith(("~", ".tmp")) and name.lower() not in NOT_ARTICLES
