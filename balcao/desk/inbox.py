"""The lists of conversations: who waits, who has each, and what was last said. Each reads only one page."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timezone
from functools import cache
from typing import Any, NamedTuple, get_args

from sqlalchemy import and_, case, func, literal, not_, or_, select, true, union, union_all
from sqlalchemy.orm import Session

from balcao.brazil import phones
from balcao.brazil.text import fold
from balcao.business import Priority
from balcao.desk.skills import skill_desks
from balcao.skills.handoff.questions import Card
from balcao.storage.columns import Instant
from balcao.storage.customers import CustomerName
from balcao.storage.desk import LoggedTurn
from balcao.storage.handoffs import Handoff, HeldMessage
from balcao.storage.messaging import OutboxMessage, Thread
from balcao.storage.privacy import NOBODY
from balcao.storage.team_questions import TeamQuestion
from balcao.try_outs import DRY_RUN

_CARD, _HELD, _SENT = Handoff.__table__.c, HeldMessage.__table__.c, OutboxMessage.__table__.c
_TURN, _ASKED, _THREAD = LoggedTurn.__table__.c, TeamQuestion.__table__.c, Thread.__table__.c
_IS_THE_STAFFS = _SENT.kind.in_(("staff", "answer"))
_NEVER = datetime.fromtimestamp(0, timezone.utc)
_FEWEST_DIGITS, _MOST_WORDS = 3, 6


@cache
def open_cards() -> Any:
    """Each open handoff's `conversation`, when it was last `heard_at`, whether it `waits`, and `is_an_emergency`.

    A customer waits until a reply has gone out. Those written in Chatwoot are not seen here, so being taken there
    ends the wait. A conversation that the staff took unasked waits only once the customer writes.
    """
    outcome = func.coalesce(_SENT.outcome, "sent")  # REST has no receipts: what its client took has no outcome
    went_out = and_(_SENT.delivered_at.is_not(None), outcome.in_(("sent", "delivered", "read")))
    replies = select(func.max(_SENT.created_at)).where(_SENT.conversation == _CARD.conversation, _SENT.kind == "staff")
    held = select(func.max(_HELD.received_at)).where(_HELD.handoff_id == _CARD.id).scalar_subquery()
    heard_at = func.coalesce(held, _CARD.called_at, case((_CARD.attended_at.is_(None), _CARD.opened_at)))
    in_chatwoot = select(Thread).where(_THREAD.conversation == _CARD.conversation, _THREAD.channel == "chatwoot")

    replied_at = func.coalesce(replies.where(went_out).scalar_subquery(), literal(_NEVER, Instant))

    def is_unanswered(since: Any) -> Any:
        is_later = func.coalesce(since > replied_at, False)
        return case((and_(_CARD.attended_at.is_not(None), in_chatwoot.exists()), False), else_=is_later)

    states = (
        heard_at.label("heard_at"),
        is_unanswered(heard_at).label("waits"),
        and_(_CARD.alarmed_at.is_not(None), is_unanswered(_CARD.alarmed_at)).label("is_an_emergency"),
    )
    about = (_CARD.id, _CARD.conversation, _CARD.priority, _CARD.attendant)
    return select(*about, *states).where(_CARD.returned_at.is_(None)).subquery()


@dataclass(frozen=True)
class Counts:
    """What every page's header shows. A try-out that calls nobody is left out."""

    with_the_staff: int
    waiting: int
    questions: int
    emergencies: list[str]  # their conversations, the oldest first
    latest: float  # when someone last asked for attention, in seconds since 1970

    @classmethod
    def of(cls, session: Session) -> Counts:
        cards = open_cards().c
        real = not_(cards.conversation.startswith(DRY_RUN))
        waiting, heard_at = session.execute(
            select(func.count(), func.max(cards.heard_at)).where(cards.waits, real)
        ).one()
        asked = select(func.count(), func.max(_ASKED.asked_at)).where(_ASKED.closed_at.is_(None))
        questions, asked_at = session.execute(asked.where(not_(_ASKED.conversation.startswith(DRY_RUN)))).one()
        emergencies = select(cards.conversation).where(cards.is_an_emergency, real).order_by(cards.id)
        in_all = session.scalar(select(func.count()).where(_CARD.returned_at.is_(None)))
        latest = max((moment.timestamp() for moment in (heard_at, asked_at) if moment), default=0)
        return cls(in_all, waiting, questions, session.scalars(emergencies).all(), latest)


def with_the_staff(only_waiting: bool = False, attendant: str | None = None) -> Any:
    """Emergencies, then those who wait, by priority and then by how long."""
    cards = open_cards().c
    urgency = case({priority: place for place, priority in enumerate(get_args(Priority))}, value=cards.priority)
    listed = select(cards.conversation).order_by(cards.is_an_emergency.desc(), cards.waits.desc(), urgency.desc())
    listed = listed.where(cards.waits) if only_waiting else listed
    return (listed.where(cards.attendant == attendant) if attendant else listed).order_by(cards.id)


