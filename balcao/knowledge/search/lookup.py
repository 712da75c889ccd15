"""What a message is searched as: itself, the questions inside it, or a follow-up to the previous one."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from balcao.knowledge.search.index import Index, Match
from balcao.knowledge.search.lexical import keys_of, searchable
from balcao.knowledge.search.query import Query

LONGEST_FOLLOW_UP = 8
MOST_QUESTIONS = 3
CLEARLY_ONE_QUESTION = 0.9
PREFERENCE = 0.15

_CONTINUES = re.compile(
    r"(?:(?:ah|mas|tá|está|ok|certo|entendi|legal|beleza),? )*(?:(?:e|mas|é|são) |qual [ao] \w+\??$)"
)
_ASKS_FOR_A_DETAIL = re.compile(r"\b(?:quant[oa]s?|quando|onde|qual|como|que horas|pag[oa]|cobra\w*|grátis)\b|\w.*\?")
_ADDRESSES_THE_BUSINESS = re.compile(r"\b(?:vocês|como)\b")
_CLAUSE = re.compile(r"(?:[^,.?]|[,.](?=\d))+\??")


class Finding(NamedTuple):
    """One question, and the passages that may answer it, the likeliest first."""

    query: Query
    matches: list[Match]
    follows_up: bool = False

    @property
    def confidence(self) -> float:
        return self.matches[0].confidence if self.matches else 0.0


@dataclass(frozen=True)
class Lookup:
    index: Index
    threshold: float
    preferred: Collection[str] = ()

    def findings(self, message: str, previous: str | None = None) -> list[Finding]:
        """A finding for each question that can be answered, or else the one that came closest."""
        query = self.index.read(message)
        alone = self._finding(query) if not _is_fragment(query) else Finding(query, [])
        if previous and _is_follow_up(query):
            return [self._followed_up(alone, previous)]
        if previous and (same := self._of_the_same_passage(query, previous, alone)):
            return [same]
        asked = [self._finding(part) for part in self._questions_in(query)]
        answerable = {f.matches[0].passage.reference: f for f in asked if f.confidence >= self.threshold}
        if len(answerable) > 1:
            return list(answerable.values())
        if alone.confidence < CLEARLY_ONE_QUESTION and (both := self._coordinated(query)):
            return both
        return [alone if alone.confidence >= self.threshold else next(iter(answerable.values()), alone)]

    def _finding(self, query: Query) -> Finding:
        anywhere = Finding(query, self.index.search(query))
        if self.preferred:
            inside = Finding(query, self.index.search(query, self.preferred))
            if inside.confidence >= max(self.threshold, anywhere.confidence - PREFERENCE):
                return inside
        return anywhere

    def _of_the_same_passage(self, query: Query, previous: str, alone: Finding) -> Finding | None:
        """A short question that names no listed subject, and whose every word the last answer's passage has."""
        if (
            not query.words
            or len(query.text.split()) > LONGEST_FOLLOW_UP
            or any(word.listed for word in query.subjects)
        ):
            return None
        earlier = self.findings(previous)[-1]
        keys = keys_of(searchable(earlier.matches[0].passage)) if earlier.confidence >= self.threshold else frozenset()
        is_covered = keys and all(not word.keys.isdisjoint(keys) for word in query.subjects)
        return earlier._replace(follows_up=True) if is_covered and alone.confidence < CLEARLY_ONE_QUESTION else None

    def _questions_in(self, query: Query) -> list[Query]:
        """The clauses that end in a question mark, and the last one, if they name a subject of their own."""
        clauses = [clause for clause in _CLAUSE.findall(query.text) if clause.strip()]
        asked = [clause for clause in clauses if clause.endswith("?") or clause is clauses[-1]]
        parts = map(self.index.read, asked[-MOST_QUESTIONS:] if len(clauses) > 1 else [])
        return [part for part in parts if part.subjects and part.words != query.words]

    def _coordinated(self, query: Query) -> list[Finding]:
        """ "Tem Wi-Fi e estacionamento?", if each half has an article of its own."""
        halves = [self.index.read(half) for half in query.text.split(" e ")]
        findings = [self._finding(half) for half in halves if len(halves) == 2 and half.subjects]
        references = {f.matches[0].passage.reference for f in findings if f.confidence >= self.threshold}
        return findings if len(references) == 2 else []

    def _followed_up(self, alone: Finding, previous: str) -> Finding:
        """A new subject counts only if the passage has it: "e academia?" is not about the parking."""
        if alone.confidence >= self.threshold and _stands_alone(alone.query):
            return alone
        earlier = self.findings(previous)[-1]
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
