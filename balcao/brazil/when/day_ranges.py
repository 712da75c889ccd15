"""Days that belong together: a stay, its end alone, or a choice between days."""

from __future__ import annotations

import re
from dataclasses import replace
from datetime import date, timedelta

from balcao.brazil.when.calendar import add_months, day_of_year, days_after, next_weekday
from balcao.brazil.when.drafts import Dated, Morrow, dated, day_among
from balcao.brazil.when.mentions import Day, DayRange, Span, Until
from balcao.brazil.when.sheet import CONTEXT, Sheet
from balcao.brazil.when.vocabulary import CHANGED

ONE_DAY = timedelta(days=1)
HALF_YEAR = timedelta(days=182)
LONGEST_IMPLIED_STAY = 21

_FILLERS = r"(?:[:,]| (?:as?|o|ao|n[ao]|em|e|d[eoa]|para|dia|sera|seria|vai ser|so))*$"
_LEAVING = re.compile(rf"\b(?:ate|saio|saida|sair(?:ei|emos|ia|iamos)?|saindo|saimos|checkout|embora){_FILLERS}")
_RETURNING = re.compile(rf"\b(?:volt(?:o|a|ar|amos|ando)|retorno){_FILLERS}")
_NOT_A_STAY = re.compile(r"\b(?:obrigad[oa]|obg|valeu|vlw|tchau|abraco|pag\w+|cancel\w+|respond\w+)\b[ ,.!a-z]*ate$")
_TO = re.compile(r"(?:as )?(?:a|ao|-|a o)|as d[eo]")
_FOR = re.compile(r"(?:as )?para(?: [oa])?")
_OR = re.compile(r"(?:as ?)?,? ?ou(?: (?:n[ao]|entao|para))*")
_AND = re.compile(r",|e(?: n?[oa])?")


def join_days(sheet: Sheet) -> None:
    days = sheet.found(Day)
    _borrow_months(days, sheet)
    previous: Span | None = None
    for day in sheet.found(Day):
        joined = _joined(previous, day, sheet) if previous else None
        if previous and joined:
            sheet.swap([previous, day], joined)
        elif _LEAVING.search(before := sheet.unread(day.start - CONTEXT, day.start)) or (
            isinstance(previous, Until) and _FOR.fullmatch(sheet.unread(previous.end, day.start))
        ):
            joined = Until(day.start, day.end, day)
            sheet.swap([day], joined)
            if _NOT_A_STAY.search(before):
                sheet.swap([joined])
                previous = None
                continue
        previous = joined or day


def _borrow_months(days: list[Day], sheet: Sheet) -> None:
    """Backwards, so that every day of "12, 13 e 14 de abril" is in April."""
    for index in range(len(days) - 1, 0, -1):
        day, later = days[index - 1 : index + 1]
        if day.bare_day is None or not isinstance(later, Dated):
            continue
        link = sheet.unread(day.end, later.start)
        if not (any(form.fullmatch(link) for form in (_TO, _FOR, _OR, _AND)) or _LEAVING.search(link)):
            continue
        month, year = later.month, later.year
        if later.options:
            turns_month = 0 < later.number + 31 - day.bare_day <= LONGEST_IMPLIED_STAY
            within = add_months(later.options[0], -turns_month)
            month, year = within.month, within.year
        days[index - 1] = dated(day.start, day.end, day.bare_day, month, year, sheet.today)
        sheet.swap([day], days[index - 1])


def _joined(previous: Span, day: Day, sheet: Sheet) -> Span | None:
    link = sheet.unread(previous.end, day.start)
    if isinstance(previous, DayRange):
        longer = _range(previous.last, day, sheet.today)
        return replace(longer, start=previous.start, first=previous.first) if _runs_on(longer, link) else None
    if not isinstance(previous, Day):
        return None
    before = sheet.before(previous.start)
    stay = _range(previous, day, sheet.today)
    if _OR.fullmatch(link) and previous.options and day.options:
        later = stay.last if day.bare_day and isinstance(previous, Dated) else day
        return day_among(previous.start, day.end, previous.options + later.options)
    if _FOR.fullmatch(link):
        return None if CHANGED.search(before) else stay
    between = link in ("e", "e o") and re.search(r"\bentre (?:os? )?$", before)
    ends = _TO.fullmatch(link) or _LEAVING.search(link) or _RETURNING.search(link)
    return stay if (ends and not _NOT_A_STAY.search(link)) or between or _runs_on(stay, link) else None


def _runs_on(stay: DayRange, link: str) -> bool:
    return bool(_AND.fullmatch(link)) and any(day + ONE_DAY in stay.last.options for day in stay.first.options)


def _range(first: Day, last: Day, today: date) -> DayRange:
    if isinstance(first, Dated) and isinstance(last, Dated) and first.year is None and last.year and last.options:
        nearest = day_of_year(first.month, first.number, last.options[0] - HALF_YEAR)
        first = day_among(first.start, first.end, [nearest])
    if last.weekday is None and len(last.options) == 2 and last.options[0].weekday() == first.weekday:
        # The number in "sábado pra domingo dia 20" is not the Sunday's, and so is the Saturday's.
        first, last = day_among(first.start, first.end, last.options[:1]), replace(last, options=last.options[1:])
    elif first.weekday is not None and last.weekday is None and len(last.options) == 1:
        eve = next_weekday(first.weekday, last.options[0] - 7 * ONE_DAY)
        first = replace(first, options=tuple(sorted({*first.options, eve}))) if eve >= today else first
    options = {option for arrival in first.options for option in _departures(last, arrival)}
    if options:
        last = replace(last, options=tuple(sorted(options)), problem=None)
    return DayRange(first.start, last.end, first, last)


def _departures(last: Day, arrival: date) -> tuple[date, ...]:
    if isinstance(last, Morrow):
        return (arrival + ONE_DAY,)
    if isinstance(last, Dated) and last.year is None and last.options:
        nearest = day_of_year(last.month, last.number, arrival - HALF_YEAR)
        return (nearest,) if nearest else ()
    return days_after(last, arrival)
