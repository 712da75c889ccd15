"""Labelled question sets for the knowledge base, from JSON Lines."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from balcao.errors import ConfigurationError
from balcao.knowledge.articles import Article, Passage, Section
from balcao.knowledge.reading import Folder

Row = TypeVar("Row", bound=BaseModel)


class Document(BaseModel):
    id: str
    title: str | None = None
    text: str


class Case(BaseModel):
    """With no `doc_id`, the right answer is none."""

    question: str
    doc_id: str | None = None


@dataclass(frozen=True)
class QuestionSet:
    name: str
    articles: list[Article]
    cases: list[Case]

    @property
    def passages(self) -> list[Passage]:
        return [passage for article in self.articles for passage in article.passages()]

    def without(self, share: float, seed: int, *, by_title: bool = False) -> QuestionSet:
        """Removes a share of the articles, or of the titles, at random. Their questions then have no answer."""
        if not 0 <= share < 1:
            raise ConfigurationError("A parte dos documentos a remover vai de 0 a menos de 1, como 0.3.")
        groups = {a.id: a.title if by_title and a.title else a.id for a in self.articles}
        names = list(dict.fromkeys(groups.values()))
        kept = set(random.Random(seed).sample(names, max(1, round(len(names) * (1 - share)))))
        ids = {id_ for id_, group in groups.items() if group in kept}
        cases = [case if case.doc_id in ids else Case(question=case.question) for case in self.cases]
        return QuestionSet(self.name, [article for article in self.articles if article.id in ids], cases)

    def with_one_sample(self) -> QuestionSet:
        return replace(self, articles=[replace(a, questions=a.questions[:1]) for a in self.articles])


def read_set(documents: Path, questions: Path) -> QuestionSet:
    """`documents` is a JSON Lines file or a knowledge folder."""
    if documents.is_dir():
        folder = Folder(documents)
        folder.read_changes()
        articles = folder.articles
    else:
        articles = [
            Article(row.id, (row.title or "").replace("_", " "), (Section("", row.text.strip()),))
            for row in _rows(documents, Document, "id, title e text")
            if row.text.strip()
        ]
    cases = list(_rows(questions, Case, "question e doc_id"))
    if not articles or not cases:
        raise ConfigurationError(f"{questions if articles else documents} está vazio.")
    return QuestionSet(documents.stem, articles, cases)


def _rows(path: Path, model: type[Row], fields: str) -> Iterator[Row]:
    try:
        lines = path.read_bytes().splitlines()
    except OSError as error:
        raise ConfigurationError(f"Não consegui abrir {path} ({error.strerror}).") from None
    for number, line in enumerate(lines, 1):
        try:
            yield from [model.parse_raw(line, encoding="utf-8-sig")] if line.strip() else []
        except ValidationError:
            raise ConfigurationError(f"{path}, linha {number}: escreva um objeto JSON com {fields}.") from None
