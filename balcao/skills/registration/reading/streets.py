"""The street address: whole, or the number, complement or district that completes it."""

from __future__ import annotations

import re
from dataclasses import replace

from balcao.brazil import addresses
from balcao.brazil.addresses import COMPLEMENT, DISTRICT_WORD, NUMBER, NUMBER_WORD, STREET_TYPE, Address
from balcao.brazil.people import GIVEN_NAMES, PARTICLES, SURNAMES, capitalised
from balcao.skills.registration.reading.sheet import Sheet
from balcao.skills.registration.reading.words import ANY_LABEL, LABELS, LINK, TALK

_LABEL = re.compile(rf"\b(?:(?:{LABELS['address']}){LINK}(?:n[ao] )?|(?:rua|avenida) ?: ?)(?=[a-z0-9])")
_START = re.compile(rf"(?<![\w'./@]){STREET_TYPE} ?(?=[a-z0-9])")
_NEXT_LABEL = re.compile(rf"[\n\x00?!]|\b(?!cidade|estado|end\b)(?:{ANY_LABEL})\b|\b(?:cidade|estado) ?:|$")
_NUMBER = re.compile(
    rf"(?<![\w.])(?:{NUMBER_WORD}(?<!\bno)(?: da casa)?{LINK}(?:n[ao] )?({NUMBER})|(s/n|sem numero|nao tem numero))"
)
_COMPLEMENT = re.compile(
    rf"\b(?:compl(?:emento)?\b{LINK}([^\n,\x00]{{1,60}})|(?!casa\b(?! \w\b| [0-9])|frente){COMPLEMENT})"
)
_DISTRICT = re.compile(rf"\bbairro{LINK}((?:(?!\b(?:{ANY_LABEL})\b ?:)[a-z0-9' .]){{2,40}})")
_IN_PLACE_NAMES = {"sao", "nova", "novo", "boa", "bom", "nossa", "senhora", "dona", "brasil", "bairro", *PARTICLES}


def read_street(sheet: Sheet) -> int | None:
    """Gives where the address ended."""
    starts = [(label.start(), label.end()) for label in sheet.find(_LABEL)]
    starts += [(match.start(), match.start()) for match in sheet.find(_START) if _opens_an_address(sheet, match)]
    spans = [(label, start, *ending) for label, start in starts if (ending := _ending(sheet, start, label < start))]
    if not spans:
        return None
    label, start, end, _ = max(spans, key=lambda span: span[3])
    sheet.reading.address = addresses.split_address(_tidy(sheet.take(start, end)))
    sheet.take(label, start)
    return end


def _opens_an_address(sheet: Sheet, match: re.Match[str]) -> bool:
    """Not the farm of "tenho uma fazenda de café", nor the initial of "Ana R. Lima"."""
    if sheet.before(match.start(), rf"(?:uma?|minha|meu|nossa|nosso|nao (?:e|eh)|{LABELS['name']}) ?:? "):
        return False
    previous = sheet.before(match.start(), r"([a-z]+) ")
    is_an_initial = match[0][:2] in ("r.", "r ") and previous is not None and previous[1] in GIVEN_NAMES
    return not is_an_initial


def _ending(sheet: Sheet, start: int, is_labelled: bool) -> tuple[int, bool] | None:
    """Where the street, its number and its complements end, and whether there is a number."""
    stop = _NEXT_LABEL.search(sheet.open, start)
    line = sheet.open[: stop.start() if stop else None]
    match = addresses.numbered_street(line, start)
    words = re.findall(r"[a-z]+", match["street"] if match else line[start : sheet.end_of_clause(start)])
    has_a_type = _START.match(line, start) is not None
    talk = [word for word in words[has_a_type:] if word in TALK and word not in _IN_PLACE_NAMES and len(word) > 1]
    if not words or len(talk) > (match is not None and has_a_type):
        return None
    if match:
        return addresses.end_of_complements(line, match.end()), True
    if not (has_a_type or (is_labelled and len(words) > 1)):
        return None
    return addresses.end_of_complements(line, min(len(line), sheet.end_of_clause(start))), False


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


