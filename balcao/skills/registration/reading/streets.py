"""The street address: whole, or the number, complement or district that completes it."""

from __future__ import annotations

import re
from dataclasses import replace

from balcao.brazil import addresses
from balcao.brazil.addresses import COMPLEMENT, DISTRICT_WORD, NUMBER, NUMBER_WORD, STREET_TYPE, Address
from balcao.brazil.people import COMPANY_WORDS, GIVEN_NAMES, PARTICLES, capitalised
from balcao.skills.registration.reading.sheet import Sheet
from balcao.skills.registration.reading.words import ANY_LABEL, LABELS, LINK, TALK

_LABEL = re.compile(rf"\b(?:(?:{LABELS['address']}){LINK}(?:n[ao] )?|(?:rua|avenida) ?: ?)(?=[a-z0-9])")
_START = re.compile(rf"(?<![\w'./@]){STREET_TYPE} ?(?=[a-z0-9])")
_NEXT_LABEL = re.compile(rf"[\n\x00?!]|\b(?!cidade|estado|end\b)(?:{ANY_LABEL})\b|\b(?:cidade|estado) ?:|$")
_NUMBER = re.compile(
    rf"(?<![\w.])(?:{NUMBER_WORD}(?<!\bno)(?: da casa)?{LINK}({NUMBER})|s/n|sem numero|nao tem numero)"
)
_COMPLEMENT = re.compile(
    rf"\b(?:compl(?:emento)?\b{LINK}(?![ :]|nao|nenhum|sem)([^\n,\x00]{{1,60}})"
    rf"|(?!casa\b(?! \w\b| [0-9])|frente){COMPLEMENT})"
)
_DISTRICT = re.compile(rf"\bbairro{LINK}([a-z0-9' .]{{2,40}})")
_BEFORE_A_PATRON = re.compile(rf"(?!centro)(?:{DISTRICT_WORD})|sao|sant[oa]|dom|dona|d[eoa]")
_NOT_IN_PLACES = TALK - {"sao", "nova", "novo", "boa", "bom", "nossa", "senhora", "dona", "brasil", "se", *PARTICLES}


def read_street(sheet: Sheet) -> None:
    starts = [(label.start(), label.end()) for label in sheet.find(_LABEL)]
    starts += [(match.start(), match.start()) for match in sheet.find(_START) if _opens_an_address(sheet, match)]
    spans = [(label, start, *ending) for label, start in starts if (ending := _ending(sheet, start, label < start))]
    if spans:
        label, start, sheet.end_of_street, _ = max(spans, key=lambda span: span[3])
        sheet.reading.address = _take_address(sheet, start, sheet.end_of_street)
        sheet.take(label, start)


def read_parts(sheet: Sheet) -> None:
    parts = {}
    for match in sheet.find(_NUMBER):
        parts["number"] = sheet.take(*match.span(1)) if match[1] else "s/n"
        sheet.take(*match.span())
    for match in sheet.find(_COMPLEMENT) if parts or sheet.draft.has_data or sheet.reading.count else ():
        end = addresses.end_of_complements(sheet.open, match.end())
        parts["complement"] = sheet.take(match.start(1) if match[1] else match.start(), end)
        sheet.take(*match.span())
    _amend(sheet, **parts)


def read_district(sheet: Sheet) -> None:
    """What follows the number is the district only on some evidence, since a name may come there too."""
    for match in sheet.find(_DISTRICT):
        if end := _end_of_district(sheet, *match.span(1)):
            _amend(sheet, district=capitalised(sheet.take(match.start(1), end)))
            sheet.take(match.start(), end)
            return
    gap = sheet.after(sheet.end_of_street, r"[ ,\n/-]{1,4}(?=[a-z])") if sheet.end_of_street else None
    if gap is None or not (end := _end_of_district(sheet, gap.end(), limit := sheet.end_of_clause(gap.end()))):
        return
    words, is_on_its_line = sheet.open[gap.end() : limit].split(), "\n" not in gap[0]
    may_be_a_name = sheet.wants("name") and len(words) > 1
    if sheet.precedes_the_city(end):
        is_one = not may_be_a_name or (is_on_its_line and len(words) < 3)
    else:
        is_one = is_on_its_line and not may_be_a_name
    if (is_one or re.fullmatch(DISTRICT_WORD, words[0])) and not COMPANY_WORDS & set(words):
        _amend(sheet, district=capitalised(sheet.take(gap.end(), end)))


