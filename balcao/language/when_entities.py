"""The date grammar's mentions, as entities."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from balcao.brazil import when
from balcao.language.statement import Entity, Kind

_ROUND_TO_MINUTES = 5
_SHORTEST_STAY_MINUTES = 30  # "5 minutinhos" asks for time to think


def when_entities(text: str, now: datetime) -> Iterator[Entity]:
    for mention in when.read_when(text, now):
        start, end = mention.start, mention.end
        match mention:
            case when.Day():
                yield _day("day", mention, start, end)
            case when.Until():
                yield _day("checkout", mention.day, start, end)
            case when.DayRange():
                yield _day("day", mention.first, start, end)
                yield _day("checkout", mention.last, start, end)
            case when.Time():
                yield _time(mention, start, end)
            case when.TimeRange():
                yield _time(mention.first, start, end)
                if minutes := _length(mention):
                    yield Entity("duration", start, end, minutes)
            case when.Moment():
                at = mention.at + timedelta(minutes=-mention.at.minute % _ROUND_TO_MINUTES)
                detail = _present(is_bare_now=mention.is_bare or None, is_soonest=mention.is_soonest or None)
                yield Entity("day", start, end, at.date().isoformat(), detail=detail)
                yield Entity("time", start, end, f"{at:%H:%M}", detail=detail)
            case when.DayPart():
                yield Entity("day_part", start, end, mention.part)
            case when.Duration() if mention.minutes >= _SHORTEST_STAY_MINUTES:
                yield Entity("duration", start, end, mention.minutes)
            case when.Hours():
                yield Entity("hours", start, end, mention.hours, [f"{at:%H:%M}" for at in mention.clock])
            case when.Nights():
                yield Entity("nights", start, end, mention.nights)
            case when.Number():
                yield Entity("number", start, end, mention.value, detail=_present(ordinal=mention.ordinal or None))


def _day(kind: Kind, day: when.Day, start: int, end: int) -> Entity:
    detail = _present(problem=day.problem, bare_day=day.bare_day, weekday=day.weekday, whole_month=day.whole_month)
    detail |= _present(occasion=day.occasion)
    return _entity(kind, start, end, [option.isoformat() for option in day.options], detail)


def _time(time: when.Time, start: int, end: int) -> Entity:
    detail = _present(end_of_day=time.end_of_day or None)
    return _entity("time", start, end, [f"{option:%H:%M}" for option in time.options], detail)


def _entity(kind: Kind, start: int, end: int, readings: list[str], detail: dict[str, Any]) -> Entity:
    if len(readings) == 1:
        return Entity(kind, start, end, readings[0], detail=detail)
    return Entity(kind, start, end, options=readings, detail=detail)


def _present(**details: object) -> dict[str, Any]:
    return {name: value for name, value in details.items() if value is not None}


def _length(span: when.TimeRange) -> int | None:
    """The shortest way from one end to the other, so "de 8 a 10" is two hours in either half of the day."""
    lengths = (
        ((last.hour - first.hour) * 60 + last.minute - first.minute) % (24 * 60)
        for first in span.first.options
        for last in span.last.options
    )
    return min(filter(None, lengths), default=None)


def may_mean_both(text: str, entity: Entity) -> bool:
    """Without its accent, "as duas" is 14:00 only where a time is looked for."""
    return text[entity.start : entity.end].lower().strip() in ("as duas", "duas")
