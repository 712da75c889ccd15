"""Rows of a table that a question names. Alike rows share the confidence, so that none has enough by itself."""

from __future__ import annotations

from itertools import dropwhile

from balcao.knowledge.search.evidence import Scored
from balcao.knowledge.search.index import Index, Match
from balcao.knowledge.search.query import Query, Word
from balcao.knowledge.search.terms import stem

MOST_ROWS = 4
NAMED = 0.9  # the confidence, since no word of the question is left over

_TELLS_OF_THEMSELVES = ("tenho ", "temos ", "sou ", "somos ")
_COMPARES = frozenset(map(stem, ("diferenca", "comparar", "muda")))


def rows_named(index: Index, query: Query, nearest: Match, is_answered: bool) -> list[Match]:
    """Of the nearest row's table, for a question about a price, a deadline or how they differ.

    They are those that have each of its words, or else the few that each word names: "a básica e a completa".
    """
    asked = _past_the_preface(query)
    subjects = [word for word in asked if stem(word.text) not in _COMPARES]
    compares = len(subjects) < len(asked)
    has_what_is_asked = is_answered or compares or (query.aspects and not nearest.evidence["aspect_missing"])
    if not (nearest.passage.is_a_row and subjects and has_what_is_asked) or query.only_tells:
        return []
    having = [_rows_with(index, stem(word.text), nearest.passage.article) for word in subjects]
    if not all(having):
        return []
    rows = set.intersection(*having)
    if not rows and (compares or {"e", "ou"} & set(query.text.split())):
        rows = set.union(set(), *(each for each in having if len(each) < MOST_ROWS))
    passages = [index.passages[row] for row in sorted(rows)] if len(rows) <= MOST_ROWS else []
    return [Match(Scored(each, 0.0, 0.0, each.title, 0.0), nearest.evidence, NAMED) for each in passages]


def _past_the_preface(query: Query) -> list[Word]:
    """What follows "o preço de" in "tenho um cafezal e queria o preço da foliar"."""
    has_one = query.text.startswith(_TELLS_OF_THEMSELVES)
    after = dropwhile(lambda word: has_one and "#preco" not in word.keys, query.words)
    return [word for word in after if not word.vague] or query.subjects


def _rows_with(index: Index, key: str, article: str) -> set[int]:
    return {row for row in index.having(key) if index.passages[row].is_a_row and index.passages[row].article == article}
