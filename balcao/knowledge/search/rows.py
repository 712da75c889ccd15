"""Rows of a table that a question names. Alike rows share the confidence, so that none has enough by itself."""

from __future__ import annotations

import re
from itertools import dropwhile

from balcao.brazil.text import fold
from balcao.knowledge.articles import Passage
from balcao.knowledge.search.evidence import Scored
from balcao.knowledge.search.index import Index, Match
from balcao.knowledge.search.query import Query, Word
from balcao.knowledge.search.terms import stem, terms, words

MOST_ROWS, MOST_COMPARED = 10, 4
NAMED = 0.9  # the confidence, since no word of the question is left over

_TELLS_OF_THEMSELVES = ("tenho ", "temos ", "sou ", "somos ")
_FOR_WHOM = re.compile(r"\b(?:(?:para|pra|pro|em|n[ao]|d[ao])(?: [ao])? (?:meu|minha|noss[ao])|(?:para|pra) uma?) .*")
_ASKS_FOR_THE_LIST = re.compile(r"\b(?:(?:tabela|lista) de (?:precos?|valores)|quais (?:sao )?os (?:precos|valores))\b")
_COMPARES = frozenset(map(stem, ("diferenca", "comparar", "muda")))


def rows_named(index: Index, query: Query, nearest: Match, is_answered: bool) -> list[Match]:
    """Of the nearest row's table, for a question about a price, a deadline, how they differ or if one is sold.

    They are those that have each of its words, or else the few that each word names: "a básica e a completa".
    Whom it is for narrows them if it can: each row says what it is for, and none has "pra um shih tzu".
    """
    for_whom = words(tail[0]) if (tail := _FOR_WHOM.search(fold(query.text))) else []
    asked = [word for word in _past_the_preface(query) if word.text.split()[0] not in for_whom]
    subjects = [word for word in asked if stem(word.text) not in _COMPARES]
    compares = len(subjects) < len(asked)
    asks_if_it_is_sold = not query.aspects and all(word.is_object for word in subjects[:1])
    has_what_is_asked = (
        is_answered or compares or asks_if_it_is_sold or (query.aspects and not nearest.evidence["aspect_missing"])
    )
    if not (nearest.passage.is_a_row and subjects and has_what_is_asked) or query.only_tells:
        return []
    having = [_rows_with(index, term, nearest.passage.article) for word in subjects for term in terms(word.text)]
    if not (having and all(having)):
        return []
    rows = set.intersection(*having)
    if not rows and (compares or {"e", "ou"} & set(query.text.split())):
        rows = set.union(set(), *(each for each in having if len(each) < MOST_COMPARED))
    for word in filter(str.isalpha, terms(" ".join(for_whom))):
        rows = rows & _rows_with(index, word, nearest.passage.article) or rows
    passages = [index.passages[row] for row in sorted(rows)] if len(rows) <= MOST_ROWS else []
    return [Match(Scored(each, 0.0, 0.0, each.title, 0.0), nearest.evidence, NAMED) for each in passages]


def _past_the_preface(query: Query) -> list[Word]:
    """What follows "o preço de" in "tenho um cafezal e queria o preço da foliar"."""
    has_one = query.text.startswith(_TELLS_OF_THEMSELVES)
    after = dropwhile(lambda word: has_one and "#preco" not in word.keys, query.words)
    return [word for word in after if not word.vague] or query.subjects


def the_price_list(index: Index, query: Query) -> Match | None:
    """The only table of prices that is small enough to send, for one who asks for that and nothing else."""
    if not _ASKS_FOR_THE_LIST.search(fold(query.text)) or any(
        each.text not in ("tabela", "lista") for each in query.subjects
    ):
        return None
    priced = {each.article for each in index.passages if each.is_a_row and each.questions}
    wholes = [each for each in index.passages if each.article in priced and each.is_literal and not each.is_a_row]
    return Match(Scored(wholes[0], 0.0, 0.0, wholes[0].title, 0.0), {}, NAMED) if len(wholes) == 1 else None


def rows_described(index: Index, values: str, labels: str) -> list[Passage]:
    """The priced rows whose names have the most of these words. Of those, any that says no more than them is enough."""
    given, known = set(terms(values)), set(terms(f"{values} {labels}"))
    places = sorted({place for key in given if key.isalpha() for place in index.having(key)})
    priced = (row for row in map(index.passages.__getitem__, places) if row.is_a_row and row.questions)
    names = {row: name for row in priced if any(map(str.isalpha, (name := set(terms(row.row))) & given))}
    most = max((len(name & given) for name in names.values()), default=0)
    likeliest = [row for row, name in names.items() if len(name & given) == most]
    rows = [row for row in likeliest if names[row] <= known] or likeliest
    return rows if len(rows) <= MOST_ROWS else []


def _rows_with(index: Index, key: str, article: str) -> set[int]:
    return {row for row in index.having(key) if index.passages[row].is_a_row and index.passages[row].article == article}
