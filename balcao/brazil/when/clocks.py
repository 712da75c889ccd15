"""Finds hours and minutes, and notes whether the words around them mean a clock time or a length."""

from __future__ import annotations

import re
from dataclasses import replace

from balcao.brazil.when.drafts import Clock, Nature
from balcao.brazil.when.parts import PARTS, USUAL_HOURS
from balcao.brazil.when.sheet import Sheet
from balcao.brazil.when.vocabulary import BETWEEN, CHANGE, NOT_MEASURE, PART, count_of

AFTER_NOON = range(13, 24)
LENGTHS_OVER_A_DAY = (36, 48, 72)

_NAMED = {"meiodia": 12, "meianoite": 24}
_CLOCK = re.compile(
    r"(?<![\d/])\b(?:(?P<shift>\d\d?)(?P<min> min)? (?P<way>para(?: as| a| o)?|(?:antes|depois) d[ao]s?) "
    r"(?=(?:1[0-2]|[1-9])(?!\d)|uma\b|meiodia|meianoite))?"
    r"(?P<hour>meiodia|meianoite|uma\b|\d\d?(?=\d\d\b)|\d\d?(?![\dºª/]))"
    r"(?:(?P<mark>:|h|[.,;](?=\d\d\b)|(?: ?h)? (?=(?:00|15|30|45)\b(?! ?h| da))|(?=\d\d))"
    r"(?P<minute>\d\d?)(?!\d)"
    r"(?::\d\d)?(?: ?(?:h|min|m)\b| horas\b)?| ?(?P<unit>horas|horinhas|h)\b)?(?: (?P<half>[ap]m)\b)?"
    rf"(?: e (?P<spoken>meia\b|(?:5|\d\d)(?: min\b|(?= [ap]m)|{NOT_MEASURE})))?(?P<sharp> em ponto)?"
    rf"(?: (?P<late_half>[ap]m)\b)?(?: (?:da )?(?P<part>{PART})\b)?"
)
_ABOUT = r"(?: (?:umas|uns|so|apenas|mais|tipo|la|cerca de|mais ou menos))* $"
_AT = re.compile(r"\b(?:as|pelas|(?:partir|volta|antes|depois|perto|cerca|torno) das|(?:partir|volta) de)(?: umas)? $")
_ARRIVING = re.compile(
    rf"\b(?:cheg\w+|entr(?:o|ar|ada|amos|ando)"
    rf"|checkin|checkout|saio|saida|horario|ate|das|antes de):?{_ABOUT}"
)
_AN_HOUR_FOLLOWS = re.compile(r"\b(?:umas|horario (?:para|e)|horario:) $")
_STAYING = re.compile(
    r"\b(?:por|durante|fic(?:ar|o|amos|ando)|permanec\w+|so|apenas"
    rf"|(?:periodo|duracao|permanencia|estadia|pacote|tempo|diarias)(?: de| e|:)?"
    rf"|(?:[ao]|uma|d[ao]|pernoite) de){_ABOUT}"
)
_STAYING_AFTER = re.compile(r" de (?:duracao|permanencia|estadia|uso|suite|periodo)\b")
_FROM = re.compile(r"\b(?:das|de|entre) $")
_TO_A_TIME = re.compile(
    rf" (?:as|ate as|para as) \d| (?:ate|a|e|para) (?:meia|meio|\d\d?(?:[:h]| horas| da (?:{PART})))"
)
_DASH_TO_A_TIME = re.compile(r" ?- ?\d\d?[:h]")
_OR_A_TIME = re.compile(r" ou (?:as )?\d\d?(?:[:h]| horas| da | e meia)")
_TIME_THEN_LINK = re.compile(r"(?:\bdas #+ (?:a|ate)|# (?:ate|ou)|\bentre (?:as )?#+ e) $")
_LOOSE_PART = re.compile(rf" (?:a|de|na|pela) ({PART})\b")
_NOT_MINUTES_BEFORE = re.compile(rf"\b(?:das|de|opcao) $|{CHANGE}\w* $")
_ROUND_MINUTES = (10, 15, 20, 30, 40, 45, 50)


