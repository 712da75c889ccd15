"""The city. Many are also surnames, first names or districts."""

from __future__ import annotations

import re
from collections.abc import Iterator

from balcao.brazil.cities import (
    CAPITALS,
    FEDERAL_REGION,
    LONGEST_CITY,
    NICKNAMES,
    city_key,
    resembles_a_city,
    states_with,
)
from balcao.brazil.people import GIVEN_NAMES, SURNAMES, capitalised
from balcao.brazil.states import STATE, state_code
from balcao.fields.words import LINK, TALK
from balcao.skills.registration.draft import Doubt
from balcao.skills.registration.reading import states
from balcao.skills.registration.reading.sheet import Sheet
from balcao.skills.registration.reading.states import LIVES_IN, PART_OF_A_NAME, likely_state
from balcao.skills.registration.reading.words import LABELS

_MOST_STATES = 20
_ALSO_SURNAMES = {"natal", "salvador", "palmas", "belem", "fortaleza"}  # of the capitals
_RIO, _ONLY_RIO = "Rio de Janeiro", re.compile(r"(?:(?:e|eh|moro|sou|aqui|[nd]?o) )*rio(?: mesmo| capital)?\W*")
_WORD = re.compile(r"[a-z]+")
_LABEL = rf"(?:{LABELS['city']})(?: de\b)?{LINK}"
_ANNOUNCED = f"{_LABEL}|{LIVES_IN}"


def read_city_with_state(sheet: Sheet) -> None:
    """As in "Belém do Pará", "belem para" and "Curitba/PR"."""
    for match in reversed(list(sheet.find(states.A_STATE))[-_MOST_STATES:]):
        gap = re.search(r"(?:[ ,/(\n-]{1,3}| (?:d[oa]|n[oa]|em) )\Z", sheet.open[: match.start()])
        if gap is None or states.is_accented_code(sheet, match):
            continue
        state, end = state_code(match[0]) or "", gap.start()
        if region := state == "DF" and sheet.before(end, rf"(?:{FEDERAL_REGION})(?: norte| sul| ii?)?"):
            sheet.region = capitalised(sheet.take(*region.span()))
            sheet.reading.values |= {"city": "Brasília", "state": state}
            sheet.take(end, match.end())
            return
        if state == "RJ" and (short := sheet.before(end, "rio")) and not _belongs_to_a_name(sheet, short.start(), end):
            sheet.reading.values |= {"city": _RIO, "state": state}
            sheet.take(short.start(), match.end())
            return
        words = {start: sheet.open[start:end] for start in _starts_before(sheet, end)}
        starts = [start for start, city in words.items() if state in states_with(city)]
        if not starts and not states.may_be_a_plain_word(sheet, match):
            unknown = [start for start, city in words.items() if len(city) > 5 and not states_with(city)]
            starts = [start for start in unknown if resembles_a_city(words[start], state)][-1:]
        if starts and not _belongs_to_a_name(sheet, starts[0], end) and not sheet.is_turned_down(starts[0]):
            _take(sheet, starts[0], end)
            sheet.take(end, match.end())
            sheet.reading.values["state"] = state
            return


def read_lone_city(sheet: Sheet) -> None:
    if "city" in sheet.reading.values or _is_a_person_or_a_city(sheet):
        return
    if sheet.wants("city") and likely_state(sheet) in (None, "RJ") and _ONLY_RIO.fullmatch(sheet.open):
        sheet.reading.values["city"] = _RIO
        sheet.take(0, len(sheet.open))
        return
    found = {span: sheet.open[slice(*span)] for span in _lone_cities(sheet)}
    spans = [span for span, city in found.items() if not state_code(city)] or list(found)
    spans = [span for span in spans if likely_state(sheet) in states_with(found[span])] or spans
    if spans and not _is_meant_as_state(sheet, *spans[0]):
        _take(sheet, *spans[0])
        return
    if sheet.missing == ["city"] and resembles_a_city(sheet.open, likely_state(sheet) or ""):
        _take(sheet, 0, len(sheet.open))
    for label in sheet.find(re.compile(rf"\b{_LABEL}")):
        if end := states.end_of_unknown_place(sheet, label):
            state_at_end = re.search(rf"[ /-]+(?:{STATE})$", sheet.open[label.end() : end])
            _take(sheet, label.end(), label.end() + state_at_end.start() if state_at_end else end)


