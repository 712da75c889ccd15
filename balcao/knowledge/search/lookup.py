"""What a message is searched as: itself, the questions inside it, or a follow-up to the previous one."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from balcao.knowledge.articles import Passage
from balcao.knowledge.search.index import Index, Match
from balcao.knowledge.search.lexical import keys_of, searchable
from balcao.knowledge.search.query import Query
from balcao.knowledge.search.rows import rows_named, the_price_list

LONGEST_FOLLOW_UP = 8
MOST_QUESTIONS = 3
CLEARLY_ONE_QUESTION = 0.9
CLOSE_CALL = 0.15
MOST_SUGGESTED = 3
LEAST_SUGGESTED = 0.03
PLAUSIBLE = 0.45  # the suggestions together

_WHERE = ("onde fica?", "qual o endereço?")
_CONTINUES = re.compile(
    r"(?:(?:ah|mas|tá|está|ok|certo|entendi|legal|beleza),? )*(?:(?:e|mas|é|são) |qual [ao] \w+\??$)"
)
_ASKS_FOR_A_DETAIL = re.compile(r"\b(?:quant[oa]s?|quando|onde|qual|como|que horas|pag[oa]|cobra\w*|grátis)\b|\w.*\?")
_ADDRESSES_THE_BUSINESS = re.compile(r"\b(?:vocês|como)\b")
_QUESTION = re.compile(r"(?:[^,.?]|[,.](?=\d))+(?:\?|$)")


class Finding(NamedTuple):
    """One question, and the passages that may answer it, the likeliest first."""

    query: Query
    matches: list[Match]
    follows_up: bool = False

    @property
    def confidence(self) -> float:
        return self.matches[0].confidence if self.matches else 0.0

    @property
    def plausible(self) -> list[Match]:
        likeliest = sorted(self.matches, key=lambda match: -match.relatedness)[:MOST_SUGGESTED]
        is_plausible = sum(match.relatedness for match in likeliest) >= PLAUSIBLE
        return [match for match in likeliest if is_plausible and match.relatedness >= LEAST_SUGGESTED]


@dataclass(frozen=True)
class Lookup:
    index: Index
    threshold: float
    preferred: Collection[str] = ()
    is_allowed: Callable[[Passage], bool] = bool
    _found: dict[Query, Finding] = field(default_factory=dict)

    def findings(self, message: str, previous: str | None = None) -> list[Finding]:
        """A finding for each question that can be answered, or else the one that came closest."""
        query = self.index.read(message)
        alone = self._finding(query) if not _is_fragment(query) else Finding(query, [])
        if alone.confidence < self.threshold and (table := the_price_list(self.index, query)):
            return [Finding(query, [table] if self.is_allowed(table.passage) else [])]
        if alone.confidence < self.threshold and _only_asks_where(query):
            alone = max(
                alone, *(self._finding(self.index.read(each)) for each in _WHERE), key=lambda each: each.confidence
            )
        if rows := self._rows(alone):
            return rows
        if previous and _is_follow_up(query):
            return [self._followed_up(alone, previous)]
        if previous and (same := self._of_the_same_passage(query, previous, alone)):
            return [same]
        parts = self._parts(query) if "?" in query.text[:-1] or alone.confidence < CLEARLY_ONE_QUESTION else []
        answered = {f.matches[0].passage.key: f for f in map(self._finding, parts) if f.confidence >= self.threshold}
        if len(answered) > 1:
            return list(answered.values())
        is_enough = answered and alone.confidence < self.threshold and _QUESTION.findall(query.text) != [query.text]
        return list(answered.values()) if is_enough else [alone]

    def _finding(self, query: Query) -> Finding:
        if query not in self._found:
            self._found[query] = Finding(query, self._preferring(self.index.search(query, self.is_allowed)))
        return self._found[query]

    def _rows(self, alone: Finding) -> list[Finding]:
        """A row that is the answer by itself stands, unless others have the same name."""
        is_answered = alone.confidence >= self.threshold
        nearest = next((each for each in alone.matches[: 1 if is_answered else 2] if each.passage.is_a_row), None)
        rows = rows_named(self.index, alone.query, nearest, is_answered) if nearest else []
        if is_answered and (len(rows) < 2 or alone.matches[0].passage not in [row.passage for row in rows]):
            return []
        return [Finding(alone.query, [row]) for row in rows if self.is_allowed(row.passage)]

    def _preferring(self, matches: list[Match]) -> list[Match]:
        """In a close call, a preferred package's passages have the field to themselves."""
        inside = [match for match in matches if match.passage.package in self.preferred]
        if not inside or inside[0].confidence < CLOSE_CALL * matches[0].confidence:
            return matches
        left = 1 - sum(match.confidence for match in matches if match not in inside)
        return [match._replace(confidence=match.confidence / left) for match in inside]

    def _of_the_same_passage(self, query: Query, previous: str, alone: Finding) -> Finding | None:
        """A short question that names no listed subject, and whose every word the last answer's passage has."""
        if (
            not (query.subjects or query.aspects or "?" in query.text)
            or not query.words
            or query.is_a_statement
            or len(query.text.split()) > LONGEST_FOLLOW_UP
            or any(word.listed for word in query.subjects)
        ):
            return None
        earlier = self.findings(previous)[-1]
        keys = keys_of(searchable(earlier.matches[0].passage)) if earlier.confidence >= self.threshold else frozenset()
        is_covered = keys and all(not word.keys.isdisjoint(keys) for word in query.subjects)
        is_covered = is_covered and not _is_beyond_a_row(query, earlier)
        return earlier._replace(follows_up=True) if is_covered and alone.confidence < CLEARLY_ONE_QUESTION else None

    def _parts(self, query: Query) -> list[Query]:
        """The halves of "tem Wi-Fi e estacionamento?", and the questions of a line that no reader has cut."""
        written = _QUESTION.findall(query.text)[-MOST_QUESTIONS:]
        halves = query.text.split(" e ") if written == [query.text] else []
        parts = map(self.index.read, halves if len(halves) == 2 else written)
        return [part for part in parts if part.subjects and part.words != query.words]

    def _followed_up(self, alone: Finding, previous: str) -> Finding:
        """A new subject counts only if the passage has it: "e academia?" is not about the parking."""
        if alone.confidence >= self.threshold and _stands_alone(alone.query):
            return alone
        earlier = self.findings(previous)[-1]
        if earlier.confidence >= self.threshold and (row := _another_row(alone, earlier.matches[0])):
            return Finding(alone.query, [row], follows_up=True)
        if _is_beyond_a_row(alone.query, earlier):
            return alone
        joined = self._finding(self.index.read(f"{earlier.query.text} {alone.query.text}"))
        best = max(joined, earlier, key=lambda finding: finding.confidence)
        if best.confidence < self.threshold:
            return alone
        keys = keys_of(searchable(best.matches[0].passage))
        if all(not word.keys.isdisjoint(keys) for word in alone.query.words if not word.vague or word.aspect):
            return Finding(joined.query, best.matches, follows_up=True)
        if alone.confidence >= self.threshold or _new_subjects(alone.query):
            return alone
        return joined._replace(follows_up=True)


