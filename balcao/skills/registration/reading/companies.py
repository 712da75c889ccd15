"""A company's name, kept apart from that of the person who writes for it."""

from __future__ import annotations

import re

from balcao.brazil.addresses import COMPLEMENT, ESTATE, NUMBER_WORD, numbered_street
from balcao.brazil.people import GIVEN_NAMES, PARTICLES, SURNAMES, capitalised, is_a_companys, is_a_persons
from balcao.brazil.text import fold
from balcao.fields.words import LINK, TALK
from balcao.skills.registration.draft import Doubt
from balcao.skills.registration.reading import names
from balcao.skills.registration.reading.names import is_a_name
from balcao.skills.registration.reading.sheet import Sheet
from balcao.skills.registration.reading.words import ANY_LABEL, LABELS

_FORM = r"(?:ltda|limitada|eireli|epp|mei|slu|s/a|s\.a|me(?=\.? ?(?:$|[\n,\x00/]|cnpj)))(?![\w@])"
_LEGAL_FORM = re.compile(rf"(?<=[ -]){_FORM}(?:\.?[ -]{{1,3}}{_FORM})?")
_WORD = re.compile(r"[\w'&.-]+")
_OPENS_A_NAME = {"nova", "novo", "boa", "bom", "sao", "brasil", "nossa", "nosso", "dona", "top", "tudo"}
_MOST_WORDS = 12
_ROLE = (
    r"sindic[oa]|gerente|don[oa]|proprietari[oa]|responsavel(?: tecnic[oa])?|soci[oa]|diretora?|presidente"
    r"|administradora?|compradora?|encarregad[oa]|secretari[oa]|representante|agronom[oa]|tecnic[oa]"
)
_CONTACT = re.compile(
    rf"\b(?:(?:nome d[oa] |pessoa de )?(?:contato|{_ROLE})|falar? com|procurar? (?:por|pel[oa])|a/c|aos cuidados de)"
    rf"{LINK}(?:[oa] |sra?\.? )?(?![\w.-]*@)"
)
_CUE = re.compile(
    r"\b(?:(?:razao social|nome fantasia|nome d[ae] (?:empresa|firma)|empresa|firma)"
    rf"(?: (?:se )?chama)?{LINK}(?:[oa] )?"
    rf"|(?:(?:{_ROLE}) (?:d[oa]|pel[oa])|represento(?: [oa])?|trabalho n[oa]|fal(?:o|ando) d[oa]|em nome d[oa])"
    r" (?:empresa )?)"
)
_ESTATE = re.compile(rf"(?<![\w'./@])(?:{ESTATE})\b")
_OF = re.compile(r",? (?:d[oa]|pel[oa]) (?:empresa )?")


def read_contact(sheet: Sheet) -> None:
    """Before the phone, whose label is "contato" too."""
    for cue in sheet.find(_CONTACT):
        words = names.run_at(sheet, cue.end())
        if words and words[0][0] in GIVEN_NAMES:
            sheet.reading.person = capitalised(sheet.take(cue.end(), words[-1].end()))
            sheet.take(*cue.span())
            return


def read_announced_company(sheet: Sheet) -> None:
    """After "a empresa é" or "sou gerente da", words that are not talk are its name."""
    for cue in sheet.find(_CUE) if not sheet.company else ():
        words = names.run_at(sheet, cue.end())
        is_labelled = cue[0].startswith(("razao", "nome"))
        if words and (is_labelled or names.is_capitalised(sheet, words[:1]) or _looks_like_one(sheet, words)):
            sheet.company = capitalised(sheet.take(cue.end(), words[-1].end()))
            sheet.take(*cue.span())
            return


def read_estate_as_company(sheet: Sheet) -> None:
    """A farm or a condominium has a CNPJ of its own. Where an address would be, it is the address."""
    for estate in sheet.find(_ESTATE) if sheet.has_a_cnpj and not (sheet.company or sheet.draft.company) else ():
        words = names.run_at(sheet, estate.start())
        if len(words) < 2 or sheet.before(estate.start(), rf"(?:{LABELS['address']}){LINK}(?:n[ao] )?"):
            continue
        start, end = words[0].start(), words[-1].end()
        is_first = "document" in sheet.reading.values and not re.search(r"\w", sheet.text[:start])
        has_the_cnpj = re.match(r"(?i)[\s,;|(/-]*(?:cnpj|[0-9]{2}\.?[0-9]{3}\.?[0-9]{3}/?000)", sheet.text[end:])
        if (sheet.ends_clause(end) and (is_first or sheet.before(start, "d[oa] "))) or has_the_cnpj:
            sheet.company = capitalised(sheet.take(start, end))
            return


