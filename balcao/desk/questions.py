"""The questions that no article answered, in groups that ask the same thing."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice

from sqlalchemy import null, select, union_all, update

from balcao.knowledge.names import without_own_names
from balcao.knowledge.search.cleaning import cleaned
from balcao.knowledge.search.query import telling_words
from balcao.knowledge.writing.masking import impersonal
from balcao.storage.desk import Step
from balcao.storage.team_questions import TeamQuestion
from balcao.wiring import App

MOST_READ = 2000
_MOST_SAMPLES = 12
_LEAST_LIKENESS = 0.6

Subjects = list[frozenset[str]]  # the stems and synonym groups of each word that tells


@dataclass
class Group:
    subjects: Subjects
    last_at: datetime
    wordings: dict[str, str] = field(default_factory=dict)  # each with a conversation that used it
    conversations: set[str] = field(default_factory=set)
    turns: list[str] = field(default_factory=list)
    waiting: dict[int, str] = field(default_factory=dict)  # the open questions to the team, each with its conversation

    @property
    def shortest_first(self) -> list[str]:
        return sorted(self.wordings, key=len)

    def samples(self, app: App) -> list[str]:
        asked = islice(self.wordings.items(), 2 * _MOST_SAMPLES)
        samples = (as_a_sample(app, text, conversation) for text, conversation in asked)
        return list(dict.fromkeys(filter(None, samples)))[:_MOST_SAMPLES]


def as_a_sample(app: App, text: str, conversation: str) -> str:
    """As the search will read it. An article outlives an erasure, so nothing in it may name a customer."""
    business = app.business()
    public = " ".join([business.business.name, business.business.assistant, *(s.name for s in business.suites)])
    read = cleaned(without_own_names(impersonal(text, app.privacy.identity(conversation), public), business))
    return read[:1].upper() + read[1:]


def unanswered(app: App) -> list[Group]:
    """Those that most customers asked come first, and then the most recent."""
    step, asked, business = Step.__table__.c, TeamQuestion.__table__.c, app.business()
    missed = select(step.unanswered, step.conversation, step.turn, step.ran_at, null().label("id"))
    waiting = select(asked.text, asked.conversation, asked.turn, asked.asked_at, asked.id)
    both = union_all(missed.where(step.unanswered > ""), waiting.where(asked.closed_at.is_(None), asked.is_listed))
    with app.database.reading() as session:
        rows = session.execute(both.order_by(both.selected_columns.ran_at.desc()).limit(MOST_READ)).all()
    groups: list[Group] = []
    by_key: defaultdict[str, list[Group]] = defaultdict(list)
    for text, conversation, turn, at, question in rows:
        subjects = _subjects(cleaned(without_own_names(text, business)))
        near = (group for keys in subjects for key in sorted(keys) for group in by_key[key])
        group = max(near, key=lambda other: _likeness(subjects, other.subjects), default=None)
        if group is None or _likeness(subjects, group.subjects) < _LEAST_LIKENESS:
            groups.append(group := Group(subjects, at))
            for key in frozenset[str]().union(*subjects):
                by_key[key].append(group)
        group.wordings[" ".join(text.split())] = conversation
        group.conversations.add(conversation)
        if question is None:
            group.turns.append(turn)
        else:
            group.waiting[question] = conversation
    return sorted(groups, key=lambda group: -len(group.conversations))


def settle(app: App, turns: Collection[str], questions: Collection[int] = ()) -> None:
    """Take them off the list. A customer who still waits keeps their card."""
    asked = TeamQuestion.__table__
    with app.database.writing() as session:
        session.execute(update(asked).where(asked.c.id.in_(questions)).values(is_listed=False))
        session.execute(update(Step.__table__).where(Step.__table__.c.turn.in_(turns)).values(unanswered=None))


def _subjects(text: str) -> Subjects:
    words = telling_words(text)
    telling = [word for word in words if not word.vague] or words
    return [word.keys for word in telling] or [frozenset([text])]


def _likeness(ours: Subjects, theirs: Subjects) -> float:
    """The share of the words, on both sides, that the other side also has."""
    shared = sum(any(keys & other for other in b) for a, b in ((ours, theirs), (theirs, ours)) for keys in a)
    return shared / (len(ours) + len(theirs))
