"""Lengths that cannot be clock times, and moments counted from now."""

from __future__ import annotations

import re
from datetime import timedelta, timezone

from balcao.brazil.when.mentions import Duration, Moment, Nights
from balcao.brazil.when.sheet import Sheet
from balcao.brazil.when.vocabulary import COUNT, count_of

_FROM_NOW = re.compile(
    r"\b(?:daqui(?: a| ha)?|dentro de|em)(?: uns| umas| mais ou menos| cerca de)? "
    rf"(?:(?P<half>meia (?:horas|horinhas|h))|(?P<minutes>\d{{1,3}}) (?:min|m)"
    rf"|(?P<hours>{COUNT})(?: ?(?:horas|horinhas|h)|(?=:\d\d))"
    r"(?:(?::| e |)(?P<extra>meia|\d\d)(?! ?h)(?: min)?)?)\b"
)
_FRACTION = re.compile(r"(?<![\d/])(?:(?<!e )meia|1/2|(?P<whole>\d)[.,]5) ?(?:horas|horinhas|h)\b")
_MINUTES = re.compile(r"\b(?P<minutes>\d{2,3}) min\b")
_NIGHTS = re.compile(
    r"\b(?:\d\d? dias,? (?:e )?)?(?P<count>\d{1,3}|uma(?= noite| diarias| semana))(?: unica| so)? "
    r"(?P<unit>noites|(?<=[1-5a] )(?<!\d\d )(?<!as \d )noite|diarias|pernoites|dias|(?<=1 )dia|semanas?)\b"
)
_ONE_DAY = re.compile(r"\b(?:por|ficar|fico|so|apenas) um dia\b")
SHORTEST_STAY_MINUTES = 30


def read_lengths(sheet: Sheet) -> None:
    for match in sheet.matches(_FROM_NOW):
        extra = match["minutes"] or match["extra"] or ("meia" if match["half"] else "0")
        wait = timedelta(hours=count_of(match["hours"] or "0"), minutes=30 if extra == "meia" else int(extra))
        at = (sheet.now.astimezone(timezone.utc) + wait).astimezone(sheet.now.tzinfo)
        sheet.add(Moment(*match.span(), at))
    for match in sheet.matches(_FRACTION):
        sheet.add(Duration(*match.span(), int(match["whole"] or 0) * 60 + 30))


def read_nights(sheet: Sheet) -> None:
    for match in sheet.matches(_NIGHTS):
        each = 7 if match["unit"].startswith("semana") else 1
        sheet.add(Nights(*match.span(), count_of(match["count"]) * each))
    for match in sheet.matches(_ONE_DAY):
        sheet.add(Nights(*match.span(), 1))


def read_minutes(sheet: Sheet) -> None:
    for match in sheet.matches(_MINUTES):
        if int(match["minutes"]) >= SHORTEST_STAY_MINUTES:
            sheet.add(Duration(*match.span(), int(match["minutes"])))
