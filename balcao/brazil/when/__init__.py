"""Days, times and durations as Brazilians type them.

It is a grammar, with no model. A form that has two readings returns both, for the attendant to ask: "às 9", "sexta" on
a Friday, "próxima sexta" while this week's is ahead. Written times ("9h", "09:00") use the 24-hour clock. A bare "4h"
is `Hours`, a length or a time by the question. Midnight has `end_of_day`, and falls after the day named. A date with no
year is past if it fell in the last 60 days. Nothing rolls over: 31/04 has no options and the problem "impossible", and
"semana que vem" is "vague". Month-first dates, meals and local holidays are not read.

It sees one message. Negation, "mais uma noite" and "no dia seguinte" are settled by the form, and `days_after` resolves
a check-out that comes in a later message.
"""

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
