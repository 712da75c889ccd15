"""The small FAQ bases in `benchmarks/faq`, and the other forms in which an owner might have written one."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import yaml

from balcao.evaluation.knowledge_sets import Case, QuestionSet
from balcao.knowledge.articles import Article, Section

OFF_TOPIC_PER_BASE = 24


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


def without_samples(base: QuestionSet) -> QuestionSet:
    return replace(base, articles=[replace(article, questions=()) for article in base.articles])


def with_more_samples(base: QuestionSet) -> QuestionSet:
    """Every other question that has an answer becomes a sample question."""
    moved = [case for case in base.cases if case.doc_id][::2]
    samples = {a.id: tuple(case.question for case in moved if case.doc_id == a.id) for a in base.articles}
    articles = [replace(a, questions=a.questions + samples[a.id]) for a in base.articles]
    return QuestionSet(base.name, articles, [case for case in base.cases if case not in moved])


def untitled(base: QuestionSet) -> QuestionSet:
    return replace(base, articles=[replace(a, title="", questions=()) for a in base.articles])


def as_question_sheet(base: QuestionSet) -> QuestionSet:
    return replace(base, articles=[replace(a, title=a.questions[0], questions=()) for a in base.articles])


def asked_its_samples(base: QuestionSet) -> QuestionSet:
    return replace(base, cases=[Case(question=q, doc_id=a.id) for a in base.articles for q in a.questions])
