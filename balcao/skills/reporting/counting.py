"""Keep the stored attendances in step with the conversations, so that the report only has to add them up."""

from __future__ import annotations

import asyncio
import uuid
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import delete, func, insert, or_, select, update
from sqlalchemy.orm import Session

from balcao.background import repeat
from balcao.business import Business
from balcao.clock import Clock
from balcao.skills.privacy.personal_data import PersonalData
from balcao.skills.reporting.attendances import Attendance, attendances_of
from balcao.skills.reporting.parts import skill_reports
from balcao.storage.attendances import AttendancesMark, CountedAttendance
from balcao.storage.audience import Advert, Rating
from balcao.storage.database import Database
from balcao.storage.desk import LoggedTurn
from balcao.storage.handoffs import Handoff, HeldMessage
from balcao.storage.messaging import OutboxMessage, Thread
from balcao.storage.privacy import NOBODY, Erasure
from balcao.storage.team_questions import TeamQuestion
from balcao.try_outs import TRY_OUT

_TICK_SECONDS = 60
_BATCH = 50  # conversations, for which the write lock is held
_FOR_A_WRITE_TO_COMMIT = timedelta(seconds=5)
_FOR_AN_EFFECT_TO_LAND = timedelta(days=4)
_AS_THEY_ARE = ("conversation", "opening", "started_at", "last_at", "messages", "payable_until")
_COUNTED, _TURNS = CountedAttendance.__table__, LoggedTurn.__table__


@dataclass(frozen=True)
class AttendanceCounter:
    database: Database
    business: Callable[[], Business]
    clock: Clock

    async def run_forever(self) -> None:
        await repeat("report", lambda: asyncio.to_thread(self.catch_up), _TICK_SECONDS)

    def catch_up(self) -> None:
        now = self.clock.now()
        with self.database.reading() as session:
            changed = sorted(_changed(session, now) - {NOBODY})
        for start in range(0, len(changed), _BATCH):
            with self.database.recording() as session:
                _count(session, changed[start : start + _BATCH], self.business().zone, now)
        if changed:
            with self.database.recording() as session:
                session.execute(delete(AttendancesMark))
                session.add(AttendancesMark(counted_at=now - _FOR_A_WRITE_TO_COMMIT))


class ReportData(PersonalData):
    """An erasure takes the customer out of what the report counts, and leaves the totals."""

    def before_wipe(self, session: Session, conversation: str, live: Collection[str]) -> None:
        _count(session, [conversation], self.business().zone, self.clock.now())
        session.execute(update(_COUNTED).filter_by(conversation=conversation).values(conversation=NOBODY, opening=""))
        for rating in session.scalars(select(Rating).filter_by(conversation=conversation)):
            rating.survey, rating.conversation, rating.comment = uuid.uuid4().hex, NOBODY, ""
        tapped = session.scalars(select(Advert).filter_by(conversation=conversation))
        for advert in {each.source_id or each.name: each for each in tapped}.values():
            advert.message, advert.conversation = uuid.uuid4().hex, NOBODY


def _changed(session: Session, now: datetime) -> set[str]:
    """A turn says itself whether it was counted. The rest goes by its time, or by what an attendance still lacks."""
    mark = session.scalar(select(func.max(AttendancesMark.counted_at)))
    handoffs, questions, outbox = Handoff.__table__.c, TeamQuestion.__table__.c, OutboxMessage.__table__.c

    def lately(query: Any, *times: Any) -> Any:
        return query.where(or_(*(time >= mark for time in times))) if mark and mark <= now else query

    queries = [
        select(_TURNS.c.conversation).where(_TURNS.c.counted_at.is_(None)),
        lately(select(handoffs.conversation), handoffs.opened_at, handoffs.called_at, handoffs.attended_at),
        lately(select(handoffs.conversation).join(HeldMessage), HeldMessage.received_at),
        lately(select(questions.conversation), questions.asked_at, questions.closed_at),
        lately(select(outbox.conversation).where(outbox.kind == "staff"), outbox.delivered_at),
        select(outbox.conversation).where(outbox.kind == "staff", outbox.delivered_at.is_(None)),
    ]
    for skill in skill_reports():
        done, own = skill.completed(), _COUNTED.c
        conversation = done.selected_columns[0]
        is_awaited = own.started.contains(skill.form, autoescape=True) & ~own.completed.contains(
            skill.form, autoescape=True
        )
        awaiting = select(own.conversation).where(is_awaited, own.day >= f"{now - _FOR_AN_EFFECT_TO_LAND:%F}")
        queries.append(done.where(conversation.in_(awaiting)).with_only_columns(conversation))
    return {conversation for query in queries for conversation in session.scalars(query.distinct())}


def _count(session: Session, conversations: Collection[str], zone: ZoneInfo, now: datetime) -> None:
    """What an erasure's own last turn leaves behind belongs to an attendance that is already counted."""
    erased = select(Erasure.conversation, Erasure.asked_at).filter_by(is_wiped=True)
    erased_at = dict(session.execute(erased.where(Erasure.__table__.c.conversation.in_(conversations))).all())
    channels = select(Thread.conversation, Thread.channel).where(Thread.__table__.c.conversation.in_(conversations))
    channel_of = dict(session.execute(channels).all())
    uncounted = update(_TURNS).where(_TURNS.c.conversation.in_(conversations), _TURNS.c.counted_at.is_(None))
    session.execute(uncounted.values(counted_at=now))
    rows = [
        _as_a_row(each, channel_of.get(each.conversation), zone)
        for each in attendances_of(session, conversations)
        if each.conversation not in erased_at or each.last_at > erased_at[each.conversation]
    ]
    session.execute(delete(_COUNTED).where(_COUNTED.c.conversation.in_(conversations)))
    if rows:
        session.execute(insert(_COUNTED), rows)


def _as_a_row(attendance: Attendance, channel: str | None, zone: ZoneInfo) -> dict[str, object]:
    return {
        **{name: getattr(attendance, name) for name in _AS_THEY_ARE},
        "channel": channel or ("try_out" if attendance.conversation.startswith(TRY_OUT) else "rest"),
        "day": f"{attendance.started_at.astimezone(zone):%F}",
        "is_completed": attendance.is_completed,
        "stop_form": attendance.stop[0],
        "stop_step": attendance.stop[1],
        "started": " ".join(sorted(attendance.started)),
        "completed": " ".join(sorted(attendance.completed)),
        "handoffs": " ".join(attendance.handoffs),
        "questions": " ".join(attendance.questions),
        "first_replies": _seconds(attendance.first_replies),
        "answers": _seconds(attendance.answers),
    }


def _seconds(waits: Iterable[timedelta]) -> str:
    return " ".join(str(round(wait.total_seconds())) for wait in waits)
