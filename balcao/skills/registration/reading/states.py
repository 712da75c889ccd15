"""The state, whose code is often an everyday word: "para", "se", "to"."""

from __future__ import annotations

import re

from balcao.brazil.addresses import DISTRICT_WORD, HIGHWAY, STREET_TYPE
from balcao.brazil.cities import states_with
from balcao.brazil.states import STATE, state_code, state_of_cep
from balcao.fields.words import LINK, TALK
from balcao.skills.registration.reading.sheet import Sheet
from balcao.skills.registration.reading.words import ANY_LABEL, LABELS

A_STATE = re.compile(rf"(?<![\w'])(?!ap\.? ?[0-9]{{1,4}}\b|{HIGHWAY})(?:{STATE})(?![\w'])")
LIVES_IN = r"(?:moro|mora|resido|fica|ficamos|estou|to|aqui) (?:em|n[oa]) |sou d[eoa] "
PART_OF_A_NAME = rf"(?:{STREET_TYPE}|(?!centro)(?:{DISTRICT_WORD})\.?)(?: d[eoa]s?)? "
_LABEL = rf"(?:{LABELS['state']})(?! civil)(?: d[eoa]\b)?{LINK}"
_EVERYDAY = re.compile("para|se|to|ma|pa|es|am|al|ap|go|pe|ce|mt|rs|pi|ac|acre|minas")
_OPENS_A_PLACE = {"sao", "nova", "novo", "bom", "boa"}


def read_labelled_state(sheet: Sheet) -> None:
    for label in sheet.find(re.compile(rf"(?<!cidade/)(?<!cidade e )\b{_LABEL}")):
        if match := sheet.after(label.start(), rf"{_LABEL}\b({STATE})\b"):
            sheet.reading.values["state"] = state_code(match[1]) or ""
            sheet.take(label.start(), match.end())
        elif (unknown := end_of_unknown_place(sheet, label)) and not sheet.before(label.start(), "d[eoa] "):
            sheet.take(label.start(), unknown)
            sheet.reading.invalid.add("state")


def read_lone_state(sheet: Sheet) -> None:
    for match in sheet.find(A_STATE) if "state" not in sheet.reading.values else ():
        if _is_a_state(sheet, match):
            sheet.reading.values["state"] = state_code(sheet.take(*match.span())) or ""


def likely_state(sheet: Sheet) -> str | None:
    values, draft = sheet.reading.values, sheet.draft
    return values.get("state") or state_of_cep(values.get("cep") or draft.cep or "") or draft.state


def may_be_a_plain_word(sheet: Sheet, match: re.Match[str]) -> bool:
    written = sheet.text[slice(*match.span())]
    is_marked = written.lower() == "pará" or (written.isupper() and (len(sheet.text) == 2 or not sheet.text.isupper()))
    return bool(_EVERYDAY.fullmatch(match[0])) and not is_marked


def is_accented_code(sheet: Sheet, match: re.Match[str]) -> bool:
    """The Sé of São Paulo is not Sergipe."""
    return len(match[0]) == 2 and not sheet.text[slice(*match.span())].isascii()


def end_of_unknown_place(sheet: Sheet, label: re.Match[str]) -> int | None:
    """The end of the words that a label announces, if they are not talk."""
    match = sheet.after(label.end(), rf"([a-z']+)(?:[ /](?!(?:{ANY_LABEL})\b)[a-z']+){{0,6}}")
    is_announced = re.search(r"[:=]|\beh?\b", label[0]) or sheet.opens_clause(label.start())
    return match.end() if match and is_announced and match[1] not in TALK - _OPENS_A_PLACE else None


def _is_a_state(sheet: Sheet, match: re.Match[str]) -> bool:
    start, end = match.span()
    if is_accented_code(sheet, match) or sheet.is_turned_down(start) or sheet.before(start, PART_OF_A_NAME):
        return False
    is_expected = state_code(match[0]) in (likely_state(sheet), *states_with(sheet.draft.city or ""))
    if is_expected and len(match[0]) == 2 and sheet.reading.count > 2:
        return True
    if sheet.before(start, LIVES_IN) and sheet.ends_clause(end):
        return True
    if may_be_a_plain_word(sheet, match):
        is_safe = is_expected or sheet.missing == ["state"] or (sheet.wants("state") and match[0] not in ("para", "rs"))
        return is_safe and sheet.opens_clause(start) and sheet.ends_clause(end)
    return sheet.opens_clause(start) or (sheet.ends_clause(end) and not sheet.before(start, "d[eoa] "))
