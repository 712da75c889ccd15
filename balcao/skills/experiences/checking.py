"""Take out of a draft whatever cannot be booked. This runs on every turn, because time passes and offers change."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date, datetime

from balcao.business import Business
from balcao.skills.experiences.draft import Draft, Problem, Tour

_HOURS_OF = {"dawn": range(0, 6), "morning": range(0, 12), "afternoon": range(12, 19), "night": range(18, 24)}


def check(draft: Draft, tour: Tour | None, business: Business, now: datetime) -> list[Problem]:
    now = now.astimezone(business.zone)
    problems = [*_options(draft, tour), *_day(draft, tour, business, now)] if tour else []
    return [*problems, *(_time(draft, tour, now) if tour else _day(draft, None, business, now))]


def departures(tour: Tour, day: date | None, now: datetime) -> list[str]:
    return [time for time in tour.experience.times if _is_ahead(day, time, now)]


def _is_ahead(day: date | None, time: str, now: datetime) -> bool:
    return day != now.date() or time > f"{now:%H:%M}"


def _options(draft: Draft, tour: Tour) -> Iterator[Problem]:
    if draft.guide is not None and not tour.guide(draft.guide):
        draft.guide = None
        yield Problem("guide_gone", is_mistake=False)
    if draft.variation is not None and not tour.experience.variation(draft.variation):
        draft.variation = None
        yield Problem("variation_gone", is_mistake=False)
    if len(tour.experience.variations) == 1:
        draft.variation = tour.experience.variations[0].id


def _day(draft: Draft, tour: Tour | None, business: Business, now: datetime) -> Iterator[Problem]:
    def is_over(day: date) -> bool:
        return bool(tour and tour.experience.times and not departures(tour, day, now))

    if draft.days:
        draft.days = [day for day in draft.days if day >= now.date() and not is_over(day)] or draft.days[:1]
    if len(draft.days) == 1:
        draft.day, draft.days = draft.days[0], []
    day, draft.day = draft.day, None
    if day and day < now.date():
        yield Problem("day_past")
    elif day and (day - now.date()).days > business.booking.days_ahead:
        yield Problem("day_too_far", values={"days": business.booking.days_ahead})
    elif day and is_over(day):
        yield Problem("day_over", is_mistake=False)
    else:
        draft.day = day


def _time(draft: Draft, tour: Tour, now: datetime) -> Iterator[Problem]:
    offered = tour.experience.times
    said = [draft.time] if draft.time else draft.times
    part = _HOURS_OF.get(draft.day_part or "")
    readings = said or (list(offered) if part or len(offered) == 1 else [])
    listed = [time for time in readings if time in offered or not offered]
    if part:
        listed = [time for time in listed if int(time[:2]) in part] or (listed if said else [])
    ahead = [time for time in listed if _is_ahead(draft.day, time, now)]
    draft.time, draft.times = (ahead[0], []) if len(ahead) == 1 else (None, ahead)
    if readings:
        draft.day_part = None
    if readings and not ahead:
        yield Problem("time_past" if listed else "time_unknown", is_mistake=False)