def read_clocks(sheet: Sheet) -> None:
    position = 0
    while match := _CLOCK.search(sheet.text, position):
        before = sheet.before(match.start())
        if match["shift"] and not _is_shift(match, before):
            match = _CLOCK.match(sheet.text, match.start(), match.end("shift")) or match
        elif match["spoken"] and BETWEEN.search(before):
            match = _CLOCK.match(sheet.text, match.start(), match.start("spoken") - len(" e ")) or match
        position = match.end()
        if clock := _clock(match, before, sheet.after(position)):
            sheet.add(clock)


def _is_shift(match: re.Match[str], before: str) -> bool:
    """Whether "10 pras 9" is ten to nine, and not a change from ten to nine."""
    if match["min"]:
        return True
    to_an_hour = match["way"] != "para" or match["hour"] in ("uma", *_NAMED)
    return int(match["shift"]) in range(5, 30, 5) and to_an_hour and not _NOT_MINUTES_BEFORE.search(before)


def _clock(match: re.Match[str], before: str, after: str) -> Clock | None:
    said = match["minute"] or (match["spoken"] or "0").removesuffix(" min")
    one_digit_typed = match["minute"] is not None and len(said) == 1
    part = match["part"] or match["half"] or match["late_half"]
    clock = Clock(
        *match.span(),
        hour=_NAMED.get(match["hour"]) or count_of(match["hour"]),
        minute=30 if said == "meia" else 99 if one_digit_typed else int(said),
        written=bool(match["minute"] or match["unit"] == "h" or match["hour"].startswith("0")),
        part="afternoon" if match["hour"] == "meiodia" else PARTS.get(part),
        shift=int(match["shift"] or 0) * (1 if (match["way"] or "").startswith("depois") else -1),
    )
    if part or match["shift"] or match["sharp"] or match["hour"] in _NAMED or _AT.search(before):
        return clock
    if match["unit"] or "h" in (match["mark"] or "") or match["mark"] == ":":
        nature = _nature(clock, match, before, after)
        return replace(clock, nature=nature) if nature else None
    return _unmarked(clock, match, before, after)


def _nature(clock: Clock, match: re.Match[str], before: str, after: str) -> Nature | None:
    in_range = _FROM.search(before) and re.match(r" (?:ate|a) (?:as )?\d", after)
    staying = _STAYING.search(before) and not in_range and clock.hour not in AFTER_NOON
    if staying or match["unit"] == "horinhas" or _STAYING_AFTER.match(after):
        return "length"
    if _ARRIVING.search(before) or match["hour"].startswith("0") or match["mark"] == ":":
        return "clock"
    if clock.hour == 24 and not clock.minute:
        return "clock" if match["unit"] == "h" and (before.endswith("@ ") or not before + after) else None
    if clock.hour in LENGTHS_OVER_A_DAY:
        return "length"
    return "either" if 1 <= clock.hour <= 12 else "clock"


def _unmarked(clock: Clock, match: re.Match[str], before: str, after: str) -> Clock | None:
    """Digits with no "h" or colon are a time only in the company of one."""
    if match["hour"] == "uma" and not match["spoken"]:
        return clock if re.search(r"(?:^|@ )a $", before) and not after.strip(".!?") else None
    if match["mark"] in ("", ",", ";") or clock.hour > 24:
        return None
    if match["mark"]:
        return clock if clock.minute in (0, *_ROUND_MINUTES) and not before.endswith("por ") else None
    if match["spoken"]:
        round_minutes = clock.minute in _ROUND_MINUTES and clock.minute != clock.hour + 1
        return clock if round_minutes or match["spoken"] == "meia" else None
    if _OR_A_TIME.match(after):
        return replace(clock, nature="either" if 1 <= clock.hour <= 12 else "clock")
    loose = _LOOSE_PART.match(after)
    in_its_part = loose and clock.hour in USUAL_HOURS[PARTS[loose[1]]]
    announced = _TIME_THEN_LINK.search(before) or _AN_HOUR_FOLLOWS.search(before)
    return clock if in_its_part or announced or _opens_range(before, after) else None


def _opens_range(before: str, after: str) -> bool:
    if before.endswith("das ") and re.match(r" (?:a|ate) \d", after):
        return True
    return bool((_FROM.search(before) and _TO_A_TIME.match(after)) or _DASH_TO_A_TIME.match(after))
