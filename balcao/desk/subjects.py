"""What a question is about, by its words alone, as the desk loads no model."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from balcao.knowledge.articles import Passage
from balcao.knowledge.search import synonyms
from balcao.knowledge.search.lexical import keys_of
from balcao.knowledge.search.query import telling_words
from balcao.knowledge.search.terms import stem, words

LEAST_LIKENESS = 0.6


class Subject(NamedTuple):
    """`names` are the word and the groups of its true synonyms. A word that is only a kind of something has none."""

    names: frozenset[str]
    stem: str


def subjects_of(text: str) -> list[Subject]:
    found = telling_words(text)
    telling = [word.text for word in found if not word.vague] or [word.text for word in found]
    return [_subject(word) for word in telling] or [Subject(frozenset([text]), text)]


def _subject(word: str) -> Subject:
    parts = words(word)
    mentions = (each for each in synonyms.mentions(parts, in_article=True) if each.end - each.start == len(parts))
    return Subject(frozenset({word.removesuffix("s")}).union(*(each.groups for each in mentions)), stem(word))


def likeness(ours: list[Subject], theirs: list[Subject]) -> float:
    """The share of the words, on both sides, that the other also has. Stems join "roupa" and "roupão", so need all."""
    if {each.stem for each in ours} == {each.stem for each in theirs} and len(ours) > 1:
        return 1.0
    sides = ((ours, theirs), (theirs, ours))
    shared = sum(any(one.names & other.names for other in b) for a, b in sides for one in a)
    return shared / (len(ours) + len(theirs))


def on_the_subject(passages: Iterable[Passage], texts: Iterable[str]) -> list[Passage]:
    """Those whose title or questions have most of what one of the texts names, the closest first."""
    asked, scored = [subjects_of(text) for text in texts if text.strip()], []
    for passage in passages:
        title, questions = set(keys_of(passage.title)), set(keys_of("\n".join(passage.questions)))
        shares = [(_share(each, title | questions), _share(each, title)) for each in asked]
        if (best := max(shares, default=(0.0, 0.0)))[0] >= LEAST_LIKENESS:
            scored.append((best, passage))
    return [passage for _, passage in sorted(scored, key=lambda each: each[0], reverse=True)]


def _share(subjects: list[Subject], keys: set[str]) -> float:
    return sum(each.stem in keys or not each.names.isdisjoint(keys) for each in subjects) / len(subjects)
