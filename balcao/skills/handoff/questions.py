"""Ask the staff what the bot could not answer. Unlike a handoff, it leaves the conversation with the bot."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from balcao.business import Business
from balcao.clock import Clock
from balcao.monitoring.metrics import TEAM_QUESTIONS
from balcao.skills.handoff.queue import HandoffQueue
from balcao.skills.handoff.summary import Case, quoted
from balcao.storage.characters import storable
from balcao.storage.database import Database
from balcao.storage.desk import LoggedTurn, Step
from balcao.storage.messaging import OutboxMessage
from balcao.storage.team_questions import Ending, TeamQuestion, open_questions
from balcao.wording import Wording

_LONGEST_REMINDER, _MOST_REMINDERS = 120, 3  # of the questions that an answer quotes


@dataclass(frozen=True)
class Card:
    """One customer's open questions, oldest first."""

    conversation: str
    questions: list[TeamQuestion]

    @property
    def latest(self) -> TeamQuestion:
        return self.questions[-1]

    @property
    def wordings(self) -> dict[str, list[int]]:
        """A question that was asked twice is shown once."""
        ids = defaultdict(list)
        for question in self.questions:
            ids[question.text].append(question.id)
        return dict(ids)


@dataclass(frozen=True)
class TeamQuestions:
    database: Database
    business: Callable[[], Business]
    clock: Clock
    say: Wording
    handoffs: HandoffQueue
    check_links: Callable[[str], str]

    def ask(
        self, conversation: str, questions: Sequence[str], case: Case, turn: str, is_listed: bool = True
    ) -> dict[str, Any]:
        """Returns what a channel passes on. A turn that is played again stores and tells nothing twice.

        What no article could answer, such as one customer's request, is not listed in Perguntas.
        """
        wordings = list(dict.fromkeys(filter(None, map(_as_stored, questions))))
        wordings = wordings or [self.say("mark_unsupported")]
        team, priority = self.business().handoff.route(case.reason, case.topic)
        card = {"summary": case.asking(wordings, self.say), "team": case.team or team, "priority": priority}
        note = {"reason": case.reason, **card}
        with self.database.recording(conversation) as session:
            known = set(session.scalars(select(TeamQuestion.text).filter_by(conversation=conversation, turn=turn)))
            if new := [text for text in wordings if text not in known]:
                about = {"conversation": conversation, "turn": turn, "asked_at": self.clock.now(), **card}
                session.add_all(TeamQuestion(text=text, is_listed=is_listed, **about) for text in new)
                self.handoffs.notify(session, conversation, "question", {**note, "questions": new})
        TEAM_QUESTIONS.inc(len(new))
        return {"handoff": note}

    def cards(self) -> list[Card]:
        """The customer who has waited longest comes first."""
        by_conversation = defaultdict(list)
        with self.database.reading() as session:
            for question in session.scalars(select(TeamQuestion).filter_by(closed_at=None).order_by("id")):
                by_conversation[question.conversation].append(question)
        return [Card(*each) for each in by_conversation.items()]

    def card_of(self, session: Session, conversation: str) -> Card | None:
        questions = open_questions(session, conversation)
        return Card(conversation, questions) if questions else None

    def as_sent(self, questions: Sequence[TeamQuestion], answer: str) -> str:
        """It quotes the question, as the customer may be in the middle of something else. Its own links stay."""
        asked = list(dict.fromkeys(self.check_links(question.text) for question in questions))[-_MOST_REMINDERS:]
        return self.say("team_answer", questions=quoted(asked, _LONGEST_REMINDER), answer=answer)

    def answer(
        self,
        session: Session,
        questions: Sequence[TeamQuestion],
        answer: str,
        ending: Ending,
        author: str | None = None,
    ) -> None:
        """For one customer's questions. The message has no menu, so what the bot last asked still stands."""
        first, now = questions[0], self.clock.now()
        key, text = f"answer/{first.id}/{first.turn}", self.as_sent(questions, answer)
        session.add(
            OutboxMessage(
                key=key, conversation=first.conversation, kind="answer", text=text, created_at=now, author=author
            )
        )
        self._close_at_the_desk(session, questions, ending)

    def dismiss(self, conversation: str, ids: Collection[int] | None = None) -> bool:
        """Those of the card, or all of them. The customer is not told."""
        with self.database.writing() as session:
            questions = [each for each in open_questions(session, conversation) if ids is None or each.id in ids]
            if questions:
                self._close_at_the_desk(session, questions, "dismissed")
        return bool(questions)

    def withdraw(self, conversation: str, turn: str, wording: str, picked: str) -> None:
        """The customer took a suggested article for the answer."""
        with self.database.writing() as session:
            asked = [each for each in open_questions(session, conversation) if each.turn == turn]
            if questions := [each for each in asked if each.text == _as_stored(wording)]:
                questions[0].picked = picked
                self._close_at_the_desk(session, questions, "suggestion")
            if len(questions) == len(asked):
                session.execute(update(Step).filter_by(turn=turn).values(unanswered=None))

    def forget_the_pick(self, conversation: str, turn: str) -> None:
        with self.database.writing() as session:
            session.execute(update(TeamQuestion).filter_by(conversation=conversation, turn=turn).values(picked=None))

    def close_card(self, session: Session, conversation: str, ending: Ending) -> None:
        """For what a person did in the conversation itself, which nobody needs to be told."""
        self._close(open_questions(session, conversation), ending)

    def was_just_answered(self, conversation: str) -> bool:
        """Whether the staff's answer reached the customer after the bot's last turn."""
        answers = select(func.max(OutboxMessage.delivered_at)).filter_by(conversation=conversation, kind="answer")
        turns = select(func.max(LoggedTurn.answered_at)).filter_by(conversation=conversation)
        with self.database.reading() as session:
            if (answered_at := session.scalar(answers)) is None:
                return False
            return bool(answered_at >= (session.scalar(turns) or answered_at))

    def _close_at_the_desk(self, session: Session, questions: Sequence[TeamQuestion], ending: Ending) -> None:
        self._close(questions, ending)
        summary = self.say(f"staff_question_{ending}", questions=quoted(each.text for each in questions))
        self.handoffs.notify(session, questions[0].conversation, "question_closed", {"summary": summary})

    def _close(self, questions: Sequence[TeamQuestion], ending: Ending) -> None:
        for question in questions:
            question.closed_at, question.ending = self.clock.now(), ending


def _as_stored(question: str) -> str:
    return str(storable(" ".join(question.split())))
