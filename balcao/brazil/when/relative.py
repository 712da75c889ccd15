"""Days counted from today: "amanhã", "daqui a 3 dias", "essa noite"."""

from __future__ import annotations

import re
from datetime import date, timedelta

from balcao.brazil.when.calendar import add_months
from balcao.brazil.when.drafts import Morrow
from balcao.brazil.when.mentions import Day
from balcao.brazil.when.sheet import Sheet
from balcao.brazil.when.vocabulary import COUNT, PART, count_of

DAWN_ENDS = 6

_OFFSETS = {"anteontem": -2, "ontem": -1, "hoje": 0, "amanha": 1}
_NAMED = re.compile(
    r"\b(?P<steps>(?:(?:depois|antes) (?:de |d )?){0,3})"
    r"(?P<name>anteontem|ontem|hoje|amanha|(?<!toda )(?<!durante )a manha(?! toda| inteira| d[eo] ))\b"
)
_LENGTH = rf"(?P<count>{COUNT}) (?P<unit>dias?|semanas?|mes|meses)\b"
_AHEAD = re.compile(rf"\b(?:daqui(?: a| ha)?|dentro de|em(?! um dia))(?: uns| umas)? {_LENGTH}")
_AGO = (re.compile(rf"\b(?:(?:ha|faz|a) )?{_LENGTH} atras\b"), re.compile(rf"\b(?:ha|faz) {_LENGTH}"))
_FROM_NAMED = re.compile(rf"\b{_LENGTH} (?P<way>depois|antes) de (?P<name>hoje|amanha)\b")
_THIS_PART = re.compile(rf"\b(?:d?essa(?= (?P<part>{PART})\b)|agora(?= (?:a|de|pela) (?:{PART})\b))")
_MORROW = re.compile(r"\b(?:dia seguinte|(?<=no )outro dia|proxima dia)\b")


def read_relative_days(sheet: Sheet) -> None:
    today = sheet.today
    for match in sheet.matches(_FROM_NAMED):
        origin = today + timedelta(days=_OFFSETS[match["name"]])
        sheet.add(_counted(match, origin, 1 if match["way"] == "depois" else -1))
    for pattern, direction in ((_AHEAD, 1), (_AGO[0], -1), (_AGO[1], -1)):
        for match in sheet.matches(pattern):
            sheet.add(_counted(match, today, direction))
    for match in sheet.matches(_NAMED):
        steps = match["steps"].count("depois") - match["steps"].count("antes")
        offset = _OFFSETS[match["name"].replace(" ", "")] + steps
        sheet.add(Day(*match.span(), (today + timedelta(days=offset),)))
    for match in sheet.matches(_MORROW):
        sheet.add(Morrow(*match.span(), (), "vague"))


def read_this_part(sheet: Sheet) -> None:
    """Reads "essa noite" as today, unless the message names the day."""
    if sheet.has(Day):
        return
    for match in sheet.matches(_THIS_PART):
        coming_dawn = match["part"] == "madrugada" and sheet.now.hour >= DAWN_ENDS
        sheet.add(Day(*match.span(), (sheet.today + timedelta(days=coming_dawn),)))


def _counted(match: re.Match[str], origin: date, direction: int) -> Day:
    count, unit = count_of(match["count"]) * direction, match["unit"]
    if unit.startswith("mes"):
        return Day(*match.span(), (add_months(origin, count),))
    return Day(*match.span(), (origin + timedelta(days=count * (7 if unit.startswith("semana") else 1)),))
