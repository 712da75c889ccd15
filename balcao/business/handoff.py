"""Who takes a conversation from the bot, how urgently, and when they work."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from itertools import count
from typing import Literal

from pydantic import Field, validator

from balcao.brazil.text import fold
from balcao.sections import Section, clock_time

Reason = Literal[
    "requested",
    "low_confidence",
    "anger",
    "urgent",
    "invalid_data",
    "api_failure",
    "registered",
    "needs_person",
]
Topic = Literal["negotiation", "freight", "complaint", "retention", "payment", "booking_change", "health"]
Priority = Literal["low", "medium", "high", "urgent"]

_DAYS = ("seg", "ter", "qua", "qui", "sex", "sab", "dom")
_BETWEEN = re.compile(r"\s*[-–]\s*|\s+as?\s+")
_USUAL_PRIORITY: dict[str, Priority] = {"urgent": "urgent", "anger": "high", "api_failure": "high"}


class Route(Section):
    team: str | None = Field(None, description="o nome da equipe, como vendas")
    priority: Priority | None = Field(
        None,
        description="low, medium, high ou urgent",
        note="Sem ela, urgent é urgent, anger e api_failure são high, e o resto é medium.",
    )


class Shift(Section):
    weekday: int
    opens: time
    closes: time

    def starting_on_or_after(self, moment: datetime) -> tuple[datetime, datetime]:
        """A shift that closes at or before its opening time runs past midnight."""
        day = moment.date() + timedelta(days=(self.weekday - moment.weekday()) % 7)
        last_day = day + timedelta(days=self.closes <= self.opens)
        zone = moment.tzinfo
        return datetime.combine(day, self.opens, zone), datetime.combine(last_day, self.closes, zone)


def _weekdays(written: str) -> list[int]:
    ends = [name[:3] for name in _BETWEEN.split(fold(written).replace("-feira", ""))]
    if len(ends) > 2 or not set(ends) <= set(_DAYS):
        raise ValueError(f'"{written}" não é um dia da semana')
    first, last = _DAYS.index(ends[0]), _DAYS.index(ends[-1])
    return [(first + step) % 7 for step in range((last - first) % 7 + 1)]


def _span(written: str) -> tuple[time, time]:
    ends = _BETWEEN.split(fold(written).strip())
    if len(ends) != 2:
        raise ValueError(f'"{written}" não é um intervalo de horários')
    return clock_time(ends[0]), clock_time(re.sub(r"^24", "00", ends[1]))


class HandoffSettings(Section):
    team: str = Field("atendimento", description="a equipe que recebe o que não tem rota, como atendimento")
    routes: dict[Literal[Reason, Topic], Route] = Field(
        {},
        description="team e priority de cada motivo, como anger: {team: gerencia, priority: high}",
        note="Os motivos são requested, low_confidence, anger, urgent, invalid_data, api_failure, registered e "
        "needs_person. Os assuntos, que valem antes, são negotiation, freight, complaint, retention, payment, "
        "booking_change e health.",
    )
    hours: list[Shift] = Field(
        [],
        description='os dias e horários da equipe, como seg-sex: "09:00-18:00"',
        note='Também valem "09:00-12:00, 14:00-18:00" e "22:00-02:00". Sem isto, a equipe atende sempre.',
        written_as=dict[str, str | list[str]],
    )
    remind_minutes: int = Field(
        15, ge=1, le=1440, description="os minutos de espera até a equipe ser lembrada, de 1 a 1440, como 15"
    )

    @validator("hours", pre=True)
    def _shifts(cls, written: object) -> list[Shift]:
        if not isinstance(written, dict):
            raise ValueError("o formato não é esse")
        return [
            Shift(weekday=weekday, opens=opens, closes=closes)
            for days, spans in written.items()
            for weekday in _weekdays(days)
            for opens, closes in map(_span, spans if isinstance(spans, list) else str(spans).split(","))
        ]

    def route(self, reason: Reason, topic: Topic | None = None) -> tuple[str, Priority]:
        """The team and priority. A topic's route comes before its reason's."""
        routes = [self.routes[key] for key in (topic, reason) if key is not None and key in self.routes]
        team = next((route.team for route in routes if route.team), self.team)
        usual = _USUAL_PRIORITY.get(reason, "medium")
        return team, next((route.priority for route in routes if route.priority), usual)

    def next_opening(self, now: datetime) -> datetime | None:
        """When the staff come back, or None while they are working."""
        yesterday = now - timedelta(days=1)
        spans = [shift.starting_on_or_after(day) for shift in self.hours for day in (yesterday, now)]
        spans += [(start + timedelta(weeks=1), end + timedelta(weeks=1)) for start, end in spans]
        if any(start <= now < end for start, end in spans):
            return None
        return min((start for start, _ in spans if start > now), default=None)

    def after_working(self, since: datetime, delay: timedelta) -> datetime:
        """When the staff will have been at work for that long. Shifts that overlap count once."""
        for start, end in self._shifts_from(since - timedelta(days=1)):
            since = max(since, start)
            if since + delay <= end:
                break
            if since < end:
                since, delay = end, delay - (end - since)
        return since + delay

    def _shifts_from(self, day: datetime) -> Iterator[tuple[datetime, datetime]]:
        """In order and without end, unless no hours are set."""
        for week in count() if self.hours else ():
            yield from sorted(shift.starting_on_or_after(day + timedelta(weeks=week)) for shift in self.hours)
