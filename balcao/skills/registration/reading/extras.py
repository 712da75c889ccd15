"""The segment, and the extra fields that are answered with no label."""

from __future__ import annotations

import re
from collections.abc import Mapping

from balcao.brazil.addresses import STREET_TYPE
from balcao.brazil.text import fold
from balcao.fields.config import NO, YES
from balcao.fields.kinds import (
    BARE_AMOUNT,
    HANDLE,
    IN_A_QUESTION,
    NEW_AMOUNT,
    Fields,
    amount,
    any_of,
    matches_of,
    of_kind,
)
from balcao.fields.words import TALK
from balcao.skills.registration.config import Segment
from balcao.skills.registration.reading.sheet import Sheet

NO_SEGMENT = ""


def segment_words(segments: Mapping[str, Segment], extras: Fields) -> str:
    """Those that say nothing but the segment."""
    useful = {word for extra in extras.values() for word in (*extra.words, *extra.examples)}
    return any_of(word for segment in segments.values() for word in segment.words if word not in useful)


def segment_in(sheet: Sheet, segments: Mapping[str, Segment]) -> str | None:
    """NO_SEGMENT if the customer denies being in the one that they were taken for."""
    denied = None
    for key, segment in segments.items():
        for match in matches_of(sheet, rf"(?<![\w@.])(?:{any_of(segment.words)})(?![\w@]|\.\w)"):
            if sheet.after(match.end(), IN_A_QUESTION) and not sheet.before(match.start(), r"sou (?:\w+ )?"):
                continue
            if sheet.before(match.start(), r"(?:nao|nem) (?:\w+ ){0,2}"):
                denied = NO_SEGMENT if key == sheet.draft.segment else denied
            elif not sheet.before(match.start(), rf"(?!fazenda|sitio){STREET_TYPE} (?:d[oa]s? )?"):
                return key
    return denied


def read_bare_extras(sheet: Sheet, extras: Fields) -> None:
    """Answers with no label, when they fit the extras that were asked for one to one."""
    draft, reading = sheet.draft, sheet.reading
    settled = {*draft.extras, *reading.extras, *reading.refused}
    awaited = {key: extra for key, extra in extras.items() if key in draft.asked_extras and key not in settled}
    numbers, texts = of_kind(awaited, "number"), of_kind(awaited, "text")
    is_corrected = not (numbers or draft.address or reading.count)  # with an address, it may be the house's number
    numbers, shape = (of_kind(extras, "number"), NEW_AMOUNT) if is_corrected else (numbers, BARE_AMOUNT)
    amounts = [match for span in sheet.clauses() if (match := shape.fullmatch(sheet.open, *span))]
    for key, match in zip(numbers, amounts, strict=True) if len(numbers) == len(amounts) else ():
        reading.extras[key] = amount(match[1])
        sheet.take(*match.span())
    yes_or_no = of_kind(awaited, "yes_no")
    said = [span for span in sheet.clauses() if span[0] and sheet.open[slice(*span)] in ("sim", "nao")]
    for key, span in zip(yes_or_no, said, strict=True) if reading.count and len(yes_or_no) == len(said) else ():
        reading.extras[key] = YES if fold(sheet.take(*span)) == "sim" else NO
    for key in of_kind(awaited, "instagram"):
        for span in sheet.clauses():
            if re.fullmatch(rf"(?=.*[a-z][_.][a-z]){HANDLE}", sheet.open[slice(*span)]):
                reading.extras[key] = f"@{sheet.take(*span).lower()}"
    clauses = [span for span in sheet.clauses() if set(re.findall(r"[a-z]+", sheet.open[slice(*span)])) - TALK]
    may_be_the_amount = not is_corrected and set(numbers) - set(reading.extras) and re.search("[0-9]", sheet.open)
    is_expected = (reading.extras or not (sheet.missing or reading.count)) and not may_be_the_amount
    if texts and len(texts) == len(clauses) and is_expected and not sheet.wants("name"):
        reading.is_a_guess = not reading.count
        reading.extras |= {
            key: sheet.take(*span)[: sheet.longest_text] for key, span in zip(texts, clauses, strict=True)
        }
