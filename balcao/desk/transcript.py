"""A conversation in order: its turns, what was written while a person had it, and what was sent unprompted."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import desc, select
from sqlalchemy.orm import Session

from balcao.desk.paging import Paged
from balcao.desk.reasons import Reason
from balcao.messaging.menus import Menu
from balcao.storage.audience import Advert, Rating
from balcao.storage.customers import Attachment
from balcao.storage.desk import LoggedTurn, Step
from balcao.storage.handoffs import Handoff, HeldMessage
from balcao.storage.messaging import InboxMessage, OutboxMessage
from balcao.storage.team_questions import TeamQuestion

LINES_IN_A_PAGE = 50
_IS_FROM_A_PROVIDER = (InboxMessage.kind != "event", ~InboxMessage.__table__.c.key.startswith("rest/"))


@dataclass(frozen=True)
class Bubble:
    text: str
    menu: Menu | None = None
    pix_code: str | None = None
    photo: str | None = None
    attachments: Sequence[Attachment] = ()

    @classmethod
    def of(cls, reply: dict[str, Any]) -> Bubble:
        menu = Menu.parse_obj(reply["menu"]) if reply.get("menu") else None
        return cls(reply.get("text", ""), menu, reply.get("pix", {}).get("code"), reply.get("image"))


@dataclass(frozen=True)
class Line:
    who: Literal[
        "customer", "bot", "announcement", "staff",
        "handed_off", "resumed", "handed_back", "asked_team", "revised", "advert", "rating",
    ]  # fmt: skip
    id: str  # the same each time, so that the page changes only what is new
    at: datetime
    bubbles: list[Bubble] = field(default_factory=list)
    turn: LoggedTurn | None = None  # that a reply of the bot's is of
    reason: Reason | None = None
    delivery: str | None = None
    author: str | None = None
    message: InboxMessage | None = None
    handoff: Handoff | None = None
    question: TeamQuestion | None = None
    advert: Advert | None = None
    rating: Rating | None = None
    picked: str | None = None  # the option that a number stands for


def transcript(session: Session, conversation: str, page: int = 1) -> Paged[Line]:
    """The first page is the latest."""
    lines = sorted(_Reader(session, conversation, page * LINES_IN_A_PAGE + 1).lines(), key=lambda line: line.at)
    newest = Paged.of(lines[::-1], page, LINES_IN_A_PAGE)
    steps: defaultdict[str, list[Step]] = defaultdict(list)
    for step in session.scalars(select(Step).where(Step.__table__.c.turn.in_([x.turn.turn for x in newest if x.turn]))):
        steps[step.turn].append(step)
    explained = (replace(x, reason=Reason.of(x.turn, steps[x.turn.turn])) if x.turn else x for x in newest.items[::-1])
    return replace(newest, items=list(explained))


def reply_to(session: Session, turn: str) -> Line | None:
    if (logged := session.get(LoggedTurn, turn)) is None:
        return None
    reason = Reason.of(logged, session.scalars(select(Step).filter_by(turn=turn)).all())
    return Line("bot", f"turn-{turn}", logged.answered_at, list(map(Bubble.of, logged.replies)), logged, reason)


def delivery_of(message: OutboxMessage) -> str:
    """REST has no receipts: its client takes a message, or has not yet."""
    if message.delivered_at is None:
        return "retrying" if message.attempts > 1 else "waiting"
    return "template" if message.went_out and message.form == "template" else message.outcome or "taken"


class _Reader:
    """It reads the latest `most` of each kind of row, which between them hold the latest `most` lines."""

    def __init__(self, session: Session, conversation: str, most: int) -> None:
        self._session, self._conversation, self._most = session, conversation, most
        self._turns: list[LoggedTurn] = self._latest(LoggedTurn, LoggedTurn.heard_at)
        self._inbox: list[InboxMessage] = self._latest(InboxMessage, InboxMessage.id, *_IS_FROM_A_PROVIDER)
        self._attachments: defaultdict[str, list[Attachment]] = defaultdict(list)
        for attachment in session.scalars(select(Attachment).filter_by(conversation=conversation).order_by("id")):
            self._attachments[attachment.message].append(attachment)

    def lines(self) -> Iterator[Line]:
        for advert in self._latest(Advert, Advert.came_at):
            yield Line("advert", f"advert-{advert.came_at.timestamp()}", advert.came_at, advert=advert)
        for rating in self._latest(Rating, Rating.rated_at):
            yield Line("rating", f"rating-{rating.rated_at.timestamp()}", rating.rated_at, rating=rating)
        yield from self._received()
        yield from self._played()
        yield from self._handoffs()
        yield from () if self._inbox else self._held()
        yield from self._unprompted()
        ends = {turn.turn: turn.answered_at for turn in self._turns}
        for each in self._latest(TeamQuestion, TeamQuestion.id):
            yield Line("asked_team", f"asked-{each.id}", ends.get(each.turn, each.asked_at), question=each)

    def _received(self) -> Iterator[Line]:
        """A connector's messages, one by one. REST's are known only from the turns, and from what was held."""
        for each in self._inbox:
            bubble = Bubble(each.text, attachments=self._attachments[each.key])
            yield Line(
                "revised" if each.revises else "customer",
                f"received-{each.id}",
                each.received_at,
                [bubble],
                message=each,
            )

    def _played(self) -> Iterator[Line]:
        sent = self._latest(OutboxMessage, OutboxMessage.id)
        stuck = {
            each.key.partition("/")[0]: delivery_of(each) for each in sent if not each.went_out and each.kind != "qr"
        }
        options: dict[str, str] = {}
        for turn in self._turns:
            if not self._inbox:
                yield Line(
                    "customer", f"said-{turn.turn}", turn.heard_at, [Bubble(turn.text)], picked=options.get(turn.text)
                )
            if bubbles := [Bubble.of(reply) for reply in turn.replies]:
                yield Line("bot", f"turn-{turn.turn}", turn.answered_at, bubbles, turn, delivery=stuck.get(turn.turn))
            menus = [bubble.menu for bubble in bubbles if bubble.menu]
            options = {each.says: each.label for menu in menus[-1:] for each in menu.options if each.says.isdecimal()}

    def _handoffs(self) -> Iterator[Line]:
        """One that a turn opened is shown after that turn's reply."""
        for each in self._latest(Handoff, Handoff.id):
            ends = (turn.answered_at for turn in self._turns if turn.heard_at <= each.opened_at <= turn.answered_at)
            yield Line("handed_off", f"handoff-{each.id}", next(ends, each.opened_at), handoff=each)
            if each.resumed_at:
                yield Line("resumed", f"resumed-{each.id}", each.resumed_at)
            elif each.returned_at:
                yield Line("handed_back", f"returned-{each.id}", each.returned_at)

    def _held(self) -> Iterator[Line]:
        held = select(HeldMessage).join(Handoff).filter_by(conversation=self._conversation)
        for each in self._session.scalars(held.order_by(desc(HeldMessage.id)).limit(self._most)).all()[::-1]:
            yield Line("customer", f"held-{each.id}", each.received_at, [Bubble(each.text)])

    def _unprompted(self) -> Iterator[Line]:
        kinds = OutboxMessage.__table__.c.kind.in_(("announcement", "safety", "waiting", "staff", "answer"))
        for each in self._latest(OutboxMessage, OutboxMessage.id, kinds):
            if each.outcome != "replaced":
                who: Literal["announcement", "staff"] = "staff" if each.kind in ("staff", "answer") else "announcement"
                bubbles = [Bubble(each.text, attachments=self._attachments[each.key])]
                yield Line(
                    who, f"sent-{each.id}", each.created_at, bubbles, delivery=delivery_of(each), author=each.author
                )

    def _latest(self, table: Any, order: Any, *conditions: Any) -> list[Any]:
        own = select(table).filter_by(conversation=self._conversation).where(*conditions)
        return list(self._session.scalars(own.order_by(desc(order)).limit(self._most)))[::-1]
