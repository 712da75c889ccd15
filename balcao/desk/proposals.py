"""Wordings for which customers picked a suggested article. The owner may make each a sample question of it."""

from __future__ import annotations

from dataclasses import dataclass, field

from sqlalchemy import select

from balcao.desk.articles import Shelf
from balcao.desk.questions import as_a_sample
from balcao.knowledge.articles import Passage
from balcao.storage.team_questions import TeamQuestion
from balcao.wiring import App

MOST_PROPOSED = 15


@dataclass
class Proposal:
    wording: str
    passage: Passage
    questions: list[int] = field(default_factory=list)


def proposals(app: App, shelf: Shelf) -> list[Proposal]:
    """The latest first. One whose article is gone is not shown."""
    asked = TeamQuestion.__table__.c
    picked = select(TeamQuestion).where(asked.picked.is_not(None), asked.is_listed).order_by(asked.id.desc())
    with app.database.reading() as session:
        questions = session.scalars(picked.limit(MOST_PROPOSED)).all()
    passages, found = shelf.passages() if questions else {}, dict[tuple[str, str], Proposal]()
    for question in questions:
        wording = as_a_sample(app, question.text, question.conversation)
        if wording and question.picked in passages:
            proposal = Proposal(wording, passages[question.picked])
            found.setdefault((wording, question.picked), proposal).questions.append(question.id)
    return list(found.values())
