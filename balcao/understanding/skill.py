"""What a skill tells the reader, in its `acts.py`: its names, its values, and what only it can tell of a clause."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import ClassVar

from balcao.brazil.text import fold
from balcao.language.spelling import respell
from balcao.language.statement import Entity, Kind, Span, Statement
from balcao.understanding.acts import FALLBACK, Act, Detail, Start
from balcao.understanding.context import Context
from balcao.understanding.intents import Guess


@dataclass(frozen=True)
class Clause:
    span: Span
    words: Statement
    guess: Guess
    is_trusted: bool
    detail: Detail | None = None
    job: str | None = None  # of a skill that has several: the one that it asks for, or may

    @property
    def intent(self) -> str:
        return self.guess.intent if self.is_trusted else FALLBACK

    @property
    def has_a_question_mark(self) -> bool:
        return "?" in self.words.text

    def taken_as(self, intent: str, by: str, chance: float = 1.0) -> Clause:
        """For `reconsider`. The chance of an emergency stays, for the gates."""
        guess = Guess(intent, chance, {intent: chance, "emergency": self.guess.chance("emergency")}, by)
        return replace(self, guess=guess, is_trusted=True)


_DOES_NOT_WANT = r"\W*(?:eu )?nao (?:quero|pedi|vou)(?: (?:fazer|para|me|o|a|uma?|nenhuma?)){0,3} "
Classify = Callable[[Sequence[str]], list[Guess]]


@dataclass(frozen=True)
class Values:
    """What some words would do to a form's draft. The classifier knows nothing of names and addresses."""

    acts: list[Act] = field(default_factory=list)
    are_found: bool = False  # if only to repeat what the draft has
    are_certain: bool = False  # they have a shape that no other words have, such as a CPF
    are_all: bool = False  # no word that means anything is left


class SkillReader(ABC):
    skill: ClassVar[str]
    form: ClassVar[str]
    requests: ClassVar[tuple[str, ...]]  # the intents that open its form, the plain one first
    intents: ClassVar[tuple[str, ...]] = ()  # its others. With the skill off, all are questions.
    nouns: ClassVar[str]  # a pattern for what it deals in
    job_words: ClassVar[str] = ""  # and one for the job itself, if a customer may turn it down by name
    names_kind: ClassVar[Kind | None] = None  # the candidates that are its own names
    rank: ClassVar[int] = 0  # the lowest reads a clause first
    books: ClassVar[bool] = False
    hears_grievances: ClassVar[bool] = False  # a complaint may be a request for it

    def __init__(self, data: Path) -> None:  # noqa: B027
        """`data` is the folder where a skill may keep a copy of its names."""

    @abstractmethod
    def values(self, statement: Statement, context: Context) -> Values: ...

    def candidates(self, text: str) -> list[Entity]:
        """Its own names in a message."""
        return []

    def reconsider(
        self, whole: Clause, clauses: list[Clause], context: Context, classify: Classify
    ) -> tuple[Clause, list[Clause]]:
        """Before any act is read: give other intents to what the classifier could not have been trained on."""
        return whole, clauses

    def read(self, clause: Clause, context: Context) -> Act | None:
        """The act, where this skill's names or the subject in hand decide it. Its own `Start` marks values."""
        return None

    def reread(self, acts: list[Act], whole: Clause, context: Context) -> tuple[list[Act], Statement] | None:
        """The message's acts and its values, where they do not follow its clauses, as a list of things to buy."""
        return None

    def goes_with_a_request(self, clause: Clause) -> bool:
        """Whether a clause beside a request for its job is a part of it, though it sounds like talk."""
        return False

    def names(self, words: Statement) -> bool:
        has_a_name = any(entity.entity == self.names_kind for entity in words.entities)
        return has_a_name or bool(re.search(rf"\b(?:{self.nouns})\b", fold(respell(words.text))))

    def is_asked_for(self, words: Statement) -> bool:
        """By the name of the job, or of what it deals in."""
        return self.names(words) or bool(self.job_words and re.search(rf"\b(?:{self.job_words})", fold(words.text)))

    def is_refused_by(self, words: Statement) -> bool:
        """ "Não quero cadastro" and nothing more. The classifier goes by the noun, and hears a request."""
        refusal = rf"{_DOES_NOT_WANT}(?:{self.job_words})(?: (?:nada|nenhuma?|nao))*\W*"
        return bool(self.job_words and "?" not in words.text and re.fullmatch(refusal, fold(respell(words.text))))

    def has_what_is_named(self, words: Statement, context: Context) -> bool:
        """False if a cancellation names another of its things than the customer's own."""
        return True

    def start(self, clause: Clause) -> Start:
        if clause.intent in self.requests:
            return Start(intent=clause.intent, skill=self.skill)
        return Start(intent=self.requests[0], skill=self.skill, mode="values")
