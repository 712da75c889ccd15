"""The questions that no article answered, in groups that ask the same thing."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice
from typing import Any

from sqlalchemy import select, update

from balcao.desk.subjects import LEAST_LIKENESS, Subject, likeness, subjects_of
from balcao.errors import BalcaoError
from balcao.knowledge.names import without_own_names
from balcao.knowledge.samples import plain
from balcao.knowledge.search.cleaning import cleaned
from balcao.knowledge.writing.masking import impersonal
from balcao.storage.desk import LoggedTurn, Step
from balcao.storage.team_questions import TeamQuestion, listed_questions
from balcao.wiring import App

_MOST_SAMPLES, _MOST_COMPARED = 8, 10
_STEPS, _ASKED = Step.__table__, TeamQuestion.__table__


@dataclass
class Group:
    subjects: list[Subject]
    last_at: datetime
    anchor: str = ""  # the turn of its oldest question, which names it while newer ones come
    wordings: dict[str, Any] = field(default_factory=dict)  # each with a row that used it
    conversations: set[str] = field(default_factory=set)
    turns: list[str] = field(default_factory=list)
    waiting: dict[int, str] = field(default_factory=dict)  # the open questions to the team, each with its conversation

    def add(self, row: Any) -> None:
        self.anchor, self.last_at = row.turn, max(self.last_at, row.ran_at)
        self.wordings[" ".join(row.text.split())] = row
        self.conversations.add(row.conversation)
        if row.id is None:
            self.turns.append(row.turn)
        else:
            self.waiting[row.id] = row.conversation

    @property
    def shortest_first(self) -> list[str]:
        return sorted(self.wordings, key=len)

    def samples(self, app: App) -> list[str]:
        asked = islice(self.wordings.items(), _MOST_SAMPLES)
        return list(dict.fromkeys(filter(None, (as_a_sample(app, text, row.conversation) for text, row in asked))))


def as_a_sample(app: App, text: str, conversation: str) -> str:
    """As the search will read it. An article outlives an erasure, so nothing in it may name a customer."""
    business = app.business()
    public = " ".join([business.business.name, business.business.assistant, *(s.name for s in business.suites)])
    read = cleaned(without_own_names(impersonal(text, app.privacy.identity(conversation), public), business))
    return read[:1].upper() + read[1:]


def unanswered(app: App, taught: Collection[str]) -> list[Group]:
    """Those that most customers asked come first, and then the most recent. `taught` are the articles' questions."""
    business, by_text = app.business(), defaultdict(list)
    with app.database.reading() as session:
        for row in listed_questions(session):
            by_text[row.text].append(row)
    read = {text: cleaned(without_own_names(text, business)) for text in by_text}
    apart = {plain(read[text]) for text, rows in by_text.items() if any(row.set_apart_at for row in rows)}
    groups: dict[str, Group] = {}
    by_name: defaultdict[str, list[Group]] = defaultdict(list)
    for text, rows in by_text.items():
        wording = plain(read[text]) or text
        if wording in taught and wording not in apart:
            continue
        group = groups.get(wording) or Group(subjects_of(read[text]), rows[0].ran_at)
        if wording not in groups and wording not in apart:
            group = _joined(group, by_name)
        groups[wording] = group
        for row in rows:
            group.add(row)
    return sorted({id(group): group for group in groups.values()}.values(), key=lambda group: -len(group.conversations))


def _joined(new: Group, by_name: defaultdict[str, list[Group]]) -> Group:
    """The group that it is most like, or else itself, which others may then join."""
    names = sorted({name for subject in new.subjects for name in (*subject.names, subject.stem)})
    near = {id(group): group for name in names for group in by_name[name][:_MOST_COMPARED]}.values()
    closest = max(near, key=lambda other: likeness(new.subjects, other.subjects), default=None)
    if closest and likeness(new.subjects, closest.subjects) >= LEAST_LIKENESS:
        return closest
    for name in names:
        by_name[name].append(new)
    return new


def set_apart(app: App, turn: str) -> None:
    """That question's wording gets a group of its own."""
    with app.database.writing() as session:
        for table in (_STEPS, _ASKED):
            session.execute(update(table).filter_by(turn=turn).values(set_apart_at=app.clock.now()))


def mark_as_wrong(app: App, turn: str) -> None:
    """Its message joins the list, by itself, until it is corrected or ignored."""
    with app.database.writing() as session:
        if (logged := session.get(LoggedTurn, turn)) is None:
            raise BalcaoError("Essa mensagem não está mais guardada.")
        logged.marked_wrong_at = now = app.clock.now()
        if (step := session.scalar(select(Step).filter_by(turn=turn).order_by(Step.position))) is None:
            read = {"intent": logged.intent, "confidence": logged.confidence, "ran_at": logged.heard_at}
            nothing: dict[str, Any] = {"action": "", "changes": {}, "amounts": [], "calls": []}
            session.add(step := Step(turn=turn, position=0, conversation=logged.conversation, **read, **nothing))
        step.unanswered, step.set_apart_at = step.unanswered or logged.text, now


def settle(app: App, turns: Collection[str], questions: Collection[int] = ()) -> None:
    """Take them off the list. A customer who still waits keeps their card."""
    with app.database.writing() as session:
        session.execute(update(_ASKED).where(_ASKED.c.id.in_(questions)).values(is_listed=False))
        session.execute(update(_STEPS).where(_STEPS.c.turn.in_(turns)).values(unanswered=None))
