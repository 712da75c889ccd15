"""A conversation in order: its turns, what was written while a person had it, and what was sent unprompted."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import desc, func, select
from sqlalchemy.orm import Session

from balcao.desk.reasons import Reason
from balcao.messaging.menus import Menu
from balcao.storage.desk import LoggedTurn, Step
from balcao.storage.tables import Handoff, HeldMessage, OutboxMessage
from balcao.storage.team_questions import TeamQuestion

MOST_SHOWN = 300


@dataclass(frozen=True)
class Bubble:
    text: str
    menu: Menu | None = None
    pix_code: str | None = None
    photo: str | None = None

    @classmethod
    def of(cls, reply: dict[str, Any]) -> Bubble:
        menu = Menu.parse_obj(reply["menu"]) if reply.get("menu") else None
        return cls(reply.get("text", ""), menu, reply.get("pix", {}).get("code"), reply.get("image"))


@dataclass(frozen=True)
class Line:
    who: Literal["customer", "bot", "announcement", "staff", "handed_off", "resumed", "handed_back", "asked_team"]
    at: datetime
    bubbles: list[Bubble] = field(default_factory=list)
    reason: Reason | None = None
    delivery: str | None = None
    handoff: Handoff | None = None
    question: TeamQuestion | None = None
    picked: str | None = None  # the option that a number stands for


def transcript(session: Session, conversation: str) -> list[Line]:
    sent = _latest(session, OutboxMessage, conversation, OutboxMessage.id)
    turns = _latest(session, LoggedTurn, conversation, LoggedTurn.heard_at)
    handoffs = _latest(session, Handoff, conversation, Handoff.id)
    lines = [*_turns(session, conversation, turns, sent), *_handoffs(session, handoffs, turns), *_unprompted(sent)]
    lines += _questions(_latest(session, TeamQuestion, conversation, TeamQuestion.id), turns)
    return sorted(lines, key=lambda line: line.at)[-MOST_SHOWN:]


def recent_conversations(session: Session, most: int) -> list[tuple[str, datetime]]:
    columns = LoggedTurn.__table__.c
    lately = (
        select(columns.conversation, columns.heard_at).order_by(columns.heard_at.desc()).limit(50 * most).subquery()
    )
    last = func.max(lately.c.heard_at)
    newest = select(lately.c.conversation, last).group_by(lately.c.conversation).order_by(last.desc())
    return list(session.execute(newest.limit(most)))


def _latest(session: Session, table: Any, conversation: str, *order: Any) -> list[Any]:
    newest = select(table).filter_by(conversation=conversation).order_by(*map(desc, order)).limit(MOST_SHOWN)
    return list(session.scalars(newest))[::-1]


def _turns(session: Session, conversation: str, turns: list[LoggedTurn], sent: list[OutboxMessage]) -> Iterator[Line]:
    steps: defaultdict[str, list[Step]] = defaultdict(list)
    for step in _latest(session, Step, conversation, Step.ran_at, Step.position):
        steps[step.turn].append(step)
    stuck = {each.key.partition("/")[0]: _delivery(each) for each in sent if not each.went_out and each.kind != "qr"}
    options: dict[str, str] = {}
    for turn in turns:
        yield Line("customer", turn.heard_at, [Bubble(turn.text)], picked=options.get(turn.text))
        bubbles = [Bubble.of(reply) for reply in turn.replies]
        yield Line("bot", turn.answered_at, bubbles, Reason.of(turn, steps[turn.turn]), stuck.get(turn.turn))
        menus = [bubble.menu for bubble in bubbles if bubble.menu]
        options = {each.says: each.label for menu in menus[-1:] for each in menu.options if each.says.isdecimal()}


def _handoffs(session: Session, handoffs: list[Handoff], turns: list[LoggedTurn]) -> Iterator[Line]:
    """One that a turn opened is shown after that turn's reply."""
    for handoff in handoffs:
        ends = (turn.answered_at for turn in turns if turn.heard_at <= handoff.opened_at <= turn.answered_at)
        yield Line("handed_off", next(ends, handoff.opened_at), handoff=handoff)
        held = select(HeldMessage).filter_by(handoff_id=handoff.id).order_by(HeldMessage.__table__.c.id.desc())
        for message in session.scalars(held.limit(MOST_SHOWN)).all()[::-1]:
            yield Line("customer", message.received_at, [Bubble(message.text)])
        if handoff.resumed_at:
            yield Line("resumed", handoff.resumed_at)
        elif handoff.returned_at:
            yield Line("handed_back", handoff.returned_at)


def _questions(questions: list[TeamQuestion], turns: list[LoggedTurn]) -> Iterator[Line]:
    ends = {turn.turn: turn.answered_at for turn in turns}
    return (Line("asked_team", ends.get(each.turn, each.asked_at), question=each) for each in questions)


def _unprompted(sent: list[OutboxMessage]) -> Iterator[Line]:
    for message in sent:
        if message.kind in ("announcement", "safety", "waiting", "staff", "answer") and message.outcome != "replaced":
            who: Literal["announcement", "staff"] = "staff" if message.kind in ("staff", "answer") else "announcement"
            yield Line(who, message.created_at, [Bubble(message.text)], delivery=_delivery(message))


def _delivery(message: OutboxMessage) -> str:
    """REST has no receipts: its client takes a message, or has not yet."""
    if message.delivered_at is None:
        return "retrying" if message.attempts > 1 else "waiting"
    return "template" if message.went_out and message.form == "template" else message.outcome or "taken"
