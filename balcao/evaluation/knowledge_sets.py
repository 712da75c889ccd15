"""Labelled question sets for the knowledge base: JSON Lines pairs, and the small FAQ bases in YAML."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from balcao.errors import ConfigurationError
from balcao.knowledge.articles import Article, Passage, Section
from balcao.knowledge.reading import Folder

OFF_TOPIC_PER_BASE = 24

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

    def without_samples(self) -> QuestionSet:
        return replace(self, articles=[replace(article, questions=()) for article in self.articles])

    def with_one_sample(self) -> QuestionSet:
        return replace(self, articles=[replace(a, questions=a.questions[:1]) for a in self.articles])

    def with_more_samples(self) -> QuestionSet:
        """Every other question that has an answer becomes a sample question."""
        moved = [case for case in self.cases if case.doc_id][::2]
        samples = {a.id: tuple(case.question for case in moved if case.doc_id == a.id) for a in self.articles}
        articles = [replace(a, questions=a.questions + samples[a.id]) for a in self.articles]
        return QuestionSet(self.name, articles, [case for case in self.cases if case not in moved])

    def untitled(self) -> QuestionSet:
        return replace(self, articles=[replace(a, title="", questions=()) for a in self.articles])

    def as_question_sheet(self) -> QuestionSet:
        return replace(self, articles=[replace(a, title=a.questions[0], questions=()) for a in self.articles])

    def asked_its_samples(self) -> QuestionSet:
        return replace(self, cases=[Case(question=q, doc_id=a.id) for a in self.articles for q in a.questions])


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


def faq_sets(folder: Path) -> Iterator[QuestionSet]:
    off_topic = (folder / "off-topic.txt").read_text(encoding="utf-8").splitlines()
    for path in sorted(folder.glob("*.yml")):
        base = yaml.safe_load(path.read_bytes())
        articles = [
            Article(each["title"], each["title"], (Section("", each["text"]),), tuple(each["samples"]))
            for each in base["articles"]
        ]
        cases = [Case(question=text, doc_id=each["title"]) for each in base["articles"] for text in each["asked"]]
        unanswered = base["unanswered"] + random.Random(path.stem).sample(off_topic, OFF_TOPIC_PER_BASE)
        yield QuestionSet(path.stem, articles, cases + [Case(question=text) for text in unanswered])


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
