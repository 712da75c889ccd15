"""Parts of the day, and the clock times that they settle."""

from __future__ import annotations

import re
from datetime import time

from balcao.brazil.when.drafts import Clock
from balcao.brazil.when.mentions import DayPart, Part, Time
from balcao.brazil.when.sheet import Sheet
from balcao.brazil.when.vocabulary import PART

DAY_MINUTES = 24 * 60
LAST_SMALL_HOUR = 4

PARTS: dict[str, Part] = {
    "madrugada": "dawn",
    "am": "dawn",
    "manha": "morning",
    "cedo": "morning",
    "cedinho": "morning",
    "tarde": "afternoon",
    "pm": "afternoon",
    "noite": "night",
}
USUAL_HOURS: dict[Part, range] = {
    "dawn": range(1, 7),
    "morning": range(5, 12),
    "afternoon": range(1, 8),
    "night": range(6, 13),
}

_PART = re.compile(
    rf"(?:\b(?:de|da|a|na|pela|d?essa) |(?<=[@#] )|^|\bpara (?=noite|tarde|madrugada|manha d[eo] ))"
    rf"(?P<part>{PART})\b"
    r"|(?:(?<=[@#] )|^|\b(?:bem|logo) )(?P<early>cedo|cedinho)\b"
)
_WHOLE_BEFORE = re.compile(r"\b(?:passar|virar|toda|custa|quanto e|quanto fica|valor|preco) $")
_WHOLE_AFTER = re.compile(r" (?:toda|inteira)\b")


def read_parts(sheet: Sheet) -> None:
    for match in sheet.matches(_PART):
        whole = _WHOLE_BEFORE.search(sheet.before(match.start())) or _WHOLE_AFTER.match(sheet.after(match.end()))
        if not (whole and match["part"] == "noite"):
            sheet.add(DayPart(*match.span(), PARTS[match["part"] or match["early"]]))


def time_of(clock: Clock) -> Time:
    if clock.hour > 24 or clock.minute > 59:
        return Time(clock.start, clock.end, ())
    minutes = [hour * 60 + clock.minute + clock.shift for hour in _hours(clock)]
    options = sorted(time(*divmod(total % DAY_MINUTES, 60)) for total in minutes)
    return Time(clock.start, clock.end, tuple(options), end_of_day=min(minutes) >= DAY_MINUTES)


def _hours(clock: Clock) -> list[int]:
    """Counted from the start of the day named, so its night's small hours are 24 and up."""
    hour, part = clock.hour, clock.part
    if part == "night" and hour <= LAST_SMALL_HOUR:
        return [hour + 24]
    if hour == 12:
        return [24] if part in ("night", "dawn") else [0, 12] if part == "morning" else [12]
    if hour == 0 or hour > 12:
        return [hour]
    if part is None:
        return [hour] if clock.written else [hour, hour + 12]
    return [hour] if part in ("dawn", "morning") else [hour + 12]
