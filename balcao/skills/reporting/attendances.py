"""Cut conversations into attendances, and say what happened in each."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.skills.reporting.parts import skill_reports
from balcao.storage.desk import LoggedTurn, Step
from balcao.storage.handoffs import Handoff, HeldMessage
from balcao.storage.messaging import OutboxMessage
from balcao.storage.team_questions import TeamQuestion

GAP = timedelta(hours=24)
QUESTION = "question"  # counts as a form does: an answer from an article, or a price
WAITING = "waiting"
_SATISFIED = ("thanks", "praise", "goodbye")
_TAKEN_UNASKED = timedelta(seconds=1)


@dataclass
class Attendance:
    """A customer's messages, with less than `GAP` between one and the next."""

    conversation: str
    opening: str
    started_at: datetime
    last_at: datetime
    messages: int = 0
    started: set[str] = field(default_factory=set)
    completed: set[str] = field(default_factory=set)
    stop: tuple[str, str] = (QUESTION, "nothing")  # the form and the step where the customer was last
    handoffs: list[str] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)
    first_replies: list[timedelta] = field(default_factory=list)
    answers: list[timedelta] = field(default_factory=list)
    payable_until: datetime | None = None

    def follow(self, step: Any) -> None:
        if step.form and step.asked:
            self.started.add(step.form)
            self.stop = step.form, step.asked
        elif not step.form and self.started <= {QUESTION} and _is_an_answer(step):
            self.started.add(QUESTION)
            self.stop = QUESTION, "answered"

    @property
    def is_completed(self) -> bool:
        """A customer who leaves in silence has abandoned it, even after an answer."""
        only_asked = self.completed == self.started == {QUESTION}
        return bool(self.completed - {QUESTION}) or (only_asked and not self.handoffs)


def attendances_of(session: Session, conversations: Collection[str]) -> list[Attendance]:
    log = _Log(session, conversations)
    log.read_messages()
    log.read_handoffs()
    log.read_questions()
    log.read_effects()
    return [attendance for run in log.runs.values() for attendance in run]


class _Log:
    def __init__(self, session: Session, conversations: Collection[str]) -> None:
        self._session, self._conversations = session, conversations
        self.runs: defaultdict[str, list[Attendance]] = defaultdict(list)

    def read_messages(self) -> None:
        """Those that were written while a person had the conversation count too."""
        steps = defaultdict(list)
        for step in self._rows(Step, "ran_at", "turn", "form", "asked", "amounts", "changes", "answer"):
            steps[step.turn].append(step)
        held = select(Handoff.conversation, HeldMessage.received_at, HeldMessage.text).join(HeldMessage)
        messages = [*self._rows(LoggedTurn, "heard_at", "text", "turn", "intent"), *self._of_these(held)]
        for conversation, at, text, *answered in sorted(messages, key=lambda message: message[1]):
            run = self.runs[conversation]
            if not run or at - run[-1].last_at >= GAP:
                run.append(Attendance(conversation, text, at, at))
            attendance, (turn, intent) = run[-1], answered or (None, None)
            attendance.last_at, attendance.messages = at, attendance.messages + 1
            if intent in _SATISFIED and QUESTION in attendance.started:
                attendance.completed.add(QUESTION)
            for step in steps[turn]:
                attendance.follow(step)

    def read_handoffs(self) -> None:
        """One that no message led to, such as a payment's, is an attendance of its own."""
        written = defaultdict(list)
        by_staff = select(OutboxMessage.conversation, OutboxMessage.created_at).filter_by(kind="staff")
        for conversation, at in self._of_these(by_staff):
            written[conversation].append(at)
        for handoff in self._rows(
            Handoff, "opened_at", "reason", "called_for", "attended_at", "attendant", "returned_at"
        ):
            if (attendance := self._at(handoff.conversation, handoff.opened_at)) is None:
                attendance = Attendance(handoff.conversation, "", handoff.opened_at, handoff.opened_at)
                self.runs[handoff.conversation].append(attendance)
            attendance.handoffs += dict.fromkeys(filter(None, (handoff.reason, handoff.called_for)))
            if wait := _wait_for_a_person(handoff, written[handoff.conversation]):
                attendance.first_replies.append(wait)

    def read_questions(self) -> None:
        for question in self._rows(TeamQuestion, "asked_at", "closed_at", "ending"):
            if attendance := self._at(question.conversation, question.asked_at):
                attendance.handoffs += ["low_confidence"] * ("low_confidence" not in attendance.handoffs)
                attendance.questions.append(question.ending or WAITING)
                if question.ending not in (None, "dismissed", "suggestion"):
                    attendance.answers.append(question.closed_at - question.asked_at)

    def read_effects(self) -> None:
        for skill in skill_reports():
            for conversation, at in self._of_these(skill.completed()):
                if attendance := self._at(conversation, at):
                    attendance.started.add(skill.form)
                    attendance.completed.add(skill.form)
            for conversation, at, deadline in self._of_these(skill.unpaid()) if skill.unpaid else ():
                if attendance := self._at(conversation, at):
                    attendance.stop = skill.form, "pix"
                    attendance.payable_until = max(deadline, attendance.payable_until or deadline)

    def _at(self, conversation: str, moment: datetime) -> Attendance | None:
        run = reversed(self.runs.get(conversation, []))
        return next((each for each in run if each.started_at <= moment < each.last_at + GAP), None)

    def _rows(self, table: Any, *names: str) -> Any:
        return self._of_these(select(*(table.__table__.c[name] for name in ("conversation", *names))))

    def _of_these(self, query: Any) -> Any:
        conversation, moment = query.selected_columns[0], query.selected_columns[1]
        return self._session.execute(query.where(conversation.in_(self._conversations)).order_by(moment))


def _wait_for_a_person(handoff: Any, written: list[datetime]) -> timedelta | None:
    """In Chatwoot or on the phone, a person is known to be there from their first act. At the desk, they must write."""
    if handoff.attended_at is None or handoff.attended_at - handoff.opened_at < _TAKEN_UNASKED:
        return None
    during = (at for at in written if handoff.opened_at <= at <= (handoff.returned_at or at))
    replied_at = next(during, None if handoff.attendant else handoff.attended_at)
    return replied_at - handoff.opened_at if replied_at else None


def _is_an_answer(step: Any) -> bool:
    has_shown = any(slot in step.changes for skill in skill_reports() for slot in skill.answers)
    return bool(step.amounts or has_shown or (step.answer and step.answer["sources"]))
