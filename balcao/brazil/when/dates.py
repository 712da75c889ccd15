"""Days said by number: "15/03", "15 de março", "dia 15"."""

from __future__ import annotations

import re
from datetime import date

from balcao.brazil.when.drafts import bare_day, dated
from balcao.brazil.when.mentions import Day
from balcao.brazil.when.sheet import Sheet
from balcao.brazil.when.vocabulary import MONTH, MONTH_NAME, NOT_CLOCK, NOT_MEASURE, count_of, month_of

YEARS_AHEAD = 30
BOOKABLE_YEARS = range(1900, 2200)

_DIA = r"(?:\bdias? )?"
_DAY = r"(?<!\d)(?<!\d[:h])(?P<day>\d\d?º?)"
_LONG_YEAR = rf"(?:19|20)\d\d{NOT_MEASURE}"
_YEAR = (
    rf"(?:(?: de |,? ?|[-/.])(?P<year>{_LONG_YEAR})"
    rf"|(?: de |[-/]| (?=[4-9]))(?P<short>\d\d){NOT_CLOCK}(?![-/]| (?:a|as|ate) \d| de [a-z]))?"
)
_NOT_AFTER_AS = r"(?<!\bas )(?<!das )(?<!pelas )"

_FORMS = tuple(
    re.compile(form)
    for form in (
        rf"\b(?P<year>(?:19|20)\d\d) ?[-/.] ?(?P<month>\d\d?|{MONTH}) ?[-/.] ?(?P<day>\d\d?)\b(?: t\b)?",
        rf"{_DIA}{_DAY} ?/ ?(?P<month>\d\d?){NOT_MEASURE}"
        rf"(?:(?:/|,(?=\d\d\b(?!/))|(?: de |,? ?)(?={_LONG_YEAR}))(?P<year>\d{{1,5}}){NOT_CLOCK})?",
        rf"{_DIA}{_DAY}(?P<mark>[-.])(?P<month>\d\d?)(?P=mark)(?P<year>\d{{4}}|\d\d){NOT_MEASURE}",
        rf"{_DIA}(?<![\d:])(?<!\dh)\b(?P<day>\d\d?º?|um(?! mar\b| set\b))(?: de | do mes de | ?[-/.] ?| )"
        rf"(?P<month>{MONTH})\b{_YEAR}",
        rf"{_DIA}{_DAY} d(?:o|o mes|e(?= \d\d? de {_LONG_YEAR})) (?P<month>\d\d?){NOT_MEASURE}{_YEAR}",
        rf"\b(?P<month>{MONTH_NAME})(?<!marco) (?P<day>\d\d?){NOT_CLOCK}(?! ?(?:a|ate|e|ou|-) ?\d)",
        rf"{_DIA}{_NOT_AFTER_AS}(?<![.-]){_DAY}[-.](?P<month>0[1-9]|1[0-2]){NOT_CLOCK}(?![-.]\d)",
    )
)
_SCRAMBLED = re.compile(
    rf"\b(?:\d{{4}}[-/]\d\d?[-/](?:{MONTH})|\d\d?[-/]\d{{4}}[-/](?:{MONTH})"
    rf"|(?:{MONTH})[-/](?:\d\d?[-/]\d{{4}}|\d{{4}}[-/]\d\d?))\b"
)
_BARE = re.compile(rf"\bdias?:? (?P<day>\d{{1,3}}º?|um\b){NOT_MEASURE}")


def read_dates(sheet: Sheet) -> None:
    for match in sheet.matches(_SCRAMBLED):
        sheet.add(Day(*match.span(), (), "vague"))
    for form in _FORMS:
        for match in sheet.matches(form):
            said = match.groupdict()
            year = _year(said.get("year") or said.get("short"), sheet.today)
            sheet.add(dated(*match.span(), count_of(said["day"]), month_of(said["month"]), year, sheet.today))
    for match in sheet.matches(_BARE):
        sheet.add(bare_day(*match.span(), count_of(match["day"]), sheet.today))


def _year(digits: str | None, today: date) -> int | None:
    """Zero, in which no date exists, for a year that can only be a slip."""
    if digits is None:
        return None
    if len(digits) == 2:
        latest = today.year + YEARS_AHEAD
        return latest - (latest - int(digits)) % 100
    return int(digits) if int(digits) in BOOKABLE_YEARS else 0
