"""Changes that count from the stay in hand: "sair um dia antes", "uma noite a menos", "estender 2 horas"."""

from __future__ import annotations

import re
from dataclasses import replace
from datetime import timedelta

from balcao.brazil.text import fold
from balcao.brazil.when.periods import FRIDAY
from balcao.skills.suites.reading.state import Reading

_COUNTS = {"um": 1, "uma": 1, "dois": 2, "duas": 2, "tres": 3, "quatro": 4, "cinco": 5, "seis": 6, "sete": 7}
_LENGTH = re.compile(
    rf"\b(?P<count>\d{{1,2}}|{'|'.join(_COUNTS)}) ?(?P<unit>dia|noite|diaria|semana|h(?:ora|r)?)(?:zinh[ao]|nha)?s?\b"
)
_WAYS = {  # the words before the length, or those after it
    "shorter": (r"(?:tir|encurt|diminu|reduz)\w*(?: \w+){0,3}|(?<!ou )(?<!pelo )(?<!ao )menos", r"a menos"),
    "later": (r"(?:adi[ae]r?|empurr\w+)(?: \w+){0,3}", r"depois|mais tarde|pra frente"),
    "earlier": (r"(?:antecip|adiant)\w+(?: \w+){0,3}", r"antes|mais cedo|pra tras"),
    "longer": (r"(?:estend|prorrog|prolong|acrescent|adicion|aument)\w+(?: \w+){0,3}|mais|\+", r"a mais"),
}
_LEAVING, _ARRIVING = re.compile(r"\b(?:sai[rd]|embora|check.?out)"), re.compile(r"\b(?:cheg|entr|check.?in)")
_ANOTHER_WEEK = re.compile(
    r"\b(?:(?P<week>semana)|fds|findi|fi(?:m|nal) de semana) "
    r"(?:seguinte|depois|(?P<back>anterior|antes))\b(?! d[aeo]\b)"
)


def read_another_week(reading: Reading) -> None:
    """ "No fds seguinte" is the same stay a week later, unless other days are given."""
    said, day = _ANOTHER_WEEK.search(fold(reading.statement.text)), reading.draft.day
    if not (said and day and (said["week"] or day.weekday() >= FRIDAY)) or is_relative(reading.statement.text):
        return
    shift, checkout = timedelta(weeks=-1 if said["back"] else 1), reading.draft.checkout
    dates = reading.all("day", "checkout")
    if all(said.start() <= each.start and each.end <= said.end() for each in dates):
        reading.put("day", [(day + shift).isoformat()])
        reading.put("checkout", [(checkout + shift).isoformat()] if checkout else [])
        others = tuple(each for each in reading.statement.entities if each not in dates)
        reading.statement = replace(reading.statement, entities=others)


def read_relative_change(reading: Reading) -> None:
    text = fold(reading.statement.text)
    length = _LENGTH.search(text)
    if length is None or reading.draft.day is None or not (way := _way_of(length)):
        return
    is_a_date = any(each.end <= length.start() or each.start >= length.end() for each in reading.all("day", "checkout"))
    count = _COUNTS.get(length["count"]) or int(length["count"])
    if length["unit"].startswith("h"):
        is_read = _add_hours(reading, count) if way == "longer" else False
    else:
        is_read = not is_a_date and _move_days(reading, way, count * (7 if length["unit"] == "semana" else 1))
    if is_read:
        others = (
            each for each in reading.statement.entities if each.end <= length.start() or each.start >= length.end()
        )
        reading.understood, reading.statement = True, replace(reading.statement, entities=tuple(others))


def names_another_week(text: str) -> bool:
    return bool(_ANOTHER_WEEK.search(fold(text)))


def is_relative(text: str) -> bool:
    length = _LENGTH.search(fold(text))
    return length is not None and _way_of(length) is not None


def _way_of(length: re.Match[str]) -> str | None:
    before, after = length.string[: length.start()], length.string[length.end() :]
    said_after = (way for way, (_, words) in _WAYS.items() if re.match(rf" (?:{words})\b", after))
    said_before = (way for way, (words, _) in _WAYS.items() if re.search(rf"(?:^|\W)(?:{words}) ?$", before))
    return next(said_after, None) or next(said_before, None)


def _add_hours(reading: Reading, hours: int) -> bool:
    if is_read := bool(reading.draft.replaces and reading.draft.period and not reading.all("extra_hours")):
        reading.draft.extra_hours += hours
    return is_read


def _move_days(reading: Reading, way: str, days: int) -> bool:
    """Arriving earlier or later keeps the check-out, and with neither end named the whole stay moves."""
    draft, text = reading.draft, fold(reading.statement.text)
    shift, day, checkout = timedelta(days=days if way in ("later", "longer") else -days), draft.day, draft.checkout
    is_of_the_end = way in ("longer", "shorter") or (_LEAVING.search(text) and not _ARRIVING.search(text))
    is_of_the_start = _ARRIVING.search(text) and not _LEAVING.search(text)
    if day is None or (is_of_the_end and checkout is None):
        return False
    if not is_of_the_end:
        draft.put("day", day + shift)
    if checkout:
        draft.put("checkout", checkout if is_of_the_start and not is_of_the_end else checkout + shift)
        draft.nights = (draft.checkout - draft.day).days if draft.checkout and draft.day else None
    return True
