"""Calendar arithmetic for days that were only partly said."""

from __future__ import annotations

from calendar import monthrange
from datetime import date, timedelta

from balcao.brazil.when.mentions import Day

RECENT_PAST = timedelta(days=60)
LONGEST_LEAP_GAP = 8


def existing(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None


def add_months(origin: date, months: int) -> date:
    """The same day some months on, or that month's last if it is shorter."""
    year, month = divmod(origin.year * 12 + origin.month - 1 + months, 12)
    return date(year, month + 1, min(origin.day, monthrange(year, month + 1)[1]))


def day_of_month(number: int, today: date) -> date | None:
    """The next day with this number, today included."""
    if not 1 <= number <= 31:
        return None
    months = (add_months(today, ahead) for ahead in range(3))
    days = (existing(month.year, month.month, number) for month in months)
    return next(day for day in days if day and day >= today)


def day_of_year(month: int, number: int, earliest: date) -> date | None:
    """The first such day from `earliest` on."""
    years = range(earliest.year, earliest.year + LONGEST_LEAP_GAP + 1)
    days = (existing(year, month, number) for year in years)
    return next((day for day in days if day and day >= earliest), None)


def next_weekday(weekday: int, today: date) -> date:
    """The next such weekday, today included."""
    return today + timedelta(days=(weekday - today.weekday()) % 7)


def days_after(day: Day, first: date) -> tuple[date, ...]:
    """The options of a check-out, given the check-in."""
    morrow = first + timedelta(days=1)
    if day.bare_day is not None:
        found = day_of_month(day.bare_day, morrow)
        return (found,) if found else ()
    if day.weekday is not None:
        return (next_weekday(day.weekday, morrow),)
    return tuple(option for option in day.options if option > first) or day.options
