"""The segment and the extra fields, found by the words that business.yml gives for them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import date

from balcao.brazil.addresses import STREET_TYPE
from balcao.brazil.numbers import CARDINALS, read_cardinal
from balcao.brazil.people import GIVEN_NAMES, SURNAMES
from balcao.brazil.text import fold
from balcao.skills.registration.config import NO, YES, Extra, Segment
from balcao.skills.registration.reading.sheet import Sheet
from balcao.skills.registration.reading.words import ANY_LABEL, FILLER, LINK, TALK

NO_SEGMENT = ""
LONGEST_ANSWER = 300
_SPELLED = "|".join(sorted(CARDINALS, key=len, reverse=True))
_IN_FIGURES = r"[0-9]{1,6}(?:[.,][0-9]{1,3})?(?: mil| a [0-9]{1,6})?(?![0-9])"
_AMOUNT = rf"(?<![\w.])(?<![0-9],)({_IN_FIGURES}|(?:{_SPELLED})(?: (?:e )?(?:{_SPELLED})){{0,5}}\b)"
_ABOUT = r"(?:(?:de|uns|umas|cerca de|em media|media de|mais ou menos|em torno de|aproximadamente|sao|tem) ){0,2}"
_BARE_AMOUNT = re.compile(rf"(?:(?:tenho|acho que) )?{_ABOUT}{_AMOUNT}(?: mais ou menos| em media)?")
_NEW_AMOUNT = re.compile(rf"(?:na (?:verdade|vdd)|(?:mud|troc)\w+ (?:pra|para)|sao|serao) {_ABOUT}{_AMOUNT}")
_HANDLE = r"[a-z0-9_](?:[a-z0-9_.]{0,28}[a-z0-9_])?"
_PROFILE = rf"(?:(?<![\w.])@|(?:https?://)?(?:www\.)?instagram\.com/)({_HANDLE})(?:/?\?\S*|/)?"
_NEW_THOUGHT = r"quero|queria|preciso|gostaria|mas|e (?:tenho|estou|to|vi|ando)"
_LOOSE_END = re.compile(
    r"(?: (?:e|com|mas|na|no|de|da|do|o|a|meu|minha|em|tenho|ta|esta|to|estou|tem|que"
    r"|dando|deu|apareceu|aparecendo|muita|muito|uma?)){1,6}$"
)
_IN_A_QUESTION = r"[^\n,.!]{0,60}\?"
_WITH = r"com|quero|queria|preciso|precisamos|vou (?:querer|precisar)|tenho|temos|sou"
_SOME = r"(?: (?:de|d[oa]|[oa]|uma?))? "

Extras = Mapping[str, Extra]


def labels_of(key: str, extra: Extra) -> str:
    return any_of([extra.label, key.replace("_", " "), key.removesuffix("s"), *extra.words])


def segment_words(segments: Mapping[str, Segment], extras: Extras) -> str:
    """Those that say nothing but the segment."""
    useful = {word for extra in extras.values() for word in (*extra.words, *extra.examples)}
    return any_of(word for segment in segments.values() for word in segment.words if word not in useful)


def segment_in(sheet: Sheet, segments: Mapping[str, Segment]) -> str | None:
    """NO_SEGMENT if the customer denies being in the one that they were taken for."""
    denied = None
    for key, segment in segments.items():
        for match in _matches(sheet, rf"(?<![\w@.])(?:{any_of(segment.words)})(?![\w@]|\.\w)"):
            if sheet.after(match.end(), _IN_A_QUESTION) and not sheet.before(match.start(), r"sou (?:\w+ )?"):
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
        patterns = {"number": amounts, "instagram": [_PROFILE, rf"\b{label}{LINK}({_HANDLE})\b"]}
        matches = _matches(sheet, *patterns.get(extra.kind, []))
        if match := next((each for each in matches if each[1] not in TALK), None):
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
        openers = [f"{labels_of(other, extras[other])}|{any_of(extras[other].examples)}" for other in others]
        value = rf"(?:(?!\b(?:{'|'.join([ANY_LABEL, _NEW_THOUGHT, *openers])})\b)[^\n,!?\x00])"
        labelled = rf"\b(?:{labels_of(key, extras[key])})\b{LINK}(?:(?:de|com|que|sao|as?) )?({value}+)"
        _take_text(sheet, key, labelled, rf"\b((?:{any_of(extras[key].examples)})\b{value}*)")


def read_days(sheet: Sheet, extras: Extras, days: Mapping[str, date]) -> None:
    """Without its label, a day is for the only field that was asked for and could take it."""
    keys = _of_kind(extras, "day")
    asked = [key for key in keys if key in sheet.draft.asked_extras]
    asked = [key for key in asked if key not in sheet.draft.extras] or asked
    for match in _matches(sheet, rf"(?<![\w@.])(?:{any_of(days)})(?![\w@])") if keys else ():
        owners = [key for key in keys if _follows_its_label(sheet, match, key, extras[key])]
        if not owners and len(asked) == len(days) == 1 and _is_an_answer(sheet, match, asked[0]):
            owners = asked
        if owners and not _is_no_answer(sheet, match):
            sheet.reading.extras[owners[0]] = f"{days[match[0]]:%d/%m/%Y}"
            sheet.take(*match.span())


def read_choices(sheet: Sheet, extras: Extras) -> None:
    """An option is named whole, or by a word that no other has. Of two, neither is taken."""
    for key in _of_kind(extras, "choice"):
        options = {option: set(re.findall(r"\w+", fold(option))) for option in extras[key].options}
        found: dict[str, list[re.Match[str]]] = {}
        for option, words in options.items():
            others = [other for other in options.values() if other is not words]
            own = (word for word in words.difference(TALK, *others) if len(word) > 2 and not word.isdigit())
            stems = [rf"{re.sub('[oa]s?$', '', word)}[oa]?s?" for word in own]
            for match in _matches(sheet, rf"(?<!\w)(?:{'|'.join([any_of([option]), *stems])})(?!\w)"):
                is_meant = _follows_its_label(sheet, match, key, extras[key]) or _is_an_answer(sheet, match, key)
                if is_meant and not _is_no_answer(sheet, match):
                    found.setdefault(option, []).append(match)
        named = [option for option in found if not any(options[option] < options[other] for other in found)]
        for match in (match for matches in found.values() for match in matches):
            sheet.take(*match.span())
        if len(named) == 1:
            sheet.reading.extras[key] = named[0]


def read_yes_or_no(sheet: Sheet, extras: Extras) -> None:
    for key in _of_kind(extras, "yes_no"):
        label = rf"(?:{labels_of(key, extras[key])})\b"
        before = rf"\b(?:(sem|nao|n|nem)(?: (?:{_WITH}|precisa))?|{_WITH}){_SOME}{label}"
        for match in _matches(sheet, before, rf"\b{label} ?[:=?]? ?(sim|nao|[sn](?!/))\b"):
            if not sheet.after(match.end(), _IN_A_QUESTION):
                sheet.reading.extras[key] = YES if match[1] in (None, "sim", "s") else NO
                sheet.take(*match.span())


def _follows_its_label(sheet: Sheet, match: re.Match[str], key: str, extra: Extra) -> bool:
    return bool(sheet.before(match.start(), rf"(?:{labels_of(key, extra)}){LINK}(?:(?:de|n[oa]|em|ate) )?"))


def _is_an_answer(sheet: Sheet, match: re.Match[str], key: str) -> bool:
    """A passing mention does not replace a value that stands."""
    start, end = next((span for span in sheet.clauses() if span[0] <= match.start() < span[1]), match.span())
    beside = re.findall(r"[a-z]+", f"{sheet.open[start : match.start()]} {sheet.open[match.end() : end]}")
    return not sheet.draft.extras.get(key) or set(beside) <= FILLER | {"melhor", "prefiro"}


def _is_no_answer(sheet: Sheet, match: re.Match[str]) -> bool:
    """It is turned down, asked about, or part of an address or a name."""
    if match[0] in SURNAMES and (word := sheet.before(match.start(), "([a-z]+) ")) and word[1] in GIVEN_NAMES:
        return True
    before = rf"(?:nao|nem|sem|em vez de)(?: (?:e|eh|quero|posso|da))?{_SOME}|{STREET_TYPE} |nasc\w+(?: em|:)? "
    return bool(
        sheet.before(match.start(), before) or sheet.after(match.end(), rf"{_IN_A_QUESTION}| nao (?:posso|da)\b")
    )


def read_bare_extras(sheet: Sheet, extras: Extras) -> None:
    """Answers with no label, when they fit the extras that were asked for one to one."""
    draft, reading = sheet.draft, sheet.reading
    settled = {*draft.extras, *reading.extras, *reading.refused}
    awaited = {key: extra for key, extra in extras.items() if key in draft.asked_extras and key not in settled}
    numbers, texts = _of_kind(awaited, "number"), _of_kind(awaited, "text")
    is_corrected = not (numbers or draft.address or reading.count)  # with an address, it may be the house's number
    numbers, shape = (_of_kind(extras, "number"), _NEW_AMOUNT) if is_corrected else (numbers, _BARE_AMOUNT)
    amounts = [match for span in sheet.clauses() if (match := shape.fullmatch(sheet.open, *span))]
    for key, match in zip(numbers, amounts, strict=True) if len(numbers) == len(amounts) else ():
        reading.extras[key] = _amount(match[1])
        sheet.take(*match.span())
    yes_or_no = _of_kind(awaited, "yes_no")
    said = [span for span in sheet.clauses() if span[0] and sheet.open[slice(*span)] in ("sim", "nao")]
    for key, span in zip(yes_or_no, said, strict=True) if reading.count and len(yes_or_no) == len(said) else ():
        reading.extras[key] = YES if fold(sheet.take(*span)) == "sim" else NO
    for key in _of_kind(awaited, "instagram"):
        for span in sheet.clauses():
            if re.fullmatch(rf"(?=.*[a-z][_.][a-z]){_HANDLE}", sheet.open[slice(*span)]):
                reading.extras[key] = f"@{sheet.take(*span).lower()}"
    clauses = [span for span in sheet.clauses() if set(re.findall(r"[a-z]+", sheet.open[slice(*span)])) - TALK]
    may_be_the_amount = not is_corrected and set(numbers) - set(reading.extras) and re.search("[0-9]", sheet.open)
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


def any_of(words: Iterable[str]) -> str:
    return "|".join(re.escape(fold(word)) for word in sorted(filter(None, words), key=len, reverse=True)) or "(?!)"


def _amount(written: str) -> str:
    spelled = read_cardinal(written.split())
    return str(spelled.value) if spelled else written
