"""The city and the state. Many cities are also surnames or districts, and many state codes are everyday words."""

from __future__ import annotations

import re
from collections.abc import Iterator

from balcao.brazil.addresses import DISTRICT_WORD, STREET_TYPE
from balcao.brazil.cities import CAPITALS, LONGEST_CITY, NICKNAMES, city_key, resembles_a_city, states_with
from balcao.brazil.people import GIVEN_NAMES, SURNAMES, capitalised
from balcao.brazil.states import STATE, state_code, state_of_cep
from balcao.skills.registration.reading.sheet import Sheet
from balcao.skills.registration.reading.words import ANY_LABEL, LABELS, LINK, TALK

_STATE = re.compile(rf"(?<![\w'])(?!ap\.? ?[0-9]{{1,4}}\b)(?:{STATE})(?![\w'])")
_WORD = re.compile(r"[a-z]+")
_STATE_LABEL = rf"(?:{LABELS['state']})(?: d[eoa]\b)?{LINK}"
_CITY_LABEL = rf"(?:(?:{LABELS['city']})(?: de\b)?{LINK}|(?:moro|mora|resido|fica|ficamos|estou|to|aqui) (?:em|n[oa]) |sou d[eoa] )"
_PART_OF_A_NAME = rf"(?:{STREET_TYPE}|(?!centro)(?:{DISTRICT_WORD})\.?)(?: d[eoa]s?)? "
_EVERYDAY = {
    "para",
    "se",
    "to",
    "ma",
    "pa",
    "es",
    "am",
    "al",
    "ap",
    "go",
    "pe",
    "ce",
    "mt",
    "rs",
    "pi",
    "ac",
    "acre",
    "minas",
}
_EDGE_BEFORE, _EDGE_AFTER = r"(?:^|[\n,\x00/(-]) ?", r" ?(?:$|[\n,\x00/).!-])"


def read_city_with_state(sheet: Sheet) -> None:
    """As in "Belém do Pará", "belem para" and "Curitba/PR"."""
    for match in reversed(list(sheet.find(_STATE))):
        state = state_code(match[0]) or ""
        gap = re.search(r"(?:[ ,/(\n-]{1,3}| (?:d[oa]|n[oa]|em) )\Z", sheet.open[: match.start()])
        if gap is None or _is_accented_code(sheet, match):
            continue
        end = gap.start()
        spans = [(start, sheet.open[start:end]) for start in _starts_before(sheet, end)]
        starts = [start for start, city in spans if state in states_with(city)]
        if not starts and match[0] not in _EVERYDAY - {sheet.text[slice(*match.span())].isupper() and match[0]}:
            starts = [
                start
                for start, city in spans
                if len(city) > 5 and not states_with(city) and resembles_a_city(city, state)
            ][-1:]
        if starts and not _belongs_to_a_name(sheet, starts[0], end) and not _is_turned_down(sheet, starts[0]):
            _take_city(sheet, starts[0], end)
            sheet.take(end, match.end())
            sheet.reading.values["state"] = state
            return


def read_labelled_state(sheet: Sheet) -> None:
    for label in sheet.find(re.compile(rf"(?<!cidade/)(?<!cidade e )\b{_STATE_LABEL}")):
        if match := sheet.after(label.end(), rf"(?:{STATE})\b"):
            sheet.reading.values["state"] = state_code(match[0]) or ""
            sheet.take(label.start(), match.end())
        elif (unknown := _unknown_after(sheet, label)) and not sheet.before(label.start(), "d[eoa] "):
            sheet.take(label.start(), unknown)
            sheet.reading.invalid.add("state")


def read_lone_places(sheet: Sheet) -> None:
    values = sheet.reading.values
    cities = [] if "city" in values else list(_lone_cities(sheet))
    state = _likely_state(sheet)
    cities = [span for span in cities if not state_code(sheet.open[slice(*span)])] or cities
    cities = [span for span in cities if state in states_with(sheet.open[slice(*span)])] or cities
    if cities and not _is_meant_as_state(sheet, *cities[-1]):
        _take_city(sheet, *cities[-1])
    for label in sheet.find(re.compile(rf"\b(?:{LABELS['city']}){LINK}")) if "city" not in values else ():
        if end := _unknown_after(sheet, label):
            state_at_end = re.search(rf"[ /-]+(?:{STATE})$", sheet.open[label.end() : end])
            _take_city(sheet, label.end(), label.end() + state_at_end.start() if state_at_end else end)
    for match in sheet.find(_STATE) if "state" not in values else ():
        if _is_a_state(sheet, match):
            values["state"] = state_code(sheet.take(*match.span())) or ""


