"""Two clock times that belong together: "das 20h às 22h", "20h ou 21h"."""

from __future__ import annotations

import re
from dataclasses import replace
from datetime import time

from balcao.brazil.when.drafts import Clock
from balcao.brazil.when.mentions import Time, TimeRange
from balcao.brazil.when.parts import DAY_MINUTES, time_of
from balcao.brazil.when.sheet import Sheet
from balcao.brazil.when.vocabulary import BETWEEN

_UNTIL = re.compile(r"\b(?:ate|saio|saida|sair|saindo|saimos|checkout):?(?: (?:as?|o|ao|n[ao]|de|umas))*$")
_TO = re.compile(r"(?:d[eo] )?(?:as?|ao|-)")
_OR = re.compile(r",? ?ou(?: as)?")


def is_range(first: Clock, last: Clock, sheet: Sheet) -> bool:
    """A short "4h" before "às 20h" is the length of the stay, not its start."""
    link, before = sheet.unread(first.end, last.start), sheet.before(first.start)
    if "length" in (first.nature, last.nature):
        return False
    if _UNTIL.search(link):
        return first.nature == "clock" or first.hour > 4 or before.endswith("de ")
    if not _TO.fullmatch(link):
        return False
    if before.endswith("das "):
        return True
    if sheet.text[first.end : last.start].strip() != link:
        return False
    if link == "-" and last.nature == "either" and first.hour > 12:
        return sheet.text[first.end] == "-"
    if first.nature == "clock" or first.minute or 5 <= first.hour <= 11:
        return True
    return before.endswith("de ") and (first.hour == 12 or last.hour <= 12)


def is_choice(first: Clock, last: Clock, sheet: Sheet) -> bool:
    link = sheet.text[first.end : last.start].strip()
    return bool(_OR.fullmatch(link) or (link in ("e", "e as") and BETWEEN.search(sheet.before(first.start))))


def choice_of(first: Clock, last: Clock) -> Time:
    times = (
        time_of(replace(first, part=first.part or last.part)),
        time_of(replace(last, part=last.part or first.part)),
    )
    options = tuple(sorted({*times[0].options, *times[1].options}))
    return Time(first.start, last.end, options, all(each.end_of_day for each in times))


def range_of(first: Clock, last: Clock) -> TimeRange:
    """An end that is clear settles the other, by the shortest stay."""
    opening = time_of(replace(first, written=False) if last.part else first)
    closing = time_of(replace(last, written=False) if first.part else last)
    if len(opening.options) == 1 and closing.options:
        nearest = min(closing.options, key=lambda option: _minutes_between(opening.options[0], option))
        closing = replace(closing, options=(nearest,))
    elif len(closing.options) == 1 and opening.options and (last.part or last.hour == 24):
        nearest = min(opening.options, key=lambda option: _minutes_between(option, closing.options[0]))
        opening = replace(opening, options=(nearest,))
    if last.hour == 0 and closing.options:
        closing = replace(closing, end_of_day=True)
    return TimeRange(first.start, last.end, opening, closing)


def _minutes_between(first: time, last: time) -> int:
    return ((last.hour - first.hour) * 60 + last.minute - first.minute) % DAY_MINUTES or DAY_MINUTES
