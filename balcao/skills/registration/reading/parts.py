"""What completes an address: its number, complement, district or a landmark."""

from __future__ import annotations

import re
from dataclasses import replace

from balcao.brazil import addresses
from balcao.brazil.addresses import COMPLEMENT, DISTRICT_WORD, NUMBER, NUMBER_WORD, Address
from balcao.brazil.people import COMPANY_WORDS, GIVEN_NAMES, PARTICLES, capitalised
from balcao.fields.words import LINK
from balcao.skills.registration.reading.sheet import Sheet
from balcao.skills.registration.reading.words import NOT_IN_PLACES

_NUMBER = re.compile(
    rf"(?<![\w.])(?:{NUMBER_WORD}(?<!\bno)(?: da casa)?{LINK}({NUMBER})|s/n|sem numero|nao tem numero)"
)
_COMPLEMENT = re.compile(
    rf"\b(?:compl(?:emento)?\b{LINK}(?![ :]|nao|nenhum|sem)([^\n,\x00]{{1,60}})"
    rf"|(?!casa\b(?! \w\b| [0-9])|frente|interior){COMPLEMENT})"
)
_BLOCK = re.compile(r"(?i)\b(?:bloco|bl|torre|conjunto|quadra|qd)\b\.? ?\w+")
_DOOR = re.compile(r"(?i)(?:ap\w*|casa|sala|lote)\.? ?\w+")
_DISTRICT = re.compile(rf"\bbairro{LINK}([a-z0-9' .]{{2,40}})")
_LANDMARK = re.compile(
    r"\b(?:(?:ponto de )?(?:referencia|ref) ?:|(?:perto|proximo|prox\.?|ao lado|do lado|em frente|atras)"
    r" (?:d[aeo]s?|aos?|as?)\b|esquina com)[^\n,!?\x00]{2,60}"
)
_BEFORE_A_PATRON = re.compile(rf"(?!centro)(?:{DISTRICT_WORD})|sao|sant[oa]|dom|dona|d[eoa]")


def read_landmark(sheet: Sheet) -> None:
    for match in sheet.find(_LANDMARK) if sheet.reading.address else ():
        add_complement(sheet, *match.span())


def read_parts(sheet: Sheet) -> None:
    parts = {}
    for match in sheet.find(_NUMBER):
        parts["number"] = sheet.take(*match.span(1)) if match[1] else "s/n"
        sheet.take(*match.span())
    for match in sheet.find(_COMPLEMENT) if parts or sheet.draft.has_data or sheet.reading.count else ():
        end = addresses.end_of_complements(sheet.open, match.end())
        written = sheet.take(match.start(1) if match[1] else match.start(), end)
        parts["complement"] = _within_the_block(sheet, re.sub(r"(?<!loco) (?:é|eh?)(?: o)?(?= [0-9])", "", written))
        sheet.take(*match.span())
    amend(sheet, **parts)


def read_district(sheet: Sheet) -> None:
    """What follows the number is the district only on some evidence, since a name may come there too."""
    if sheet.region:
        amend(sheet, district=sheet.region)
    for match in sheet.find(_DISTRICT):
        if end := _end_of_district(sheet, *match.span(1)):
            amend(sheet, district=capitalised(sheet.take(match.start(1), end)))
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
        amend(sheet, district=capitalised(sheet.take(gap.end(), end)))


def add_complement(sheet: Sheet, start: int, end: int) -> None:
    address, more = sheet.reading.address or Address(), sheet.take(start, end)
    complement = ", ".join(filter(None, (address.complement, more)))
    sheet.reading.address = replace(address, complement=complement, written=f"{address}, {more}")
    sheet.end_of_street = max(sheet.end_of_street, end) if sheet.follows_the_street(start) else sheet.end_of_street


def _within_the_block(sheet: Sheet, complement: str) -> str:
    """A new flat or house number keeps the block that was given before."""
    before = "" if sheet.reading.address else sheet.draft.full_address.complement
    block = _BLOCK.search(before)
    return f"{block[0]} {complement}" if block and _DOOR.fullmatch(complement) else complement


def _end_of_district(sheet: Sheet, start: int, limit: int) -> int | None:
    end, previous = None, ""
    for word in list(re.compile(r"[a-z0-9']+").finditer(sheet.open, start, limit))[:5]:
        is_a_person = word[0] in GIVEN_NAMES and not _BEFORE_A_PATRON.fullmatch(previous) and sheet.wants("name")
        if is_a_person or word[0] in NOT_IN_PLACES or word[0].isdigit():
            break
        end, previous = end if word[0] in PARTICLES else word.end(), word[0]
    return end


def amend(sheet: Sheet, **parts: str) -> None:
    if parts:
        address = sheet.reading.address or Address(**sheet.draft.address or {})
        amended = address.amended(**parts)
        if list(parts) == ["district"] and address.written and not address.district:
            amended = replace(amended, written=f"{address}, {amended.district}")
        sheet.reading.address = amended
