"""Birth dates, in figures or in words, told from the day of the outing."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import date

from balcao.brazil.numbers import CARDINALS, read_cardinal
from balcao.brazil.when.spelling import MONTHS
from balcao.language.cues import has_cue
from balcao.skills.experiences.reading.state import Reading
from balcao.skills.experiences.words import CHANGE, OUTING, WISH

START, END = r"(?<![\w/])(?<![0-9][.-])", r"(?![\w/]|[.-][0-9])"
_OLDEST = 120
_SHORT_MONTHS = [month[:3] for month in MONTHS]
_WORD = rf"(?:{'|'.join(CARDINALS)})\b"
_DAY = rf"(?P<day>[0-9]{{1,2}}|primeiro|(?:(?:vinte|trinta) e )?{_WORD})o?"
_MONTH = rf"(?P<month>{'|'.join([*MONTHS, *_SHORT_MONTHS])}|(?<=do )[0-9]{{1,2}})\b"
_YEAR = rf"(?P<year>[0-9]{{4}}|[0-9]{{2}}(?!:| ?(?:h|hs|hrs?|horas?|da)\b)|{_WORD}(?:(?: e)? {_WORD}){{0,5}})"
_OF = r"(?: d[eo] |[ /.-])"
_DATES = [
    re.compile(rf"{START}{pattern}{END}")
    for pattern in (
        r"(?P<year>[0-9]{4})-(?P<month>[0-9]{2})-(?P<day>[0-9]{2})",
        r"(?P<day>[0-9]{1,2})(?P<mark>[/.-])(?P<month>[0-9]{1,2})(?P=mark)(?P<year>[0-9]{4}|[0-9]{2})",
        rf"{_DAY}{_OF}(?P<month>{'|'.join(_SHORT_MONTHS)})[a-z]*{_OF}(?P<year>[0-9]{{4}})",
        rf"{_DAY}{_OF}{_MONTH}(?: de |[/.-]){_YEAR}",
        r"(?P<day>[0-9]{1,2})/(?P<month>[0-9]{1,2}) de (?P<year>[0-9]{4}|[0-9]{2})",
        r"(?P<day>[0-3][0-9]) ?(?P<month>[01][0-9]) ?(?P<year>(?:19|20)[0-9]{2})",
    )
]
_ONLY_OF_PEOPLE = [
    re.compile(rf"{START}{pattern}{END}")
    for pattern in (
        rf"{_DAY}{_OF}{_MONTH},? {_YEAR}",
        r"(?P<day>[0-3][0-9]) ?(?P<month>[01][0-9]) ?(?P<year>[0-9]{2})",
    )
]
_WITH_NO_YEAR = re.compile(rf"{START}(?:[0-9]{{1,2}}/[0-9]{{1,2}}|{_DAY}{_OF}{_MONTH}){END}(?! de [0-9])")


def read_birthdays(reading: Reading, is_about_people: bool) -> list[tuple[int, date | None]]:
    """Where each one is, with None for one that is not valid. A lone "12/05" must not move the outing."""
    is_awaited = _is_awaited(reading, is_about_people)
    found = list(_dated(reading, _DATES + _ONLY_OF_PEOPLE * is_awaited, is_about_people))
    if is_awaited and not found:
        return [(match.start(), None) for match in reading.take(_WITH_NO_YEAR)]
    return found


def _is_awaited(reading: Reading, is_about_people: bool) -> bool:
    rest, asked = reading.rest, reading.scene.asked
    if "nasc" in rest and asked in ("travellers", "summary"):
        return True
    is_of_the_outing = CHANGE.search(rest) or WISH.search(rest) or re.search(OUTING, rest) or has_cue(rest, "clock")
    is_lacking = any(traveller.birthday is None for traveller in reading.draft.travellers)
    return asked == "travellers" and (is_about_people or is_lacking) and not is_of_the_outing


def _dated(
    reading: Reading, patterns: list[re.Pattern[str]], is_about_people: bool
) -> Iterator[tuple[int, date | None]]:
    """A recent or coming date is the day of the outing, unless it can only be meant as a birth."""
    today = reading.scene.now.date()
    for match in (match for pattern in patterns for match in pattern.finditer(reading.rest)):
        year = _number(match["year"])
        if year < 100:
            year += 2000 if year <= today.year % 100 + 1 else 1900
        is_expected = reading.scene.asked in ("travellers", "summary") and not re.search(r"\bdia\b", reading.rest)
        born = _date(year, match["month"], _number(match["day"]))
        is_past = born is not None and born <= today
        if year >= today.year and not (is_about_people and (is_past or is_expected)):
            continue
        if year == today.year - 1 and not is_about_people and reading.scene.asked != "travellers":
            continue
        reading.hide(*match.span())
        yield match.start(), born if is_past and today.year - year <= _OLDEST else None


def _number(written: str) -> int:
    """Words that are not one number give a value that no date has."""
    if written.isdecimal():
        return int(written)
    words = written.replace("primeiro", "um").removeprefix("zero ").split()
    spelled = read_cardinal(words)
    return spelled.value if spelled and spelled.words == len(words) else 100


def _date(year: int, month: str, day: int) -> date | None:
    try:
        return date(year, int(month) if month.isdecimal() else _SHORT_MONTHS.index(month[:3]) + 1, day)
    except ValueError:
        return None
