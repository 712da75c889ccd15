"""The street address: where it begins and ends, and which of two is meant."""

from __future__ import annotations

import re

from balcao.brazil import addresses
from balcao.brazil.addresses import ESTATE, NUMBER, STREET_TYPE, Address
from balcao.brazil.people import GIVEN_NAMES, SURNAMES, capitalised
from balcao.fields.sheet import TAKEN
from balcao.fields.words import LINK, TALK
from balcao.skills.registration.reading.countryside import read_rural_address
from balcao.skills.registration.reading.parts import add_complement, amend
from balcao.skills.registration.reading.sheet import Sheet
from balcao.skills.registration.reading.words import ANY_LABEL, LABELS, NOT_IN_PLACES

_LABEL = re.compile(rf"\b(?:(?:{LABELS['address']}){LINK}(?:n[ao] )?|(?:rua|avenida) ?: ?)(?=[a-z0-9])")
_START = re.compile(rf"(?<![\w'./@]){STREET_TYPE}(?: ?(?=[a-z0-9])|-(?=[0-9]))")
_NEXT_LABEL = re.compile(rf"[\n\x00?!]| e nao\b|\b(?!cidade|estado|end\b)(?:{ANY_LABEL})\b|\b(?:cidade|estado) ?:|$")
_ESTATE = re.compile(rf"\b(?:{ESTATE})\b")


def read_street(sheet: Sheet) -> None:
    for estate in sheet.find(_ESTATE) if _may_be_the_name(sheet) else ():
        if ending := _ending(sheet, estate.start(), is_labelled=False):
            sheet.estate = sheet.estate or capitalised(sheet.take(estate.start(), ending[0]))
    read_rural_address(sheet)
    if not sheet.reading.address:
        _read_urban_address(sheet)


def _read_urban_address(sheet: Sheet) -> None:
    starts = [(label.start(), label.end()) for label in sheet.find(_LABEL)]
    starts += [(match.start(), match.start()) for match in sheet.find(_START) if _opens_an_address(sheet, match)]
    spans = [(label, start, *ending) for label, start in starts if (ending := _ending(sheet, start, label < start))]
    estates = [span for span in spans if _ESTATE.match(sheet.open, span[0])]
    if not spans:
        return
    label, start, end, has_a_number = max(spans, key=lambda span: (span[3], span not in estates))
    sheet.reading.address, sheet.end_of_street = _take_address(sheet, start, end), end
    sheet.take(label, start)
    for _, start, end, _ in estates:
        if sheet.follows_the_street(start) and sheet.after(start, "chacara|granja|estancia") and has_a_number:
            amend(sheet, district=capitalised(sheet.take(start, end)))
        elif TAKEN not in sheet.open[start:end]:
            add_complement(sheet, start, end)


def read_bare_address(sheet: Sheet, may_be_a_number: bool) -> None:
    """When it is awaited: a number with nothing to announce it, or a street with no "rua"."""
    known = sheet.reading.address or sheet.draft.full_address
    has_a_street = known.street or sheet.draft.cep or "cep" in sheet.reading.values
    for start, end in sheet.clauses() if not known.street or known.lacks_number else ():
        number = re.fullmatch(rf"(?:(?:e|eh|o|no) ){{0,2}}({NUMBER})", sheet.open[start:end])
        if number and may_be_a_number and has_a_street and not known.number:
            amend(sheet, number=sheet.take(start + number.start(1), end))
            return
        match = addresses.numbered_street(sheet.open, start)
        words = set(re.findall(r"[a-z]+", match["street"])) if match and "\x00" not in match[0] else set()
        is_a_street = len(words) + sheet.reading.count > 1 and words and not words & NOT_IN_PLACES
        is_asked = sheet.after(end, r" ?\?")
        if match and is_a_street and not (known.street or is_asked or sheet.wants("name")):
            found = _take_address(sheet, start, addresses.end_of_complements(sheet.open, match.end()))
            sheet.reading.address = found.amended(complement=known.complement, district=known.district)
            return


def _opens_an_address(sheet: Sheet, match: re.Match[str]) -> bool:
    """Not the farm of "tenho uma fazenda de café", nor the initial of "Ana R. Lima"."""
    if sheet.before(match.start(), rf"(?:uma?|minha|meu|nossa|nosso|nao (?:e|eh)|{LABELS['name']}) ?:? "):
        return match[0].startswith("rua") and not sheet.is_turned_down(match.start())
    if sheet.is_turned_down(match.start()):
        return False
    previous = sheet.before(match.start(), r"([a-z]+)\.? ")
    if previous is None or previous[1] in TALK:
        return True
    has_a_number = addresses.numbered_street(sheet.open[: sheet.end_of_clause(match.start()) + 8], match.start())
    if match[0][:2] in ("r.", "r "):
        return previous[1] not in GIVEN_NAMES and has_a_number is not None
    rest = set(sheet.open[match.end() : sheet.end_of_clause(match.end())].split())
    return has_a_number is not None or not (previous[1] in GIVEN_NAMES and rest <= SURNAMES)


def _may_be_the_name(sheet: Sheet) -> bool:
    """A farm, once the address is known."""
    is_the_answer = not sheet.reading.count and sheet.draft.address is not None and "address" not in sheet.missing
    return sheet.wants("name") and not sheet.company and is_the_answer


def _ending(sheet: Sheet, start: int, is_labelled: bool) -> tuple[int, bool] | None:
    """Where the street, its number and its complements end, and whether there is a number."""
    stop = _NEXT_LABEL.search(sheet.open, start)
    line = sheet.open[: stop.start() if stop else None]
    match, has_a_type = addresses.numbered_street(line, start), _START.match(line, start) is not None
    words = re.findall(r"[a-z]+", match["street"] if match else line[start : sheet.end_of_clause(start)])
    talk = [word for word in words[has_a_type:] if word in NOT_IN_PLACES and (len(word) > 1 or not has_a_type)]
    if not words or len(talk) > (match is not None and has_a_type):
        return None
    if match is None and not (has_a_type or (is_labelled and len(words) > 1)):
        return None
    end = match.end() if match else min(len(line), sheet.end_of_clause(start))
    return addresses.end_of_complements(line, end), match is not None


def _take_address(sheet: Sheet, start: int, end: int) -> Address:
    """Capitals for the street only: "ap 3" stays as it is."""
    written = sheet.take(start, end)
    street = addresses.split_address(written).street
    return addresses.split_address(written.replace(street, addresses.with_capital_codes(capitalised(street)), 1))
