"""Days, times and durations as Brazilians type them. docs/dates.md lists the forms."""

from balcao.brazil.when.calendar import day_of_month, days_after
from balcao.brazil.when.mentions import (
    Day,
    DayPart,
    DayRange,
    Duration,
    Hours,
    Mention,
    Moment,
    Nights,
    Number,
    Part,
    Time,
    TimeRange,
    Until,
)
from balcao.brazil.when.reader import read_when

__all__ = [
    "Day",
    "DayPart",
    "DayRange",
    "Duration",
    "Hours",
    "Mention",
    "Moment",
    "Nights",
    "Number",
    "Part",
    "Time",
    "TimeRange",
    "Until",
    "day_of_month",
    "days_after",
    "read_when",
]
