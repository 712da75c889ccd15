"""Days said by weekday, and the ordinals that are spelled like them."""

from __future__ import annotations

import re
from datetime import date, timedelta

from balcao.brazil.when.calendar import next_weekday
from balcao.brazil.when.drafts import Period, day_among
from balcao.brazil.when.mentions import Day, Number
from balcao.brazil.when.sheet import Sheet
from balcao.brazil.when.spelling import WEEKDAYS
from balcao.brazil.when.vocabulary import PART

WEEK = timedelta(days=7)

_SHORT = [name[:3] for name in WEEKDAYS]
_ORDINAL_VALUES = {"segunda": 2, "quarta": 4, "quinta": 5, "sexta": 6}
_WEEKDAY = re.compile(
    r"\b(?:(?P<which>d?essa|proxima|ultima|outr[ao]|[1-5][ºª]|segunda(?= \w+(?:[ -]feira)? d[eo] @)) )?"
    rf"(?P<name>{'|'.join([*WEEKDAYS, *_SHORT])}|[2-6]ª)(?P<feira> ?-? ?feira| f\b)?"
    r"(?: (?P<when>que vem|proxima|passada|agora))?\b"
)
_CHOICE_AFTER = re.compile(r" (?:opcao|alternativa|foto|da lista)\b")
_ARTICLE_BEFORE = re.compile(r"(?<!@ )(?<!para )(?<!ate )\ba $|(?<!noite )(?<!tarde )(?<!manha )\bda $")
_DAY_BEFORE = re.compile(r"(?:\b(?:n[ao]|para|ate|de)|@ (?:a|e|ou)) $")
_DAY_AFTER = re.compile(
    rf"$|[.,!?]| ?[-/(\d@]| (?:as?|de|dia|ate|e|ou|para|por|pela|umas|pernoite"
    rf"|cedo|meiodia|meianoite|{PART})\b"
)
_TUESDAY_AFTER = re.compile(rf" (?:a|ate) (?:{'|'.join(_SHORT)})\b")


def read_weekdays(sheet: Sheet) -> None:
    for match in sheet.matches(_WEEKDAY):
        name, before, after = match["name"], sheet.before(match.start()), sheet.after(match.end())
        if not (match["feira"] or match["when"] or match["which"] in ("proxima", "ultima")):
            chosen = _CHOICE_AFTER.match(after) or _ARTICLE_BEFORE.search(before)
            if name in _ORDINAL_VALUES and not match["which"] and chosen:
                sheet.add(Number(*match.span(), _ORDINAL_VALUES[name], ordinal=True))
                continue
            if not _names_a_day(name, before, after):
                continue
        weekday = int(name[0]) - 2 if name[0].isdigit() else _SHORT.index(name[:3])
        sheet.add(_resolve(match, weekday, sheet))


def _names_a_day(name: str, before: str, after: str) -> bool:
    """Short forms are other words too: "ter" and "sab" are verbs, and "2ª" may be a choice."""
    if name in WEEKDAYS:
        return True
    if name == "ter":
        return bool(_TUESDAY_AFTER.match(after) or re.search(r"(?:@ a|@ ate|\bna) $", before))
    if name.endswith("ª"):
        return bool(_DAY_BEFORE.search(before) and _DAY_AFTER.match(after))
    return bool(_DAY_BEFORE.search(before) or _DAY_AFTER.match(after))


def _resolve(match: re.Match[str], weekday: int, sheet: Sheet) -> Day:
    today, (start, end) = sheet.today, match.span()
    which, coming = (match["which"] or "").replace("segunda", "2ª"), next_weekday(weekday, today)
    if (which == "ultima" or which[:1].isdigit()) and (month := _month_after(end, sheet)):
        days = [day for day in month.days if day.weekday() == weekday]
        sheet.swap([month])
        return day_among(start, month.end, days[-1:] if which == "ultima" else days[int(which[0]) - 1 :][:1])
    if which == "ultima" or match["when"] == "passada":
        return Day(start, end, (coming - WEEK,))
    if which.endswith("essa") or match["when"] == "agora":
        return Day(start, end, (coming,))
    if which == "proxima" or which.startswith("outr") or match["when"]:
        return Day(start, end, _following(coming, today))
    return Day(start, end, (today, today + WEEK) if coming == today else (coming,), weekday=weekday)


def _following(coming: date, today: date) -> tuple[date, ...]:
    if coming == today:
        return (today + WEEK,)
    return (coming, coming + WEEK) if coming.weekday() > today.weekday() else (coming,)


def _month_after(position: int, sheet: Sheet) -> Period | None:
    link = re.match(r"(?: d[eo])? (?=@)", sheet.after(position))
    period = sheet.starting_at(position + link.end()) if link else None
    return period if isinstance(period, Period) and len(period.days) >= 28 else None
