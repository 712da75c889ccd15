"""A company's name. Its legal form marks it, so it may hold a farm, a street, a city or a figure."""

from __future__ import annotations

import re

from balcao.brazil.addresses import COMPLEMENT, ESTATE, NUMBER_WORD, numbered_street
from balcao.brazil.people import PARTICLES, capitalised
from balcao.fields.words import LINK, TALK
from balcao.skills.registration.draft import Doubt
from balcao.skills.registration.reading.names import is_a_name
from balcao.skills.registration.reading.sheet import Sheet
from balcao.skills.registration.reading.words import ANY_LABEL, LABELS

_FORM = r"(?:ltda|limitada|eireli|epp|mei|slu|s/a|s\.a|me(?=\.? ?(?:$|[\n,\x00/]|cnpj)))(?![\w@])"
_LEGAL_FORM = re.compile(rf"(?<=[ -]){_FORM}(?:\.?[ -]{{1,3}}{_FORM})?")
_WORD = re.compile(r"[\w'&.-]+")
_OPENS_A_NAME = {"nova", "novo", "boa", "bom", "sao", "brasil", "nossa", "nosso", "dona", "top", "tudo"}
_MOST_WORDS = 12


def set_the_company_aside(sheet: Sheet) -> None:
    for form in sheet.find(_LEGAL_FORM) if "name" not in sheet.reading.values else ():
        if (start := _start(sheet, form.start())) is not None and _stands_apart(sheet, start, form.end()):
            is_announced = sheet.before(start, f"(?:{LABELS['name']}){LINK}")
            sheet.company = capitalised(sheet.take(start, form.end()))
            if is_announced and is_a_name(sheet.company):
                sheet.reading.values["name"] = sheet.company
            return


def choose_the_name(sheet: Sheet) -> None:
    """Beside a person's name, the document says which of the two is being registered."""
    reading = sheet.reading
    has_a_person = "name" in reading.values or (sheet.draft.name and sheet.document and not sheet.has_a_cnpj)
    if is_a_name(sheet.company) and (sheet.has_a_cnpj or not has_a_person):
        reading.values["name"], reading.doubt = sheet.company, None
    elif sheet.estate and sheet.missing == ["name"]:
        reading.values.setdefault("name", sheet.estate)
    elif sheet.estate and sheet.wants("name"):
        reading.doubt = reading.doubt or Doubt(value=sheet.estate, fields=["name"])


def _start(sheet: Sheet, end: int) -> int | None:
    """None also when an address runs into the name, which the other readers then tell apart."""
    clause = re.search(r"(?:(?! [-/] )[^\n,:=!?()\x00])*(?: - )?\Z", sheet.open[max(0, end - 150) : end])
    words = list(_WORD.finditer(sheet.open, end - len(clause[0]) if clause else end, end))[-_MOST_WORDS:]
    talk = [place for place, word in enumerate(words) if _is_talk(sheet, word)]
    words = [word for word in words[talk[-1] + 1 if talk else 0 :] if word[0] != "-"]
    while words and (words[0][0] in TALK - _OPENS_A_NAME or re.fullmatch(f"{ANY_LABEL}|razao|social", words[0][0])):
        words.pop(0)
    return None if not words or numbered_street(sheet.open[:end], words[0].start()) else words[0].start()


def _stands_apart(sheet: Sheet, start: int, end: int) -> bool:
    """In a run-on line, the words before the name may be a city or the end of an address."""
    opens_a_line = re.search(r"(?:^|[\n:;|])\W*\Z", sheet.text[:start])
    if not opens_a_line and sheet.after(start, rf"[0-9]|{NUMBER_WORD}|{COMPLEMENT}"):
        return False
    is_closed = re.match(rf"(?i)\.? ?(?:$|[\n,;|/(-]|\. |(?:{ANY_LABEL})\b)", sheet.text[end:])
    return bool(is_closed or sheet.after(start, rf"(?:{ESTATE})\b"))


def _is_talk(sheet: Sheet, word: re.Match[str]) -> bool:
    written = sheet.text[slice(*word.span())]
    return word[0] in TALK - PARTICLES - _OPENS_A_NAME and not written.istitle()