def read_bare_company(sheet: Sheet) -> None:
    """Beside a person's name: one with a company's word, or any that is left over where there is a CNPJ."""
    person = sheet.reading.values.get("name") or sheet.reading.person or sheet.draft.name or ""
    if sheet.company or not person or is_a_companys(person):
        return
    found = [words for words in names.runs(sheet) if not names.is_where_a_district_goes(sheet, words)]
    found = [words for words in found if not sheet.before(words[0].start(), "(?:uma?|minha|meu|nossa|nosso) ")]
    marked = [words for words in found if _looks_like_one(sheet, words) and _is_given(sheet, words)]
    if not marked and sheet.has_a_cnpj and "document" in sheet.reading.values and is_a_persons(person):
        marked = [words for words in found if names.is_capitalised(sheet, words) and _is_given(sheet, words)]
        marked = [words for words in marked if len(words) > 1 and words[0][0] not in GIVEN_NAMES]
    if len(marked) == 1:
        sheet.company = capitalised(sheet.take(marked[0][0].start(), marked[0][-1].end()))


def _looks_like_one(sheet: Sheet, words: names.Words) -> bool:
    written = sheet.open[words[0].start() : words[-1].end()]
    return len(words) > 1 and bool(is_a_companys(written) or _ESTATE.match(written))


def _is_given(sheet: Sheet, words: names.Words) -> bool:
    start = words[0].start()
    follows_a_name = sheet.before(start, r"\x00,? (?:d[oa]|pel[oa]) |sou d[oa] ")
    return bool(follows_a_name or sheet.opens_clause(start)) and not sheet.after(words[-1].end(), r"[^\n,.]*\?")


def set_the_company_aside(sheet: Sheet) -> None:
    """Its legal form marks it, so it may hold a farm, a street, a city or a figure."""
    for form in sheet.find(_LEGAL_FORM) if not sheet.company else ():
        if (start := _start(sheet, form.start())) is not None and _stands_apart(sheet, start, form.end()):
            is_announced = sheet.before(start, f"(?:{LABELS['name']}){LINK}")
            sheet.company = capitalised(sheet.take(start, form.end()))
            if is_announced and is_a_name(sheet.company):
                sheet.reading.values.setdefault("name", sheet.company)
            return


def choose_the_name(sheet: Sheet) -> None:
    """Of a person's name and a company's, the document says which is being registered."""
    reading, draft = sheet.reading, sheet.draft
    is_labelled = bool(sheet.company) and reading.values.get("name") == sheet.company
    name, company = _told_apart(reading.values.pop("name", ""))
    is_labelled = is_labelled or bool(company and not (name or sheet.company))
    if sheet.company:
        person, company = _told_apart(sheet.company) if is_a_companys(sheet.company) else ("", sheet.company)
        name = person if is_labelled else name or person
    if sheet.estate and not (name or company):
        if sheet.missing == ["name"]:
            name = sheet.estate
        else:
            reading.doubt = reading.doubt or Doubt(value=sheet.estate, fields=["name"])
    if reading.person and name and not (company or is_a_persons(name)):
        name, company = "", name
    reading.company = company if is_a_name(company) else None
    reading.person = reading.person or (name if name and (company or is_a_persons(name)) else None)
    has_a_person = reading.person or (draft.name and draft.name != draft.company)
    if reading.company and (sheet.has_a_cnpj or is_labelled or not has_a_person):
        reading.values["name"], reading.doubt = company, None
    elif (name or reading.person) and not (reading.person and draft.company and sheet.has_a_cnpj):
        reading.values["name"] = name or reading.person or ""


def _told_apart(name: str) -> tuple[str, str]:
    """A person's and a company's, as in "Marta Lins da Agro Lins Ltda". "João da Silva Transportes" is one name."""
    folded = fold(name)
    if not is_a_companys(name):
        return name, ""
    for link in _OF.finditer(folded):
        person, company = name[: link.start()], name[link.end() :]
        opening = fold(company).split(" ")[0]
        is_whole = " " in person or is_a_companys(opening)
        if is_a_persons(person) and is_whole and opening not in SURNAMES | GIVEN_NAMES:
            return person, company if " " in company or not is_a_companys(company) else ""
    return "", name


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
