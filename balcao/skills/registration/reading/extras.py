"""The segment and its extra fields, found by the words that business.yml gives for them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping

from balcao.brazil.addresses import STREET_TYPE
from balcao.brazil.numbers import CARDINALS, read_cardinal
from balcao.brazil.text import fold
from balcao.skills.registration.config import Extra, Segment
from balcao.skills.registration.reading.sheet import Sheet
from balcao.skills.registration.reading.words import ANY_LABEL, FILLER, LINK, TALK

NO_SEGMENT = ""
LONGEST_ANSWER = 300
_SPELLED = "|".join(sorted(CARDINALS, key=len, reverse=True))
_IN_FIGURES = r"[0-9]{1,6}(?:[.,][0-9]{1,3})?(?: mil| a [0-9]{1,6})?(?![0-9])"
_AMOUNT = rf"(?<![\w.])(?<![0-9],)({_IN_FIGURES}|(?:{_SPELLED})(?: (?:e )?(?:{_SPELLED})){{0,5}}\b)"
_ABOUT = r"(?:(?:de|uns|umas|cerca de|em media|media de|mais ou menos|em torno de|aproximadamente|sao|tem) ){0,2}"
_BARE_AMOUNT = re.compile(rf"(?:(?:tenho|acho que) )?{_ABOUT}{_AMOUNT}(?: mais ou menos| em media)?")
_HANDLE = r"[a-z0-9_](?:[a-z0-9_.]{0,28}[a-z0-9_])?"
_PROFILE = rf"(?:(?<![\w.])@|(?:https?://)?(?:www\.)?instagram\.com/)({_HANDLE})(?:/?\?\S*|/)?"
_NEW_THOUGHT = r"quero|queria|preciso|gostaria|mas|e (?:tenho|estou|to|vi|ando)"
_LOOSE_END = re.compile(
    r"(?: (?:e|com|mas|na|no|de|da|do|o|a|meu|minha|em|tenho|ta|esta|to|estou|tem|que"
    r"|dando|deu|apareceu|aparecendo|muita|muito|uma?)){1,6}$"
)

Extras = Mapping[str, Extra]


def labels_of(key: str, extra: Extra) -> str:
    return _any_of([extra.label, key.replace("_", " "), *extra.words])


def segment_words(segments: Mapping[str, Segment], extras: Extras) -> str:
    """Those that say nothing but the segment."""
    useful = {word for extra in extras.values() for word in (*extra.words, *extra.examples)}
    return _any_of(word for segment in segments.values() for word in segment.words if word not in useful)


def segment_in(sheet: Sheet, segments: Mapping[str, Segment]) -> str | None:
    """NO_SEGMENT if the customer denies being in the one that they were taken for."""
    denied = None
    for key, segment in segments.items():
        for match in _matches(sheet, rf"(?<![\w@.])(?:{_any_of(segment.words)})(?![\w@]|\.\w)"):
            if sheet.after(match.end(), r"[^\n,.!]{0,60}\?") and not sheet.before(match.start(), r"sou (?:\w+ )?"):
                continue
            if sheet.before(match.start(), r"(?:nao|nem) (?:\w+ ){0,2}"):
                denied = NO_SEGMENT if key == sheet.draft.segment else denied
            elif not sheet.before(match.start(), rf"(?!fazenda|sitio){STREET_TYPE} (?:d[oa]s? )?"):
                return key
    return denied


def read_shaped_extras(sheet: Sheet, extras: Extras) -> None:
    for key, extra in extras.items():
        label = rf"(?:{labels_of(key, extra)})\b"
        amounts = [rf"\b{label} ?[:=] ?{_ABOUT}{_AMOUNT}", rf"{_AMOUNT} ?{label}", rf"\b{label}{LINK}{_ABOUT}{_AMOUNT}"]
        patterns = {"number": amounts, "instagram": [_PROFILE, rf"\b{label}{LINK}({_HANDLE})\b"], "text": []}
        if match := next((each for each in _matches(sheet, *patterns[extra.kind]) if each[1] not in TALK), None):
            sheet.reading.extras[key] = _amount(match[1]) if extra.kind == "number" else f"@{match[1]}"
            sheet.take(*match.span())


def read_labelled_extras(sheet: Sheet, extras: Extras) -> None:
    """Written as "label: value", the value may hold any word."""
    labels = "|".join([ANY_LABEL, *(labels_of(*each) for each in extras.items())])
    for key in _of_kind(extras, "text"):
        _take_text(sheet, key, rf"\b(?:{labels_of(key, extras[key])}) ?[:=] ?((?:(?!\b(?:{labels}) ?[:=])[^\n\x00])+)")


def read_worded_extras(sheet: Sheet, extras: Extras) -> None:
    """The value runs from its label, or from one of its examples, to where another field begins."""
    for key in _of_kind(extras, "text"):
        others = [other for other in _of_kind(extras, "text") if other not in (key, *sheet.reading.extras)]
        openers = [f"{labels_of(other, extras[other])}|{_any_of(extras[other].examples)}" for other in others]
        value = rf"(?:(?!\b(?:{'|'.join([ANY_LABEL, _NEW_THOUGHT, *openers])})\b)[^\n,!?\x00])"
        labelled = rf"\b(?:{labels_of(key, extras[key])})\b{LINK}(?:(?:de|com|que|sao|as?) )?({value}+)"
        _take_text(sheet, key, labelled, rf"\b((?:{_any_of(extras[key].examples)})\b{value}*)")


def read_bare_extras(sheet: Sheet, extras: Extras) -> None:
    """Answers with no label, when they fit the extras that were asked for one to one."""
    draft, reading = sheet.draft, sheet.reading
    settled = {*draft.extras, *reading.extras, *reading.refused}
    awaited = {key: extra for key, extra in extras.items() if key in draft.asked_extras and key not in settled}
    numbers, texts = _of_kind(awaited, "number"), _of_kind(awaited, "text")
    amounts = [match for span in sheet.clauses() if (match := _BARE_AMOUNT.fullmatch(sheet.open, *span))]
    for key, match in zip(numbers, amounts, strict=True) if len(numbers) == len(amounts) else ():
        reading.extras[key] = _amount(match[1])
        sheet.take(*match.span())
    for key in _of_kind(awaited, "instagram"):
        for span in sheet.clauses():
            if re.fullmatch(rf"(?=.*[a-z][_.][a-z]){_HANDLE}", sheet.open[slice(*span)]):
                reading.extras[key] = f"@{sheet.take(*span).lower()}"
    clauses = [span for span in sheet.clauses() if set(re.findall(r"[a-z]+", sheet.open[slice(*span)])) - TALK]
    may_be_the_amount = set(numbers) - set(reading.extras) and re.search("[0-9]", sheet.open)
    is_expected = (reading.extras or not (sheet.missing or reading.count)) and not may_be_the_amount
    if texts and len(texts) == len(clauses) and is_expected and not sheet.wants("name"):
        reading.is_a_guess = not reading.count
        reading.extras |= {key: sheet.take(*span)[:LONGEST_ANSWER] for key, span in zip(texts, clauses, strict=True)}


def _take_text(sheet: Sheet, key: str, *patterns: str) -> None:
    for match in _matches(sheet, *patterns):
        answer = _LOOSE_END.sub("", match[1].rstrip())
        is_denied = sheet.before(match.start(), r"(?:nao|sem|nenhum) (?:\w+ ){0,2}")
        if key not in sheet.reading.extras and set(answer.split()) - FILLER and not is_denied:
            sheet.reading.extras[key] = sheet.take(match.start(1), match.start(1) + len(answer))[:LONGEST_ANSWER]
            sheet.take(*match.span())


def _matches(sheet: Sheet, *patterns: str) -> Iterator[re.Match[str]]:
    return (match for pattern in patterns for match in sheet.find(re.compile(pattern)))


def _of_kind(extras: Extras, kind: str) -> list[str]:
    return [key for key, extra in extras.items() if extra.kind == kind]


def _any_of(words: Iterable[str]) -> str:
    return "|".join(re.escape(fold(word)) for word in sorted(filter(None, words), key=len, reverse=True)) or "(?!)"


def _amount(written: str) -> str:
    spelled = read_cardinal(written.split())
    return str(spelled.value) if spelled else written