def _is_a_person_or_a_city(sheet: Sheet) -> bool:
    """A message that is only "Vitória" or "João Pessoa" is asked about."""
    words = sheet.open.strip(" .!").split()
    is_either = len(words) <= LONGEST_CITY and states_with(sheet.text) and words[0] in GIVEN_NAMES
    if is_either and sheet.wants("name") and sheet.wants("city"):
        sheet.reading.doubt = Doubt(value=capitalised(sheet.take(0, len(sheet.open))), fields=["name", "city"])
    return bool(is_either) and sheet.wants("name")


def _lone_cities(sheet: Sheet) -> Iterator[tuple[int, int]]:
    """The last first."""
    covered = len(sheet.open)
    for word in reversed(list(sheet.find(_WORD))):
        end = word.end()
        start = next((at for at in _starts_before(sheet, end) if states_with(sheet.open[at:end])), None)
        if start is not None and end <= covered and not sheet.is_turned_down(start):
            covered = start
            if _is_a_city(sheet, start, end):
                yield start, end


def _is_a_city(sheet: Sheet, start: int, end: int) -> bool:
    key = city_key(sheet.open[start:end])
    is_a_name = all(word in GIVEN_NAMES or word in SURNAMES or word in TALK for word in key.split())
    is_capital, opens = bool(CAPITALS.fullmatch(key)), sheet.opens_clause(start)
    if key in TALK or sheet.before(start, _ANNOUNCED):
        return key not in TALK
    state_after = sheet.after(end, rf" ?[/-]? ?(?:{STATE})\b")
    if opens and (sheet.ends_clause(end) or (state_after and sheet.ends_clause(state_after.end()))):
        return is_capital or not (is_a_name and key.split()[0] in GIVEN_NAMES and sheet.wants("name"))
    is_in_the_state = likely_state(sheet) in states_with(key)
    previous = sheet.before(start, r"([a-z]+) ")
    if previous and previous[1] in GIVEN_NAMES and key in _ALSO_SURNAMES and not is_in_the_state:
        return False
    stands_out = " " in key and (opens or (is_capital and is_in_the_state))
    if sheet.before(start, rf"d[eoa]s? |{PART_OF_A_NAME}") or (is_a_name and not stands_out):
        return False
    return is_capital or is_in_the_state or bool(sheet.before(start, "centro "))


def _starts_before(sheet: Sheet, end: int) -> list[int]:
    """Where a city that ends here could begin, the longest first."""
    run = re.search(r"[a-z][a-z' -]*\Z", sheet.open[max(0, end - 60) : end].replace(" - ", ",,,"))
    starts = [end - len(run[0]) + word.start() for word in _WORD.finditer(run[0])] if run else []
    return [start for start in starts[-LONGEST_CITY:] if not sheet.open[start - 1 : start].isalnum()]


def _belongs_to_a_name(sheet: Sheet, start: int, end: int) -> bool:
    """The Santos of "joao santos sp", or the Goiás of "Rua Goiás, GO"."""
    previous = sheet.before(start, r"([a-z]+) (?:d[eoa]s? )?")
    follows_a_name = previous is not None and (previous[1] in GIVEN_NAMES or previous[1] in SURNAMES)
    return bool(sheet.before(start, PART_OF_A_NAME)) or (follows_a_name and sheet.open[start:end] in SURNAMES)


def _is_meant_as_state(sheet: Sheet, start: int, end: int) -> bool:
    written = sheet.open[start:end]
    if not state_code(written) or sheet.before(start, _LABEL):
        return False
    return not CAPITALS.fullmatch(written) or (bool(sheet.draft.city) and sheet.wants("state"))


def _take(sheet: Sheet, start: int, end: int) -> None:
    label, nickname = sheet.before(start, _ANNOUNCED), NICKNAMES.get(sheet.open[start:end])
    written = sheet.take(start, end)
    sheet.reading.values["city"] = nickname or capitalised(written)
    sheet.city_starts.append(start)
    if label:
        sheet.take(*label.span())
