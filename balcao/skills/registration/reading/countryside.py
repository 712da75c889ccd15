"""Where a rural address begins and ends in a message."""

from __future__ import annotations

import re

from balcao.brazil.addresses import URBAN
from balcao.brazil.cities import states_with
from balcao.brazil.people import GIVEN_NAMES, PARTICLES
from balcao.brazil.rural_addresses import COUNTRYSIDE, DIRECTIONS, KILOMETRE, PLACE, ROAD, rural_address
from balcao.fields.sheet import TAKEN
from balcao.fields.words import LINK
from balcao.skills.registration.reading.sheet import Sheet
from balcao.skills.registration.reading.words import ANY_LABEL, LABELS, NOT_IN_PLACES

_START = re.compile(rf"(?<![\w'./@])(?:{KILOMETRE} (?:d[ao] )?)?(?:{ROAD}|{PLACE})\.?[ -]?(?:d[aeo]s? )?(\w+)")
_IN_TOWN = re.compile(rf"(?<![\w'./@])(?:(?:{URBAN})\.?|r\.) \w")
_SURELY_RURAL = re.compile(
    rf"\b(?:{COUNTRYSIDE}|km|[0-9]+ ?(?:km|m|metros)\b|s/ ?n|sem numero|fazenda|faz\.|sitio|assentamento|povoado|gleba)"
)
_GOES_ON = re.compile(
    rf"(?:(?:fica|e) )?(?:n[ao] )?(?:{ROAD}|{PLACE}|{KILOMETRE}|{COUNTRYSIDE}|bairro |s/ ?n|sn$|sem numero)"
    rf"|.*\b{DIRECTIONS}|(?:(?:numero|n[o°]?)\.? ?)?[0-9]{{1,5}}$"
)
_STOP = re.compile(
    rf"[{TAKEN}?!]|\b(?!cidade|estado|end\b)(?:{ANY_LABEL})\b|\b(?:cidade|estado|municipio)\b"
    r"|\b(?:e )?(?:tenho|planto|crio|sou|quero|queria|preciso|me chamo|meu|minha)\b"
    r"|[0-9.,]+ ?(?:ha|hectares?|alq\w*)\b|$"
)
_CLAUSE = re.compile(r"(?:[^\n, ]|,(?<=[0-9],)(?=[0-9])| (?![-/] ))+")
_GAP = re.compile(r"[ ,\n/-]*")
_LOOSE_END = re.compile(r"(?:[ ,\n/.-]|\b(?:d[aeo]|n[ao]|em|e|com)\b)*$")
_AFTER_A_FIGURE = re.compile(rf".*(?:[0-9]|{COUNTRYSIDE}) (?:(?:de|em) )?")


def read_rural_address(sheet: Sheet) -> None:
    """With a street in town, a farm is its district or its complement, which that reader knows."""
    starts = (match.start() for match in sheet.find(_START) if _names_a_place(sheet, match))
    if (start := next(starts, None)) is None or _IN_TOWN.search(sheet.open):
        return
    end = _end(sheet, start)
    is_awaited = sheet.missing == ["address"] and sheet.opens_clause(start)
    if not (_SURELY_RURAL.search(sheet.open, start, end) or (is_awaited and re.match(PLACE, sheet.open[start:]))):
        return
    label = sheet.before(start, rf"(?:{LABELS['address']}){LINK}(?:n[ao] )?")
    sheet.reading.address, sheet.end_of_street = rural_address(sheet.text[start:end]), end
    sheet.take(label.start() if label else start, end)


def _names_a_place(sheet: Sheet, match: re.Match[str]) -> bool:
    """Not the farm of "tenho uma fazenda de café", nor that of "sítio do meu pai"."""
    is_any = sheet.before(match.start(), r"(?:uma?|minha|meu|nossa|nosso) ")
    return not (is_any or match[1] in NOT_IN_PLACES or match[1] in PARTICLES or sheet.is_turned_down(match.start()))


def _end(sheet: Sheet, start: int) -> int:
    stop = _STOP.search(sheet.open, start)
    line, end = sheet.open[: stop.start() if stop else None], start
    while (gap := _GAP.match(line, end)) and (clause := _CLAUSE.match(line, gap.end())):
        if end > start and not _GOES_ON.match(clause[0]):
            break
        end = clause.end()
    figure = _AFTER_A_FIGURE.match(line[:end], max(start, line.rfind("\n", 0, end) + 1))
    tail = line[figure.end() : end] if figure else ""
    if figure and tail and (states_with(tail) or tail.split()[0] in GIVEN_NAMES):  # a run-on city or name
        end = figure.end()
    loose = _LOOSE_END.search(line[:end], start)
    return loose.start() if loose else end