def read_bare_address(sheet: Sheet, may_be_a_number: bool) -> None:
    """When it is awaited: a number with nothing to announce it, or a street with no "rua"."""
    known = sheet.reading.address or sheet.draft.full_address
    has_a_street = known.street or sheet.draft.cep or "cep" in sheet.reading.values
    for start, end in sheet.clauses() if not known.street or known.lacks_number else ():
        number = re.fullmatch(rf"(?:(?:e|eh|o|no) ){{0,2}}({NUMBER})", sheet.open[start:end])
        if number and may_be_a_number and has_a_street and not known.number:
            _amend(sheet, number=sheet.take(start + number.start(1), end))
            return
        match = addresses.numbered_street(sheet.open, start)
        words = set(re.findall(r"[a-z]+", match["street"])) if match and "\x00" not in match[0] else set()
        is_a_street = len(words) + sheet.reading.count > 1 and words and not words & _NOT_IN_PLACES
        if match and is_a_street and not known.street and not sheet.wants("name"):
            found = _take_address(sheet, start, addresses.end_of_complements(sheet.open, match.end()))
            sheet.reading.address = found.amended(complement=known.complement, district=known.district)
            return


def _opens_an_address(sheet: Sheet, match: re.Match[str]) -> bool:
    """Not the farm of "tenho uma fazenda de café", nor the initial of "Ana R. Lima"."""
    if sheet.before(match.start(), rf"(?:uma?|minha|meu|nossa|nosso|nao (?:e|eh)|{LABELS['name']}) ?:? "):
        return match[0].startswith("rua") and not sheet.is_turned_down(match.start())
    previous = sheet.before(match.start(), r"([a-z]+) ")
    return not (match[0][:2] in ("r.", "r ") and previous is not None and previous[1] in GIVEN_NAMES)


def _ending(sheet: Sheet, start: int, is_labelled: bool) -> tuple[int, bool] | None:
    """Where the street, its number and its complements end, and whether there is a number."""
    stop = _NEXT_LABEL.search(sheet.open, start)
    line = sheet.open[: stop.start() if stop else None]
    match, has_a_type = addresses.numbered_street(line, start), _START.match(line, start) is not None
    words = re.findall(r"[a-z]+", match["street"] if match else line[start : sheet.end_of_clause(start)])
    talk = [word for word in words[has_a_type:] if word in _NOT_IN_PLACES and (len(word) > 1 or not has_a_type)]
    if not words or len(talk) > (match is not None and has_a_type):
        return None
    if match is None and not (has_a_type or (is_labelled and len(words) > 1)):
        return None
    end = match.end() if match else min(len(line), sheet.end_of_clause(start))
    return addresses.end_of_complements(line, end), match is not None


def _end_of_district(sheet: Sheet, start: int, limit: int) -> int | None:
    end, previous = None, ""
    for word in list(re.compile(r"[a-z0-9']+").finditer(sheet.open, start, limit))[:5]:
        is_a_person = word[0] in GIVEN_NAMES and not _BEFORE_A_PATRON.fullmatch(previous) and sheet.wants("name")
        if is_a_person or word[0] in _NOT_IN_PLACES or word[0].isdigit():
            break
        end, previous = end if word[0] in PARTICLES else word.end(), word[0]
    return end


def _amend(sheet: Sheet, **parts: str) -> None:
    if parts:
        address = sheet.reading.address or Address(**sheet.draft.address or {})
        amended = address.amended(**parts)
        if list(parts) == ["district"] and address.written and not address.district:
            amended = replace(amended, written=f"{address}, {amended.district}")
        sheet.reading.address = amended


def _take_address(sheet: Sheet, start: int, end: int) -> Address:
    """Capitals for the street only: "ap 3" stays as it is."""
    written = sheet.take(start, end)
    street = addresses.split_address(written).street
    return addresses.split_address(written.replace(street, capitalised(street), 1))