def _another_row(alone: Finding, earlier: Match) -> Match | None:
    """After a row of a table, "e a foliar?" asks for the only other one that has that name."""
    table, subjects = earlier.passage, [word for word in alone.query.subjects if not word.aspect]
    rows = [match for match in alone.matches if match.passage.is_a_row and match.passage.article == table.article]
    named = [row for row in rows if all(not word.keys.isdisjoint(keys_of(row.passage.title)) for word in subjects)]
    is_clear = table.is_a_row and subjects and len(named) == 1
    return named[0]._replace(confidence=earlier.confidence) if is_clear else None


def _is_beyond_a_row(query: Query, earlier: Finding) -> bool:
    """A row has only what its columns say, so "posso levar amanhã?" is not about it."""
    return bool(earlier.matches) and earlier.matches[0].passage.is_a_row and not (query.subjects or query.aspects)


def _only_asks_where(query: Query) -> bool:
    """ "Como chego aí?" shares no word with an address, nor with the question that the owner put it under."""
    return bool(query.subjects) and all("#endereco" in word.keys and " " in word.text for word in query.subjects)


def _new_subjects(query: Query) -> bool:
    return any(not word.aspect for word in query.subjects)


def _stands_alone(query: Query) -> bool:
    is_whole = bool(_ADDRESSES_THE_BUSINESS.search(query.text)) or (
        len(query.subjects) > 1 and not _CONTINUES.match(query.text)
    )
    return is_whole or _new_subjects(query)


def _is_fragment(query: Query) -> bool:
    """ "Sábado" or "quanto custa" means nothing without an earlier question."""
    return not query.subjects and len([word for word in query.words if word.text.isalpha() or word.aspect]) < 2


def _is_follow_up(query: Query) -> bool:
    if not query.words or len(query.text.split()) > LONGEST_FOLLOW_UP:
        return False
    return bool(_CONTINUES.match(query.text) or (not _new_subjects(query) and _ASKS_FOR_A_DETAIL.search(query.text)))