def _lone_cities(sheet: Sheet) -> Iterator[tuple[int, int]]:
    covered, state = len(sheet.open), _likely_state(sheet)
    for word in reversed(list(sheet.find(_WORD))):
        end = word.end()
        start = next((at for at in _starts_before(sheet, end) if states_with(sheet.open[at:end])), None)
        if end > covered or start is None or _is_turned_down(sheet, start):
            continue
        covered, key = start, city_key(sheet.open[start:end])
        is_followed_by_state = sheet.after(end, rf" ?[/-]? ?(?:{STATE}){_EDGE_AFTER}")
        stands_alone = _opens_clause(sheet, start) and (sheet.after(end, _EDGE_AFTER) or is_followed_by_state)
        is_a_name = all(each in GIVEN_NAMES or each in SURNAMES or each in TALK for each in key.split())
        is_capital = bool(CAPITALS.fullmatch(key))
        if sheet.before(start, _CITY_LABEL):
            is_city = key not in TALK
        elif stands_alone:
            is_a_person = is_a_name and key.split()[0] in GIVEN_NAMES and sheet.wants("name") and not is_capital
            is_city = key not in TALK and not is_a_person
        else:
            is_likely = (is_capital or state in states_with(key)) and not (
                is_a_name and not _opens_clause(sheet, start)
            )
            is_city = (
                is_likely
                and not sheet.before(start, rf"d[eoa]s? |{_PART_OF_A_NAME}")
                and (not is_a_name or " " in key)
                and key not in TALK
            )
        if is_city:
            yield start, end


def _starts_before(sheet: Sheet, end: int) -> list[int]:
    """Where a city that ends here could begin, the longest first."""
    run = re.search(r"[a-z][a-z' -]*\Z", sheet.open[max(0, end - 60) : end].replace(" - ", ",,,"))
    starts = [end - len(run[0]) + word.start() for word in _WORD.finditer(run[0])] if run else []
    return [start for start in starts[-LONGEST_CITY:] if not sheet.open[start - 1 : start].isalnum()]


def _belongs_to_a_name(sheet: Sheet, start: int, end: int) -> bool:
    """The Santos of "joao santos sp", or the Goiás of "Rua Goiás, GO"."""
    previous = re.search(r"([a-z]+) (?:d[eoa]s? )?\Z", sheet.open[:start])
    follows_a_name = previous is not None and (previous[1] in GIVEN_NAMES or previous[1] in SURNAMES)
    return bool(sheet.before(start, _PART_OF_A_NAME)) or (follows_a_name and sheet.open[start:end] in SURNAMES)


def _is_meant_as_state(sheet: Sheet, start: int, end: int) -> bool:
    written = sheet.open[start:end]
    if not state_code(written) or sheet.before(start, rf"(?:{LABELS['city']}){LINK}"):
        return False
    return not CAPITALS.fullmatch(written) or (bool(sheet.draft.city) and sheet.wants("state"))


def _is_a_state(sheet: Sheet, match: re.Match[str]) -> bool:
    start, end = match.span()
    if _is_accented_code(sheet, match) or _is_turned_down(sheet, start) or sheet.before(start, _PART_OF_A_NAME):
        return False
    written, ends_clause = sheet.text[start:end], sheet.after(end, _EDGE_AFTER)
    is_plainly_one = written.lower() == "pará" or (written.isupper() and not sheet.text.isupper())
    if match[0] in _EVERYDAY and not is_plainly_one:
        is_expected = state_code(match[0]) == _likely_state(sheet) or sheet.missing == ["state"]
        is_safe = is_expected or (match[0] not in ("para", "rs", "mt") and sheet.wants("state"))
        return bool(is_safe and _opens_clause(sheet, start) and ends_clause) or bool(
            sheet.before(start, r"(?:moro|fica) n[oa] ") and ends_clause
        )
    return bool(
        _opens_clause(sheet, start)
        or sheet.before(start, _CITY_LABEL)
        or (ends_clause and not sheet.before(start, "d[eoa] "))
    )


def _unknown_after(sheet: Sheet, label: re.Match[str]) -> int | None:
    """The end of the words that a label announces, if they are not talk."""
    match = sheet.after(label.end(), rf"(?:(?!\b(?:{ANY_LABEL})\b)[a-z' /]){{2,40}}")
    is_announced = re.search(r"[:=]|\be\b|\beh\b", label[0]) or _opens_clause(sheet, label.start())
    words = match[0].split() if match else []
    return (
        match.start() + len(match[0].rstrip())
        if match and words and is_announced and words[0] not in TALK - {"sao", "nova", "novo", "bom", "boa"}
        else None
    )


def _take_city(sheet: Sheet, start: int, end: int) -> None:
    label, nickname = sheet.before(start, _CITY_LABEL), NICKNAMES.get(sheet.open[start:end])
    written = sheet.take(start, end)
    sheet.reading.values["city"] = nickname or capitalised(written)
    sheet.city_starts.append(start)
    if label:
        sheet.take(*label.span())


def _likely_state(sheet: Sheet) -> str | None:
    values, draft = sheet.reading.values, sheet.draft
    return values.get("state") or state_of_cep(values.get("cep") or draft.cep or "") or draft.state


def _opens_clause(sheet: Sheet, start: int) -> bool:
    return re.search(rf"{_EDGE_BEFORE}(?:(?:na verdade )?(?:e|eh|em) )?\Z", sheet.open[:start]) is not None


def _is_turned_down(sheet: Sheet, start: int) -> bool:
    return sheet.before(start, r"nao (?:(?:e|eh|moro|fica) )?(?:(?:em|n[oa]) )?") is not None


def _is_accented_code(sheet: Sheet, match: re.Match[str]) -> bool:
    """The Sé of São Paulo is not Sergipe."""
    return len(match[0]) == 2 and not sheet.text[slice(*match.span())].isascii()