def read_district(sheet: Sheet, after: int | None) -> None:
    """What follows the number is the district only on some evidence, since a name may come there too."""
    for match in sheet.find(_DISTRICT):
        if end := _end_of_district(sheet, *match.span(1)):
            _amend(sheet, district=capitalised(sheet.take(match.start(1), end)))
            sheet.take(match.start(), end)
            return
    gap = sheet.after(after, r"[ ,\n/-]{1,4}(?=[a-z])") if after else None
    end = _end_of_district(sheet, gap.end(), sheet.end_of_clause(gap.end())) if gap else None
    if gap and end:
        is_before_the_city = any(0 <= start - end <= 3 for start in sheet.city_starts)
        is_on_its_line = "\n" not in gap[0] and not (sheet.wants("name") and " " in sheet.open[gap.end() : end])
        if (
            sheet.after(gap.end(), rf"(?:{DISTRICT_WORD})\b")
            or is_on_its_line
            or (is_before_the_city and not sheet.wants("name"))
        ):
            _amend(sheet, district=capitalised(sheet.take(gap.end(), end)))


def _end_of_district(sheet: Sheet, start: int, limit: int) -> int | None:
    end, previous = None, ""
    for word in list(re.compile(r"[a-z0-9']+").finditer(sheet.open, start, limit))[:5]:
        is_a_patron = re.fullmatch(rf"(?!centro)(?:{DISTRICT_WORD})|sao|sant[oa]|dom|dona|d[eoa]", previous)
        is_a_person = word[0] in GIVEN_NAMES and not is_a_patron and sheet.wants("name")
        if (
            is_a_person
            or (
                word[0] in TALK
                and word[0] not in _IN_PLACE_NAMES
                and sheet.text[word.start() : word.end()].lower() != "sé"
            )
            or word[0].isdigit()
        ):
            break
        end, previous = end if word[0] in PARTICLES else word.end(), word[0]
    return end


def read_bare_address(sheet: Sheet, may_be_a_number: bool) -> None:
    """When it is awaited: a number with nothing to announce it, or a street with no "rua"."""
    known = sheet.reading.address or sheet.draft.full_address
    if known.street and not known.lacks_number:
        return
    has_a_street = bool(known.street or sheet.draft.cep or "cep" in sheet.reading.values)
    for start, end in sheet.clauses():
        clause = sheet.open[start:end]
        match = addresses.numbered_street(sheet.open, start)
        words = set(re.findall(r"[a-z]+", match["street"])) - _IN_PLACE_NAMES if match else set()
        if (
            (number := re.fullmatch(rf"(?:(?:e|eh|o|no) ){{0,2}}({NUMBER})", clause))
            and may_be_a_number
            and has_a_street
            and not known.number
        ):
            _amend(sheet, number=sheet.take(start + number.start(1), end))
            return
        if (
            match
            and words
            and not words & TALK
            and not known.street
            and not sheet.wants("name")
            and (words & SURNAMES or words & GIVEN_NAMES or len(words) > 1 or sheet.reading.count)
        ):
            stop = addresses.end_of_complements(sheet.open, match.end())
            if "\x00" not in match[0]:
                found = addresses.split_address(_tidy(sheet.take(start, stop)))
                sheet.reading.address = found.amended(complement=known.complement, district=known.district)
                return


def _amend(sheet: Sheet, **parts: str) -> None:
    if parts:
        address = sheet.reading.address or Address(**sheet.draft.address or {})
        amended = address.amended(**parts)
        adds_a_district = list(parts) == ["district"] and address.written and not address.district
        sheet.reading.address = (
            replace(amended, written=f"{address}, {amended.district}") if adds_a_district else amended
        )


def _tidy(written: str) -> str:
    """Capitals for the street only: "ap 3" stays as it is."""
    street = addresses.split_address(written).street
    return written.replace(street, capitalised(street), 1)
