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
    labels_of,
    matches_of,
    of_kind,
)
from balcao.fields.words import TALK
from balcao.skills.registration.config import Segment
from balcao.skills.registration.reading.sheet import Sheet

NO_SEGMENT = ""
_A_COUNT_OF = re.compile(r"(?:numero|quantidade) de ")
_KIND_AFTER_A_COUNT = r"[0-9] (?:d[aeo]s? )?([a-z]+)"
_SO_MANY = r"[0-9]{1,3} (?:d[aeo]s? )?[a-z]{3,}(?: [a-z]{3,})?"
_BY_KIND = re.compile(
    rf"(?:(?P<wish>quero|queria|vou (?:fazer|querer|mandar)|preciso de) |(?:sao|serao|ja (?:falei|disse)) )?"
    rf"(?P<list>{_SO_MANY}(?: (?:e|mais) {_SO_MANY}){{0,5}})"
)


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


def read_counts_by_kind(sheet: Sheet, extras: Fields) -> None:
    """ "3 foliar e 2 de nematoide" are five of what the owner counts, and what the customer came for."""
    keys = [key for key in of_kind(extras, "number") if _A_COUNT_OF.match(fold(extras[key].label))]
    if len(keys) != 1 or keys[0] in sheet.reading.extras:
        return
    for start, end in sheet.clauses():
        said = _BY_KIND.fullmatch(sheet.open, start, end)
        counts = re.findall("[0-9]+", said["list"]) if said else []
        is_one_by_its_label = said and len(counts) == 1 and re.search(labels_of(keys[0], extras[keys[0]]), said[0])
        if (
            said
            and (said["wish"] or counts[1:])
            and not is_one_by_its_label
            and TALK.isdisjoint(re.findall(_KIND_AFTER_A_COUNT, said["list"]))
        ):
            sheet.reading.extras[keys[0]] = str(sum(map(int, counts)))
            sheet.reading.need = sheet.take(*said.span("list"))
            sheet.take(start, end)
            return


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
