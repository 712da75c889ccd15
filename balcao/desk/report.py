"""A period's figures, and its rows as CSV."""

from __future__ import annotations

import csv
import io
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal
from statistics import median
from typing import Any, get_args

from balcao.desk.attendances import Attendance, Outcome, attendances
from balcao.desk.period import Period
from balcao.storage.database import Database

_STARTS_A_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


@dataclass(frozen=True)
class Report:
    period: Period
    attendances: list[Attendance]
    payments: list[Any]

    @classmethod
    def of(cls, database: Database, period: Period, now: datetime, away: timedelta, with_try_outs: bool) -> Report:
        """A Pix paid in a try-out is real money, and always counts."""
        with database.reading() as session:
            return cls(period, attendances(session, period, now, away, with_try_outs), period.payments(session))

    @property
    def outcomes(self) -> dict[str, int]:
        return _outcomes(self.attendances)

    @property
    def outcomes_by_day(self) -> dict[date, dict[str, int]]:
        days: dict[date, list[Attendance]] = {day: [] for day in self.period.days}
        for attendance in self.attendances:
            days[self.period.day_of(attendance.started_at)].append(attendance)
        return {day: _outcomes(each) for day, each in days.items()}

    @property
    def handoffs(self) -> list[tuple[str | None, int]]:
        return Counter(each.handoff for each in self.attendances if each.outcome == "handed_off").most_common()

    @property
    def team_questions(self) -> list[tuple[str | None, int]]:
        """By how each ended, or None while it waits."""
        return Counter(question.ending for each in self.attendances for question in each.asked_team).most_common()

    @property
    def minutes_to_answer(self) -> int | None:
        """The median, of the questions that the team answered."""
        asked = (question for each in self.attendances for question in each.asked_team)
        waits = [
            each.closed_at - each.asked_at for each in asked if each.ending not in (None, "dismissed", "suggestion")
        ]
        return round(median(wait.total_seconds() for wait in waits) / 60) if waits else None

    @property
    def drop_offs(self) -> list[tuple[tuple[str, str], int]]:
        return Counter(each.stop for each in self.attendances if each.outcome == "abandoned").most_common()

    @property
    def forms(self) -> list[tuple[str, int, int]]:
        """How many attendances completed each, of how many that started it."""
        started = Counter(form for each in self.attendances for form in sorted(each.started))
        completed = Counter(form for each in self.attendances for form in each.completed)
        return [(form, completed[form], count) for form, count in started.most_common()]

    @property
    def received_by_day(self) -> dict[date, Decimal]:
        days = dict.fromkeys(self.period.days, Decimal(0))
        for reservation in self.payments:
            days[self.period.day_of(reservation.charge.paid_at)] += reservation.charge.amount_paid
        return days


def _outcomes(among: Iterable[Attendance]) -> dict[str, int]:
    counts = Counter(attendance.outcome for attendance in among)
    return {outcome: counts[outcome] for outcome in get_args(Outcome)}


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """As a Brazilian Excel opens it: a byte-order mark, semicolons, decimal commas, and no cell that is a formula."""
    output = io.StringIO()
    csv.writer(output, delimiter=";", quoting=csv.QUOTE_ALL).writerows(map(_cell, row) for row in rows)
    return output.getvalue().encode("utf-8-sig")


def _cell(value: object) -> str:
    """Inside a text too, as an Excel that splits at commas would start a cell there."""
    if isinstance(value, Decimal):
        return f"{value:.2f}".replace(".", ",")
    pieces = " ".join(str(value).split()).split(",")
    return ",".join(f"'{piece}" if piece.lstrip(' "').startswith(_STARTS_A_FORMULA) else piece for piece in pieces)
