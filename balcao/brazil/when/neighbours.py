"""Bare numbers that are days because of their neighbours: the 26 of "26 a 29 de março"."""

from __future__ import annotations

import re

from balcao.brazil.when.calendar import day_of_month
from balcao.brazil.when.drafts import Clock, Dated, bare_day, day_among
from balcao.brazil.when.mentions import Day
from balcao.brazil.when.sheet import DAY, Sheet
from balcao.brazil.when.vocabulary import NOT_MEASURE

LAST_HOUR, LAST_DAY = 23, 31
LATE_IN_THE_MONTH = 25

_NUMBER = rf"(?<![\d.])\b\d\d?º?{NOT_MEASURE}"
_DIGITS = re.compile(r"(\d+)º?")
_LINK = r"(?: (?:a|ao|ate|ate o|e|ou|para|para o) | ?- ?)"
_LEAVE = r",? (?:e )?(?:saio|saida|saindo|sair|saimos|checkout|volto):? (?:no |em )?"
_NOT_COUNTING = r"(?! [a-z]{3,}s\b)"
_BEFORE_A_DATE = re.compile(rf"(?:{_NUMBER}, ?){{0,6}}{_NUMBER}(?P<link>{_LINK}|{_LEAVE})$")
_AFTER_A_DATE = re.compile(rf"(?:, ?{_NUMBER}){{0,6}}(?:{_LINK}|{_LEAVE}){_NUMBER}{_NOT_COUNTING}")
_AS_ITS_END = re.compile(rf"(?: ate (?:o )?|{_LEAVE}){_NUMBER}{_NOT_COUNTING}")
_AFTER_A_WEEKDAY = re.compile(rf"(?: | ?\(|, (?=\d\d))(?P<number>{_NUMBER}){_NOT_COUNTING}")
_BEFORE_A_WEEKDAY = re.compile(r"(?<![\d.,:/$-])\b(?P<number>[1-3]\d)(?:,? | ?\()$")
_A_CHOICE = re.compile(r"\b(?:[dn]?a|o|opcao|suite|chale|quarto|numero) $")
_NO_DAY_AFTER = re.compile(r"\b(?:[dn]?a|opcao|suite|chale|quarto|numero|somos|sao|em|por|de|uns) $")
_BY_THEMSELVES = re.compile(
    rf"(?:\b(?:de|do|para) |^|(?<=@ )|(?<=@, )){_NUMBER} (?:a|ao|ate) {_NUMBER}"
    rf"|\b(?:entro|entrada|checkin|chego):? {_NUMBER}{_LEAVE}{_NUMBER}"
)


def read_neighbouring_days(sheet: Sheet) -> None:
    has_clock = sheet.has(Clock)
    for day in sheet.found(Day):
        after = sheet.after(day.end)
        if isinstance(day, Dated) or day.bare_day is not None:
            _read_before(day, sheet)
            if (tail := _AFTER_A_DATE.match(after)) and not _counts_something(tail[0], day):
                _add_days(tail[0], day.end, sheet)
        elif tail := _AS_ITS_END.match(after):
            _add_days(tail[0], day.end, sheet)
        elif day.weekday is not None and (tail := _AFTER_A_WEEKDAY.match(after)):
            number = int(tail["number"].rstrip("º"))
            if has_clock or number > LAST_HOUR:
                _add_days(tail[0], day.end, sheet)
            else:
                _add_day_or_hour(day, number, day.start, day.end + tail.end(), sheet)
        elif day.weekday is not None:
            _read_before_a_weekday(day, sheet, has_clock)
    for match in sheet.matches(_BY_THEMSELVES):
        _add_days(match[0], match.start(), sheet)


def _read_before(day: Day, sheet: Sheet) -> None:
    """In "a 2 pra 15/03" the 2 is a choice from a list."""
    before = sheet.before(day.start)
    if head := _BEFORE_A_DATE.search(before):
        opening = before[: head.start()]
        needs_opening = "para" in head["link"] and not opening.endswith(("de ", "do "))
        if not needs_opening and not _A_CHOICE.search(opening):
            _add_days(head[0], day.start - len(head[0]), sheet)


def _read_before_a_weekday(weekday: Day, sheet: Sheet, has_clock: bool) -> None:
    """ "25 quinta". One digit there is more likely a choice or a party."""
    before = sheet.before(weekday.start)
    head = _BEFORE_A_WEEKDAY.search(before)
    if head is None or int(head["number"]) > LAST_DAY or _NO_DAY_AFTER.search(before[: head.start()]):
        return
    start = weekday.start - len(head[0])
    if has_clock or int(head["number"]) > LAST_HOUR:
        _add_days(head[0], start, sheet)
    else:
        _add_day_or_hour(weekday, int(head["number"]), start, weekday.end, sheet)


def _counts_something(tail: str, day: Day) -> bool:
    """In "dia 15 pra 2" and "dia 15 - 2", the 2 is more likely two people or the second suite."""
    loose = re.fullmatch(r" (?:para|-|e|a) (\d)", tail)
    return bool(loose and day.options and int(loose[1]) < day.options[0].day < LATE_IN_THE_MONTH)


def _add_day_or_hour(weekday: Day, number: int, start: int, end: int, sheet: Sheet) -> None:
    """A lone "sexta 19" is Friday the 19th, or this Friday at 19:00."""
    numbered = day_of_month(number, sheet.today)
    options = [numbered] if numbered in weekday.options else [*weekday.options, numbered]
    sheet.strike(start, end, DAY)
    sheet.swap([weekday], day_among(start, end, options))


def _add_days(text: str, offset: int, sheet: Sheet) -> None:
    for number in _DIGITS.finditer(text):
        sheet.add(bare_day(offset + number.start(), offset + number.end(), int(number[1]), sheet.today))
