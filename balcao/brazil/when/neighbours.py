"""Bare numbers that are days because of their neighbours: the 26 of "26 a 29 de março"."""

from __future__ import annotations

import re

from balcao.brazil.when.drafts import Dated, Period, bare_day
from balcao.brazil.when.mentions import Day
from balcao.brazil.when.sheet import Sheet
from balcao.brazil.when.vocabulary import NOT_MEASURE

_NUMBER = rf"(?<![\d.])\b\d\d?º?{NOT_MEASURE}"
_DIGITS = re.compile(r"(\d+)º?")
_LIST = rf"(?:{_NUMBER}, ?){{0,6}}{_NUMBER}"
_LINK = r"(?: (?:a|ao|ate|ate o|e|ou|para|para o) | ?- ?)"
_LEAVE = r",? (?:e )?(?:saio|saida|saindo|sair|saimos|checkout|volto):? (?:no |em )?"
_BEFORE_A_DATE = re.compile(rf"(?<!opcao )(?<!suite )(?<!chale )(?P<days>{_LIST})(?:{_LINK}|{_LEAVE})$")
_AFTER_A_DATE = re.compile(
    rf"(?P<days>(?:, ?{_NUMBER}){{0,6}}(?:{_LINK}|{_LEAVE}){_NUMBER})(?! [a-z]{{3,}}s\b)"
)
_AFTER_A_NAME = re.compile(
    rf"(?P<days>(?: | ?\(|, (?=\d\d)| ate (?:o )?|{_LEAVE}){_NUMBER})(?! [a-z]{{3,}}s\b)"
)
_BY_THEMSELVES = re.compile(
    rf"(?:\b(?:de|do) |^|(?<=@ )|(?<=@, )){_NUMBER} (?:a|ao|ate) {_NUMBER}"
    rf"|\b(?:entro|entrada|checkin|chego):? {_NUMBER}{_LEAVE}{_NUMBER}"
)


def read_neighbouring_days(sheet: Sheet) -> None:
    for day in sheet.found(Day):
        numbered = isinstance(day, Dated) or day.bare_day is not None
        if numbered:
            before = sheet.before(day.start)
            _add(_BEFORE_A_DATE.search(before), day.start - len(before), sheet)
            if (tail := _AFTER_A_DATE.match(sheet.after(day.end))) and not _counts_something(tail[0], day):
                _add(tail, day.end, sheet)
        elif day.weekday is not None:
            _add(_AFTER_A_NAME.match(sheet.after(day.end)), day.end, sheet)
        elif not isinstance(day, Period) and (
            tail := re.match(rf"(?P<days> ate {_NUMBER})", sheet.after(day.end))
        ):
            _add(tail, day.end, sheet)
    for match in sheet.matches(_BY_THEMSELVES):
        _add_numbers(match[0], match.start(), sheet)


def _counts_something(tail: str, day: Day) -> bool:
    """In "dia 15 pra 2" and "dia 15 - 2", the 2 is more likely two people or the second suite."""
    loose = re.fullmatch(r" (?:para|-|e) (\d+)", tail)
    return bool(loose and day.options and int(loose[1]) < day.options[0].day < 28)


def _add(match: re.Match[str] | None, offset: int, sheet: Sheet) -> None:
    if match:
        _add_numbers(match["days"], offset + match.start("days"), sheet)


def _add_numbers(text: str, offset: int, sheet: Sheet) -> None:
    for number in _DIGITS.finditer(text):
        sheet.add(bare_day(offset + number.start(), offset + number.end(), int(number[1]), sheet.today))
