"""Days and times as a reply writes them."""

from __future__ import annotations

from datetime import date, datetime

WEEKDAYS = ("segunda", "terça", "quarta", "quinta", "sexta", "sábado", "domingo")


def format_day(day: date, today: date) -> str:
    """As in "quinta (11/03)". The year appears when it is not the current one."""
    year = "" if day.year == today.year else f"/{day.year}"
    return f"{WEEKDAYS[day.weekday()]} ({day:%d/%m}{year})"


def format_moment(moment: datetime, today: date) -> str:
    return f"{format_day(moment.date(), today)} às {moment:%H:%M}"
