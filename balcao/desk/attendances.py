"""Cut the log of turns into attendances, and say how each ended."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import select
from sqlalchemy.orm import Session

from balcao.desk.completions import completions
from balcao.desk.period import Period
from balcao.desk.skills import skill_desks
from balcao.storage.desk import LoggedTurn, Step
from balcao.storage.tables import Handoff
from balcao.storage.team_questions import TeamQuestion
from balcao.try_outs import TRY_OUT

Outcome = Literal["completed", "handed_off", "abandoned", "open"]
GAP = timedelta(hours=24)
QUESTION = "question"  # counts as a form does: an answer from an article, or a price
_FOLLOWED_FOR = timedelta(days=7)  # past the period's end
_SATISFIED = ("thanks", "praise", "goodbye")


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
    handoff: str | None = None
    asked_team: list[Any] = field(default_factory=list)  # each question's `asked_at`, `closed_at` and `ending`
    may_still_pay: bool = False
    outcome: Outcome = "open"

    def follow(self, step: Any) -> None:
        if step.form and step.asked:
            self.started.add(step.form)
            self.stop = step.form, step.asked
        elif not step.form and self.started <= {QUESTION} and _is_an_answer(step):
            self.started.add(QUESTION)
            self.stop = QUESTION, "answered"

    def close(self, quiet_since: datetime) -> None:
        """A customer who leaves in silence has abandoned it, even after an answer."""
        self.handoff = self.handoff or ("low_confidence" if self.asked_team else None)
        if self.completed - {QUESTION} or (self.completed and not self.handoff and self.started == {QUESTION}):
            self.outcome = "completed"
        elif self.handoff:
            self.outcome = "handed_off"
        elif self.last_at < quiet_since and not self.may_still_pay:
            self.outcome = "abandoned"


def attendances(
    session: Session, period: Period, now: datetime, away: timedelta, with_try_outs: bool
) -> list[Attendance]:
    """Those that began in the period."""
    log = _Log(period.start - GAP, period.end + _FOLLOWED_FOR)
    log.read_turns(session)
    log.read_endings(session, now)
    found = [each for run in log.runs.values() for each in run if period.start <= each.started_at < period.end]
    for attendance in found:
        attendance.close(quiet_since=now - away)
    counted = (each for each in found if with_try_outs or not each.conversation.startswith(TRY_OUT))
    return sorted(counted, key=lambda each: each.started_at)


class _Log:
    def __init__(self, since: datetime, until: datetime) -> None:
        self._since, self._until = since, until
        self.runs: defaultdict[str, list[Attendance]] = defaultdict(list)

    def read_turns(self, session: Session) -> None:
        steps = defaultdict(list)
        for step in self._rows(session, Step, "ran_at", "turn", "form", "asked", "amounts", "changes", "answer"):
            steps[step.turn].append(step)
        for turn in self._rows(session, LoggedTurn, "heard_at", "turn", "conversation", "text", "intent"):
            run = self.runs[turn.conversation]
            if not run or turn.heard_at - run[-1].last_at >= GAP:
                run.append(Attendance(turn.conversation, turn.text, turn.heard_at, turn.heard_at))
            attendance = run[-1]
            attendance.last_at, attendance.messages = turn.heard_at, attendance.messages + 1
            if turn.intent in _SATISFIED and QUESTION in attendance.started:
                attendance.completed.add(QUESTION)
            for step in steps[turn.turn]:
                attendance.follow(step)

    def read_endings(self, session: Session, now: datetime) -> None:
        for handoff in self._rows(session, Handoff, "opened_at", "conversation", "reason"):
            if attendance := self._at(handoff.conversation, handoff.opened_at):
                attendance.handoff = attendance.handoff or handoff.reason
        for question in self._rows(session, TeamQuestion, "asked_at", "conversation", "closed_at", "ending"):
            if attendance := self._at(question.conversation, question.asked_at):
                attendance.asked_team.append(question)
        for form, conversation, at in completions(session, self._since):
            if attendance := self._at(conversation, at):
                attendance.started.add(form)
                attendance.completed.add(form)
        for desk in skill_desks().values():
            for conversation, at, payable_until in desk.unpaid(session, self._since):
                if attendance := self._at(conversation, at):
                    attendance.stop = desk.form, "pix"
                    attendance.may_still_pay |= payable_until > now

    def _at(self, conversation: str, moment: datetime) -> Attendance | None:
        run = reversed(self.runs.get(conversation, []))
        return next((each for each in run if each.started_at <= moment < each.last_at + GAP), None)

    def _rows(self, session: Session, table: Any, time: str, *names: str) -> Any:
        columns = table.__table__.c
        wanted = select(*(columns[name] for name in (time, *names))).order_by(columns[time])
        return session.execute(wanted.where(columns[time] >= self._since, columns[time] < self._until))


def _is_an_answer(step: Any) -> bool:
    has_shown = any(slot in step.changes for desk in skill_desks().values() for slot in desk.answers)
    return bool(step.amounts or has_shown or (step.answer and step.answer["sources"]))
