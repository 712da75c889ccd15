"""The segment and its extra fields, found by the words that business.yml gives for them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from balcao.brazil.addresses import STREET_TYPE
from balcao.brazil.numbers import CARDINALS, read_cardinal
from balcao.brazil.text import fold
from balcao.business.registration import Extra, Segment
from balcao.skills.registration.reading.sheet import Sheet
from balcao.skills.registration.reading.words import ANY_LABEL, FILLER, LINK, TALK

NO_SEGMENT = ""
LONGEST_ANSWER = 300
_SPELLED = "|".join(sorted(CARDINALS, key=len, reverse=True))
_AMOUNT = rf"(?<![\w.,])(?:[0-9]{{1,6}}(?:[.,][0-9]{{1,3}})?(?: mil| a [0-9]{{1,6}})?(?![0-9])|(?:{_SPELLED})(?: (?:e )?(?:{_SPELLED})){{0,5}}\b)"
_ABOUT = r"(?:(?:de|uns|umas|cerca de|em media|media de|mais ou menos|em torno de|aproximadamente|sao|tem) ){0,2}"
_HANDLE = r"[a-z0-9_](?:[a-z0-9_.]{0,28}[a-z0-9_])?"
_PROFILE = re.compile(rf"(?:(?<![\w.])@|(?:https?://)?(?:www\.)?instagram\.com/)({_HANDLE})(?:/?\?\S*|/)?")
_LOOSE_END = re.compile(r"(?: (?:e|com|mas|na|no|de|da|do|o|a|meu|minha|em|tenho|ta|esta|to|estou|tem|que))+$")


def any_of(words: Iterable[str]) -> str:
    return "|".join(re.escape(fold(word)) for word in sorted(filter(None, words), key=len, reverse=True)) or "(?!)"


def labels_of(key: str, extra: Extra) -> str:
    return any_of([extra.label, key.replace("_", " "), *extra.words])


def segment_in(sheet: Sheet, segments: Mapping[str, Segment]) -> str | None:
    """NO_SEGMENT if the customer denies being in the one that they were taken for."""
    denied = None
    for key, segment in segments.items():
        for match in sheet.find(re.compile(rf"(?<![\w@.])(?:{any_of(segment.words)})(?![\w@])")):
            if sheet.before(match.start(), r"(?:nao|nem) (?:\w+ ){0,2}"):
                denied = NO_SEGMENT if key == sheet.draft.segment else denied
            elif not sheet.before(match.start(), rf"{STREET_TYPE}(?<!fazenda)(?<!sitio) (?:d[oa]s? )?"):
                return key
    return denied


def read_shaped_extras(sheet: Sheet, extras: Mapping[str, Extra]) -> None:
    for key, extra in extras.items():
        label = rf"(?:{labels_of(key, extra)})\b"
        if extra.kind == "number":
            patterns = [
                rf"\b{label} ?[:=] ?{_ABOUT}({_AMOUNT})(?: ?{label})?",
                rf"({_AMOUNT}) ?{label}",
                rf"\b{label}{LINK}{_ABOUT}({_AMOUNT})",
            ]
        elif extra.kind == "instagram":
            patterns = [_PROFILE.pattern, rf"\b{label}{LINK}({_HANDLE})\b"]
        else:
            continue
        matches = (match for pattern in patterns for match in sheet.find(re.compile(pattern)))
        if match := next((each for each in matches if each[1] not in TALK), None):
            sheet.reading.extras[key] = _amount(match[1]) if extra.kind == "number" else f"@{match[1]}"
            sheet.take(*match.span())


def read_worded_extras(sheet: Sheet, extras: Mapping[str, Extra], only_fields: bool) -> None:
    """With `only_fields`, just those written as "label: value", which may hold any word."""
    texts = {key: extra for key, extra in extras.items() if extra.kind == "text"}
    openers = {key: f"{labels_of(key, extra)}|{any_of(extra.examples)}" for key, extra in texts.items()}
    for key, extra in texts.items():
        label = rf"\b(?:{labels_of(key, extra)})\b"
        others = "|".join([ANY_LABEL, *(opener for other, opener in openers.items() if other != key)])
        if only_fields:
            patterns = [rf"{label} ?[:=] ?((?:(?!\b(?:{others}) ?[:=])[^\n\x00])+)"]
        else:
            stops = "|".join(
                [
                    ANY_LABEL,
                    "quero|queria|preciso|gostaria",
                    *(
                        opener
                        for other, opener in openers.items()
                        if other != key and other not in sheet.reading.extras
                    ),
                ]
            )
            value = rf"(?:(?!\b(?:{stops})\b)[^\n,!?\x00])"
            patterns = [
                rf"{label}{LINK}(?:(?:de|com|que|sao|a|as) )?({value}+)",
                rf"\b((?:{any_of(extra.examples)})\b{value}*)",
            ]
        for match in (match for pattern in patterns for match in sheet.find(re.compile(pattern))):
            answer = _LOOSE_END.sub("", match[1].rstrip())
            is_denied = sheet.before(match.start(), r"(?:nao|sem|nenhum) (?:\w+ ){0,2}")
            if key not in sheet.reading.extras and set(answer.split()) - FILLER and not is_denied:
                sheet.reading.extras[key] = sheet.take(match.start(1), match.start(1) + len(answer))[:LONGEST_ANSWER]
                sheet.take(*match.span())


def read_bare_extras(sheet: Sheet, extras: Mapping[str, Extra]) -> None:
    """Answers with no label, when they fit the extras that were asked for one to one."""
    draft, reading = sheet.draft, sheet.reading
    awaited = [
        key
        for key in draft.missing_extras(extras)
        if key in draft.asked_extras and key not in {*reading.extras, *reading.refused}
    ]
    numbers = [key for key in awaited if extras[key].kind == "number"]
    amounts = [
        match
        for start, end in sheet.clauses()
        if (
            match := re.compile(rf"(?:[a-z]+ ){{0,3}}?({_AMOUNT})(?: mais ou menos| por \w+| em media)?").fullmatch(
                sheet.open, start, end
            )
        )
    ]
    if len(numbers) == len(amounts) and ("address" not in sheet.missing or reading.address or not draft.cep):
        for key, match in zip(numbers, amounts, strict=True):
            reading.extras[key] = _amount(match[1])
            sheet.take(*match.span())
    for key in (key for key in awaited if extras[key].kind == "instagram"):
        for start, end in sheet.clauses():
            if re.fullmatch(_HANDLE, handle := sheet.open[start:end]) and re.search(r"[a-z][_.][a-z]", handle):
                reading.extras[key] = f"@{sheet.take(start, end).lower()}"
    texts = [key for key in awaited if extras[key].kind == "text"]
    clauses = [span for span in sheet.clauses() if set(re.findall(r"[a-z]+", sheet.open[slice(*span)])) - TALK]
    if (
        len(texts) == len(clauses)
        and not sheet.wants("name")
        and (reading.extras or not (sheet.missing or reading.count))
    ):
        reading.extras |= {key: sheet.take(*span)[:LONGEST_ANSWER] for key, span in zip(texts, clauses, strict=True)}
        reading.is_a_guess = bool(texts) and reading.count == len(texts)


def _amount(written: str) -> str:
    spelled = read_cardinal(written.split())
    return str(spelled.value) if spelled else written