def with_questions(only_the_bots: bool = False) -> Any:
    """The customer who has waited longest comes first."""
    asking = select(_ASKED.conversation).where(_ASKED.closed_at.is_(None))
    if only_the_bots:
        asking = asking.where(_ASKED.conversation.not_in(select(_CARD.conversation).where(_CARD.returned_at.is_(None))))
    return asking.group_by(_ASKED.conversation).order_by(func.min(_ASKED.id))


def latest_first(search: str = "", since: datetime | None = None) -> Any:
    """All the conversations, or those that the search finds, or in which a person wrote since then."""
    moments = [
        (_TURN.conversation, _TURN.heard_at, true()),
        (_CARD.conversation, _CARD.opened_at, true()),
        (_CARD.conversation, _HELD.received_at, _HELD.handoff_id == _CARD.id),
        (_SENT.conversation, _SENT.created_at, _IS_THE_STAFFS),
    ]
    latest = (
        select(conversation, func.max(at).label("at"))
        .where(among, at >= since if since else true())
        .group_by(conversation)
        for conversation, at, among in moments
    )
    every = union_all(*latest).subquery().c
    listed = select(every.conversation).where(every.conversation != NOBODY).group_by(every.conversation)
    listed = listed.where(_is_found(every.conversation, search)) if search else listed
    return listed.order_by(func.max(every.at).desc(), every.conversation)


def _is_found(conversation: Any, search: str) -> Any:
    """By every word of a name, in any order; by part of a phone; by a skill's code; or by a REST sender's own name."""
    words, digits = fold(search).split()[:_MOST_WORDS], re.sub(r"[^0-9]", "", search)
    names = CustomerName.__table__.c
    found = [select(names.conversation).where(*(names.folded.contains(word, autoescape=True) for word in words))]
    found += [desk.with_code(search.lstrip("#").upper()) for desk in skill_desks().values() if desk.with_code]
    own_names = [search.lower()]
    if len(digits) >= _FEWEST_DIGITS and re.fullmatch(r"[0-9 ()+.-]+", search):
        own_names = [digits, phones.canonical(search) or digits]
        number = func.coalesce(_THREAD.phone, case((_THREAD.channel == "whatsapp", _THREAD.address)))
        found.append(select(_THREAD.conversation).where(or_(*map(number.contains, own_names))))
    is_the_sender = or_(*(func.lower(conversation).contains(name, autoescape=True) for name in own_names))
    return or_(conversation.in_(union(*found)), and_(not_(conversation.contains("/")), is_the_sender))


class LastMessage(NamedTuple):
    at: datetime
    text: str
    reply: OutboxMessage | None = None  # if it is the staff's


@dataclass(frozen=True)
class Row:
    conversation: str
    last: LastMessage | None  # of a person's: the bot's replies would all look alike
    asked: Card | None
    handoff: Handoff | None = None
    waits: bool = False
    is_an_emergency: bool = False


def rows_of(session: Session, conversations: Sequence[str]) -> list[Row]:
    cards = open_cards().c
    with_state = select(Handoff, cards.waits, cards.is_an_emergency).where(cards.id == _CARD.id)
    handoffs = {
        row[0].conversation: row for row in session.execute(with_state.where(_CARD.conversation.in_(conversations)))
    }
    last = dict(sorted(_last_messages(session, conversations), key=lambda each: each[1].at))
    asked: dict[str, Card] = {}
    open_ones = select(TeamQuestion).where(_ASKED.conversation.in_(conversations), _ASKED.closed_at.is_(None))
    for question in session.scalars(open_ones.order_by(_ASKED.id)):
        asked.setdefault(question.conversation, Card(question.conversation, [])).questions.append(question)
    return [Row(each, last.get(each), asked.get(each), *handoffs.get(each, ())) for each in conversations]


def _last_messages(session: Session, conversations: Sequence[str]) -> Iterator[tuple[str, LastMessage]]:
    turns = select(_TURN.conversation, func.max(_TURN.heard_at).label("at")).where(
        _TURN.conversation.in_(conversations)
    )
    newest = turns.group_by(_TURN.conversation).subquery().c
    said = select(_TURN.conversation, _TURN.heard_at, _TURN.text)
    said = said.where(_TURN.conversation == newest.conversation, _TURN.heard_at == newest.at)
    last_held = select(func.max(_HELD.id)).where(_HELD.handoff_id == _CARD.id, _CARD.conversation.in_(conversations))
    held = select(_CARD.conversation, _HELD.received_at, _HELD.text).where(_HELD.handoff_id == _CARD.id)
    for query in (said, held.where(_HELD.id.in_(last_held.group_by(_CARD.conversation).correlate(None)))):
        yield from ((conversation, LastMessage(at, text)) for conversation, at, text in session.execute(query))
    replies = select(func.max(_SENT.id)).where(_SENT.conversation.in_(conversations), _IS_THE_STAFFS)
    for reply in session.scalars(select(OutboxMessage).where(_SENT.id.in_(replies.group_by(_SENT.conversation)))):
        yield reply.conversation, LastMessage(reply.created_at, reply.text, reply)
