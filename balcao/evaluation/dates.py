"""Measures the day and time grammar on labelled sentences.

Right is one reading that is among the labelled values, or a morning and evening pair that are both labelled, compared
to the minute. Asked again is any other ambiguous reading, or none. Misread is a single reading that is not labelled, or
a range. The forms that a Brazilian would type leave out, by pattern, am and pm, seconds, a month before its day, and a
year that is not last.
"""

from __future__ import annotations

import json
import re
from collections import Counter
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Literal
from zoneinfo import ZoneInfo

from balcao.brazil.text import fold
from balcao.brazil.when import Day, DayRange, Hours, Mention, Moment, Time, TimeRange, Until, read_when
from balcao.brazil.when.vocabulary import MONTH

Verdict = Literal["right", "offered", "unread", "misread"]

ZONE = ZoneInfo("America/Sao_Paulo")
ANY_REFERENCE = "2020-01-01T00:00:00"
MIDNIGHT = datetime.fromisoformat(ANY_REFERENCE)
FOREIGN_FORMS = {
    "am/pm": r"(?<![a-z])[ap]\.?m\b",
    "seconds": r"\d:\d\d:\d\d",
    "month first": rf"(?<![\d/.-])(?:0?[1-9]|1[0-2])[-/.](?:1[3-9]|[23]\d)(?!\d)|(?<![\d/-])\b(?:{MONTH})-\d",
    "year first or in the middle": r"\d{4} ?[-/.] ?[\da-z]",
}


@dataclass(frozen=True)
class Case:
    text: str
    now: datetime
    kind: str
    gold: frozenset[str]

    @property
    def brazilian(self) -> bool:
        return not any(re.search(form, fold(self.text)) for form in FOREIGN_FORMS.values())


def load(file: Path) -> list[Case]:
    rows = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines() if line.strip()]
    return [
        Case(
            text=row["text"],
            now=datetime.fromisoformat(row["reference"] or ANY_REFERENCE).replace(tzinfo=ZONE),
            kind=row["type"],
            gold=frozenset(re.sub(r"(\d\d:\d\d):\d\d$", r"\1", value) for value in row["values"]),
        )
        for row in rows
    ]


def judge(case: Case) -> Verdict:
    """Both "offered" and "unread" mean that the customer is asked again."""
    mentions = read_when(case.text, case.now)
    if any(isinstance(mention, DayRange | TimeRange | Until) for mention in mentions):
        return "misread"
    days, clocks = _days_and_clocks(mentions)
    if case.kind == "date":
        readings, clocks = {day.date().isoformat() for day in days}, set()
    elif case.kind == "time":
        readings, days = {f"{MIDNIGHT + clock:%H:%M}" for clock in clocks}, set()
    else:
        readings = {f"{day + clock:%Y-%m-%d %H:%M}" for day in days for clock in clocks}
    if readings and readings <= case.gold and len(days) <= 1:
        return "right"
    if _is_sure_and_wrong(days, clocks, case):
        return "misread"
    return "offered" if readings & case.gold else "misread" if len(readings) == 1 else "unread"


def report(file: Path) -> str:
    cases = load(file)
    verdicts = {case: judge(case) for case in cases}
    lines = [f"{'':<32}{'rows':>6}{'right':>15}{'asked again':>15}{'misread':>15}"]
    notes = []
    for title, chosen in (
        ("All rows", cases),
        ("Forms a Brazilian would type", [case for case in cases if case.brazilian]),
    ):
        count = Counter(verdicts[case] for case in chosen)
        asked = count["offered"] + count["unread"]
        shares = (f"{n} ({n / max(len(chosen), 1):.1%})" for n in (count["right"], asked, count["misread"]))
        lines.append(f"{title:<32}{len(chosen):>6}" + "".join(f"{share:>15}" for share in shares))
        notes.append(f"{title}: {count['offered']} of the {asked} questions offer a labelled value as an option.")
    return "\n".join([*lines, "", *notes, f"Not typed by Brazilians: {'; '.join(FOREIGN_FORMS)}."])


def _days_and_clocks(mentions: list[Mention]) -> tuple[set[datetime], set[timedelta]]:
    days: set[datetime] = set()
    clocks: set[timedelta] = set()
    for mention in mentions:
        if isinstance(mention, Day):
            days |= {datetime.combine(day, time()) for day in mention.options}
        elif isinstance(mention, Time):
            clocks |= {_since_midnight(clock) + timedelta(mention.end_of_day) for clock in mention.options}
        elif isinstance(mention, Hours):
            clocks |= set(map(_since_midnight, mention.clock))
        elif isinstance(mention, Moment):
            days.add(datetime.combine(mention.at.date(), time()))
            clocks.add(_since_midnight(mention.at.time()))
    return days, clocks


def _is_sure_and_wrong(days: set[datetime], clocks: set[timedelta], case: Case) -> bool:
    """A wrong day is a misreading even when the hour would be asked for, and the other way round."""
    halves = [f"{day:%Y-%m-%d}" for day in days if len(days) == 1]
    halves += [f"{MIDNIGHT + clock:%H:%M}" for clock in clocks if len(clocks) == 1]
    return any(all(half not in value for value in case.gold) for half in halves)


def _since_midnight(clock: time) -> timedelta:
    return timedelta(hours=clock.hour, minutes=clock.minute)
