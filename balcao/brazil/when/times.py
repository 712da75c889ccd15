"""Decides, from the whole message, which hours are clock times and which are lengths."""

from __future__ import annotations

import re
from bisect import bisect
from dataclasses import replace
from itertools import pairwise

from balcao.brazil.when.drafts import Clock, Nature
from balcao.brazil.when.mentions import DayPart, Duration, Hours, Moment, Nights, Span, Time, TimeRange
from balcao.brazil.when.parts import USUAL_HOURS, time_of
from balcao.brazil.when.sheet import CONTEXT, Sheet
from balcao.brazil.when.time_ranges import choice_of, is_choice, is_range, range_of
from balcao.brazil.when.vocabulary import CHANGE

LONGEST_SHORT_STAY = 4

_OVERNIGHT = re.compile(r"\bpernoit|\bpassar a noite|\bnoite (?:toda|inteira)")
_OVERNIGHT_IN_DOUBT = re.compile(
    r"\b(?:nao(?: quero| e)?|vez d[eo]|inves d[eo]|ou|\dh e|horas e)(?: o)? pernoit"
    r"|pernoite (?:nao|ou|para \d|e \d)"
)
_REPLACED = re.compile(
    rf"(?:\b(?:vez|inves|lugar) d[eao]s?|\bnao (?:e|quero|sao|era)(?: as)?|{CHANGE}[a-z ]* d[eao]s?) $"
)
_LEAVING = re.compile(r"\b(?:saio|saimos|checkout|fic\w+ ate):?(?: (?:as?|o|ao|n[ao]|e|de|umas|ate))*$")


def settle_times(sheet: Sheet) -> None:
    parts = sheet.found(DayPart)
    _join_pairs(sheet, parts)
    _share_natures(sheet)
    for clock in sheet.found(Clock):
        if clock.nature != "length" and _LEAVING.search(sheet.unread(clock.start - CONTEXT, clock.start)):
            sheet.swap([clock])
    clocks = sheet.found(Clock)
    bare = _nature_of_bare_hours(clocks, sheet)
    for clock in clocks:
        part = _nearest(parts, clock)
        nature = _nature(clock, bare, part, clocks)
        sheet.swap([clock], _mention(_in_part(clock, part), nature))
    if sheet.has(Time, TimeRange):
        sheet.swap(parts)


def _join_pairs(sheet: Sheet, parts: list[DayPart]) -> None:
    for first, last in pairwise(sheet.found(Clock)):
        if sheet.starting_at(first.start) is not first:
            continue
        opening = _in_part(first, _nearest(parts, first))
        natures = {first.nature, last.nature}
        if is_choice(first, last, sheet) and "clock" in natures and "length" not in natures:
            sheet.swap([first, last], choice_of(opening, last))
        elif is_range(first, last, sheet):
            sheet.swap([first, last], range_of(opening, last))


def _share_natures(sheet: Sheet) -> None:
    """In "muda o período de 2h pra 4h", what replaces a length is a length."""
    for first, last in pairwise(sheet.found(Clock)):
        alike = is_choice(first, last, sheet) or _REPLACED.search(sheet.before(first.start))
        if alike and last.nature == "either":
            sheet.swap([last], replace(last, nature=first.nature))


def _nature_of_bare_hours(clocks: list[Clock], sheet: Sheet) -> Nature:
    natures = {clock.nature for clock in clocks}
    if "clock" in natures or sheet.has(Time, TimeRange, Moment):
        return "length"
    overnight = _OVERNIGHT.search(sheet.whole) and not _OVERNIGHT_IN_DOUBT.search(sheet.whole)
    if "length" in natures or overnight or sheet.has(Duration, Nights):
        return "clock"
    return "either"


def _nature(clock: Clock, bare: Nature, part: DayPart | None, clocks: list[Clock]) -> Nature:
    if clock.nature != "either":
        return clock.nature
    if clock.minute:
        return "length" if bare == "length" and clock.hour <= LONGEST_SHORT_STAY else "clock"
    if bare != "either":
        return bare
    if part and clock.hour not in USUAL_HOURS[part.part]:
        return "length"
    if part:  # "4 horas amanhã à tarde" may well be a stay, which "4 da tarde" never is
        return "either" if clock.hour <= LONGEST_SHORT_STAY and not clock.part else "clock"
    if len(clocks) == 2:
        short, late = sorted(each.hour for each in clocks)
        if short <= LONGEST_SHORT_STAY and 7 <= late <= 11:
            return "length" if clock.hour == short else "clock"
    return "either"


def _nearest(parts: list[DayPart], clock: Clock) -> DayPart | None:
    index = bisect(parts, clock.start, key=lambda part: part.start)
    around = parts[max(index - 1, 0) : index + 1]
    return min(around, key=lambda part: max(part.start - clock.end, clock.start - part.end), default=None)


def _in_part(clock: Clock, part: DayPart | None) -> Clock:
    return replace(clock, part=part.part) if part and not clock.part else clock


def _mention(clock: Clock, nature: Nature) -> Span:
    if nature == "length" and clock.minute < 60:
        return Duration(clock.start, clock.end, clock.hour * 60 + clock.minute)
    if nature == "either":
        return Hours(clock.start, clock.end, clock.hour, time_of(clock).options)
    return time_of(clock)
