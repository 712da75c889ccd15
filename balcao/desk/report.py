"""A period's figures, added up from the stored attendances, payments and refunds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal
from statistics import median
from typing import Any, Literal, get_args

from sqlalchemy import case, func, select
from sqlalchemy.orm import Session

from balcao.desk.period import Period
from balcao.storage.attendances import CountedAttendance
from balcao.storage.audience import Reach, Satisfaction, adverts_between, satisfaction_between
from balcao.storage.bookings import NOTHING, Charge, Refund, Reservation

Outcome = Literal["completed", "handed_off", "abandoned", "open"]
_ROW = CountedAttendance.__table__.c
_TELLING = ("day", "started", "completed", "handoffs", "questions", "stop_form", "stop_step")


def attendances(period: Period, now: datetime, away: timedelta, with_try_outs: bool) -> Any:
    """A query for those that began in the period, each with its outcome."""
    may_go_on = (_ROW.last_at >= now - away) | (_ROW.payable_until > now)
    outcome = case(
        (_ROW.is_completed, "completed"), (_ROW.handoffs != "", "handed_off"), (may_go_on, "open"), else_="abandoned"
    )
    began = select(CountedAttendance.__table__, outcome.label("outcome"))
    began = began.where(_ROW.day.between(str(period.first), str(period.last)))
    return began if with_try_outs else began.where(_ROW.channel != "try_out")


@dataclass(frozen=True)
class Money:
    """A Pix paid in a try-out is real money, and always counts."""

    received_by_day: dict[date, Decimal]
    cancellations: dict[str, int]  # by status
    refunds: int  # that went back in the period
    refunded: Decimal
    owed: Decimal  # of those that began in it

    @classmethod
    def of(cls, session: Session, period: Period) -> Money:
        days = dict.fromkeys(period.days, NOTHING)
        for at, amount in session.execute(
            select(Charge.paid_at, Charge.amount_paid).where(period.holds(Charge.paid_at))
        ):
            days[period.day_of(at)] += amount
        cancelled = select(Reservation.status, func.count()).where(period.holds(Reservation.cancelled_at))
        status, amounts = Refund.__table__.c.status, select(Refund.amount)
        back = session.scalars(amounts.where(status.in_(("returned", "by_hand")), period.holds(Refund.closed_at))).all()
        owed = session.scalars(amounts.where(status.in_(Refund.OPEN), period.holds(Refund.owed_at)))
        cancellations = dict(session.execute(cancelled.group_by(Reservation.status)).all())
        return cls(days, cancellations, len(back), sum(back, NOTHING), sum(owed, NOTHING))

    @property
    def received(self) -> Decimal:
        return sum(self.received_by_day.values(), NOTHING)


@dataclass(frozen=True)
class Report:
    period: Period
    kinds: list[Any]  # attendances that are alike, with their `many` and their `messages`
    waits: list[Any]
    money: Money
    adverts: list[Reach]
    satisfaction: Satisfaction

    @classmethod
    def of(cls, session: Session, period: Period, counted: Any) -> Report:
        """`counted` is the query of `attendances`."""
        row = counted.subquery().c
        alike = [row[name] for name in (*_TELLING, "outcome")]
        kinds = select(*alike, func.count().label("many"), func.sum(row.messages).label("messages")).group_by(*alike)
        waits = select(row.first_replies, row.answers).where((row.first_replies != "") | (row.answers != ""))
        return cls(
            period,
            session.execute(kinds).all(),
            session.execute(waits).all(),
            Money.of(session, period),
            adverts_between(session, period.start, period.end),
            satisfaction_between(session, period.start, period.end),
        )

    @property
    def total(self) -> int:
        return sum(kind.many for kind in self.kinds)

    @property
    def messages(self) -> int:
        return sum(kind.messages for kind in self.kinds)

    @property
    def outcomes(self) -> dict[str, int]:
        return _outcomes(self.kinds)

    @property
    def outcomes_by_day(self) -> dict[date, dict[str, int]]:
        days: dict[date, list[Any]] = {day: [] for day in self.period.days}
        for kind in self.kinds:
            days[date.fromisoformat(kind.day)].append(kind)
        return {day: _outcomes(kinds) for day, kinds in days.items()}

    @property
    def share_of_the_bot(self) -> float | None:
        """Completed with no help, of those that have ended. Passing on a finished job is no call for help."""
        alone = (kind for kind in self.kinds if kind.outcome == "completed" and kind.handoffs in ("", "registered"))
        ended = self.total - self.outcomes["open"]
        return sum(kind.many for kind in alone) / ended if ended else None

    @property
    def handoffs(self) -> list[tuple[str, int]]:
        return self._words("handoffs").most_common()

    @property
    def team_questions(self) -> list[tuple[str, int]]:
        """By how each ended."""
        return self._words("questions").most_common()

    @property
    def wait_for_a_person(self) -> timedelta | None:
        return _median(each.first_replies for each in self.waits)

    @property
    def wait_for_an_answer(self) -> timedelta | None:
        return _median(each.answers for each in self.waits)

    @property
    def drop_offs(self) -> list[tuple[tuple[str, str], int]]:
        stops = Counter[tuple[str, str]]()
        for kind in self.kinds:
            stops[kind.stop_form, kind.stop_step] += kind.many * (kind.outcome == "abandoned")
        return (+stops).most_common()

    @property
    def forms(self) -> list[tuple[str, int, int]]:
        """How many attendances completed each, of how many that started it."""
        completed = self._words("completed")
        return [(form, completed[form], count) for form, count in self._words("started").most_common()]

    def _words(self, column: str) -> Counter[str]:
        counts = Counter[str]()
        for kind in self.kinds:
            for word in getattr(kind, column).split():
                counts[word] += kind.many
        return counts


def _outcomes(kinds: list[Any]) -> dict[str, int]:
    return {outcome: sum(kind.many for kind in kinds if kind.outcome == outcome) for outcome in get_args(Outcome)}


def _median(lists: Iterable[str]) -> timedelta | None:
    seconds = [int(each) for written in lists for each in written.split()]
    return timedelta(seconds=round(median(seconds))) if seconds else None
