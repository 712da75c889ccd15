"""The name. It has no shape, so it needs a label, a word known to be a name, or nothing else that it could be."""

from __future__ import annotations

import re
from itertools import takewhile

from rapidfuzz import fuzz

from balcao.brazil.addresses import DISTRICT_WORD
from balcao.brazil.people import COMPANY_WORDS, GIVEN_NAMES, PARTICLES, SURNAMES, capitalised
from balcao.brazil.text import fold
from balcao.fields.words import LINK, TALK
from balcao.language import typos
from balcao.skills.registration.draft import Doubt
from balcao.skills.registration.reading.sheet import Sheet
from balcao.skills.registration.reading.words import ANY_LABEL, LABELS

SHORTEST_NAME, LONGEST_NAME = 3, 120
_RESPELLED = 75
_WORD = r"s/a\b|[a-z][a-z'&-]*(?:(?<=\b[a-z])\.)?|&"
_FIELD = re.compile(
    rf"(?<!sobre)\b(?:{LABELS['name']}|empresa|cliente) ?[:=] ?\n?((?:(?!\b(?:{ANY_LABEL})\b| [/-] )[^\n,\x00])*)"
)
_CUE = re.compile(rf"\b(?:(?:{LABELS['name']})(?: de\b)?{LINK}|(?:me chamo|se chama|chamo-me) )")
_INTRODUCTION = re.compile(r"\b(?:sou|aqui (?:e|eh)|quem fala (?:e|eh)|empresa(?: e| eh)?)(?: [oa])? ")
_SURNAME = re.compile(rf"\bsobrenome{LINK}")
_ALSO_IN_NAMES = {"pessoa", "nascimento", "sao", "nova", "novo", "boa", "bom", "brasil", "me"}
_UNPRONOUNCEABLE = re.compile(r"[^aeiouy ]{5}|[^aeiouy ]{3}\b|(\w)\1\1|q[^u]")

Words = list[re.Match[str]]


def read_announced_name(sheet: Sheet) -> None:
    for match in sheet.find(_FIELD):
        is_of_a_company = re.match(r"empresa|razao|nome d[ae] empresa", match[0]) and not sheet.before(
            match.start(), "nome(?: completo)? ?(?:/|ou) ?"
        )
        if match[1].strip() and not (sheet.company if is_of_a_company else "name" in sheet.reading.values):
            rest = sheet.after(match.end(), rf"(?:,(?:(?!\b(?:{ANY_LABEL})\b)[a-z& ])+){{1,2}}\b(?:ltda|eireli|s/a)\b")
            end = rest.end() if rest else match.end()
            if is_of_a_company:
                sheet.company = capitalised(sheet.take(match.start(1), end))
            else:
                _take(sheet, match.start(1), end)
            sheet.take(match.start(), end)


def read_introduced_name(sheet: Sheet) -> None:
    for pattern in (_CUE, _INTRODUCTION):
        for cue in sheet.find(pattern) if "name" not in sheet.reading.values else ():
            words = run_at(sheet, cue.end())
            if words and (pattern is _CUE or _is_known(words) or (is_capitalised(sheet, words) and len(words) > 1)):
                again = sheet.after(words[-1].end(), rf"[ ,]+(?={re.escape(words[0][0])} )")  # "é Rui, Rui Lima"
                whole = (run_at(sheet, again.end()) if again else []) or words
                _take(sheet, whole[0].start(), whole[-1].end())
                sheet.take(cue.start(), whole[0].start())
                break
    for cue in sheet.find(_SURNAME):
        first, words = sheet.reading.values.get("name", sheet.draft.name), run_at(sheet, cue.end())
        if first and words:
            surname = capitalised(sheet.take(cue.end(), words[-1].end()))
            sheet.reading.values["name"] = _with_surname(first, surname)
            sheet.take(*cue.span())


def _with_surname(name: str, surname: str) -> str:
    """It takes the place of the words that it repeats or respells."""
    given, *rest = name.split()
    if f" {fold(surname)} " in f" {fold(name)} ":
        return name
    opening = fold(surname).split()[0]
    return " ".join([given, *takewhile(lambda word: fuzz.ratio(fold(word), opening) < _RESPELLED, rest), surname])


def read_bare_name(sheet: Sheet) -> None:
    if "name" in {*sheet.reading.values, *sheet.reading.invalid}:
        return
    found = [words for words in runs(sheet) if not is_where_a_district_goes(sheet, words)]
    known = [words for words in found if _is_known(words) and (len(words) > 1 or _is_a_clause(sheet, words))]
    known = [words for words in known if not sheet.before(words[0].start(), "(?:uma?|minha|meu|nossa|nosso) ")]
    known = [words for words in known if len(words) > 1] or known
    known = [words for words in known if words[0][0] in GIVEN_NAMES] or known
    lacks_a_contact = sheet.draft.company and not sheet.draft.person and sheet.draft.name == sheet.draft.company
    is_a_contact = lacks_a_contact and len(known) == 1 and known[0][0][0] in GIVEN_NAMES and not sheet.reading.address
    known = known if sheet.wants("name") or is_a_contact else _corrections(sheet, known)
    if len(known) == 1:
        _take(sheet, known[0][0].start(), known[0][-1].end())
    elif not known and sheet.wants("name") and not sheet.company:
        _read_unknown_name(sheet, [words for words in found if _is_a_clause(sheet, words) and len(words) <= 6])


def _corrections(sheet: Sheet, names: list[Words]) -> list[Words]:
    """A name with no label replaces the one we have only if it resembles it, or comes with all the rest again."""
    current, is_pasted_again = fold(sheet.draft.name or "").split(), {"email", "document"} <= set(sheet.reading.values)
    current += fold(sheet.draft.person).split() if sheet.draft.person and sheet.draft.person != sheet.draft.name else []
    alike = [words for words in names if is_pasted_again or {word[0] for word in words} & set(current) - PARTICLES]
    alike = [words for words in alike if len(words) > 1]
    return [words for words in alike if [word[0] for word in words] != current] or alike


def _read_unknown_name(sheet: Sheet, runs: list[Words]) -> None:
    is_the_answer = sheet.missing == ["name"]
    runs = [words for words in runs if len(words) > 1] or (runs if is_the_answer else [])
    if is_the_answer and not sheet.reading.count and _is_a_trade_name(sheet):
        sheet.reading.doubt = Doubt(value=sheet.take(0, len(sheet.open)), fields=["name"])
        return
    if len(runs) != 1:
        return
    start, end = runs[0][0].start(), runs[0][-1].end()
    is_among_values = sheet.reading.count > 1 and not sheet.follows_the_street(start)
    if is_among_values or (is_capitalised(sheet, runs[0]) and not sheet.reading.address):
        _take(sheet, start, end)
    elif not _UNPRONOUNCEABLE.search(sheet.open, start, end):
        if is_the_answer:
            _take(sheet, start, end)
        elif not sheet.reading.doubt:
            sheet.reading.doubt = Doubt(value=capitalised(sheet.take(start, end)), fields=["name"])


def _is_a_trade_name(sheet: Sheet) -> bool:
    """As "Studio 54" and "Tudo de Bom Doces": capitals throughout, with a figure or an everyday word."""
    words = {word for word in sheet.text.split() if fold(word) not in PARTICLES}
    plain = {word for word in words if word.isdigit() or fold(word) in TALK}
    return bool(plain and words - plain) and is_a_name(sheet.text) and all(w.istitle() or w.isdigit() for w in words)


def is_where_a_district_goes(sheet: Sheet, words: Words) -> bool:
    """Between the street and the city, a surname alone does not make a person."""
    folded = [word[0] for word in words]
    if sheet.reading.address and re.fullmatch(DISTRICT_WORD, folded[0]) and not sheet.has_a_cnpj:
        return True
    is_a_name = len(words) > 2 or (len(words) > 1 and (folded[0] in GIVEN_NAMES or COMPANY_WORDS & set(folded)))
    is_on_its_line = "\n" not in sheet.open[sheet.end_of_street : words[0].start()]
    is_between = sheet.follows_the_street(words[0].start()) and sheet.precedes_the_city(words[-1].end())
    return is_between and is_on_its_line and not is_a_name


def runs(sheet: Sheet) -> list[Words]:
    found: list[Words] = []
    for word in sheet.find(re.compile(rf"(?<![\w'])(?:{_WORD})")):
        if (not found or word.start() > found[-1][-1].end()) and (words := run_at(sheet, word.start())):
            found.append(words)
    return found


def run_at(sheet: Sheet, start: int) -> Words:
    """The words from here on that could all be one name."""
    words: Words = []
    while word := sheet.after(start, rf"(?:{_WORD})(?![\w@])"):
        follows = sheet.after(word.end(), r" ([a-z]+)")
        may_continue = word[0] in PARTICLES or (
            word[0] in _ALSO_IN_NAMES and not (follows and follows[1] in ("fisica", "juridica"))
        )
        may_continue = may_continue and not (word[0] == "me" and follows and follows[1] in TALK - {"cnpj"})
        may_continue = may_continue or (word[0] == "socorro" and bool(sheet.before(word.start(), "do ")))
        is_in_a_trade_name = any(each[0] in COMPANY_WORDS for each in words) and not re.fullmatch(ANY_LABEL, word[0])
        may_continue = may_continue or (is_in_a_trade_name and is_capitalised(sheet, [word]))
        may_open = word[0] in ("nova", "novo", "boa", "bom", "sao") and follows is not None and follows[1] not in TALK
        may_open = may_open and not (word[0] == "sao" and sheet.before(word.start(), "[a-z]+ "))
        is_talk = word[0] in TALK or word[0] in PARTICLES or re.fullmatch(ANY_LABEL, word[0])
        if (is_talk and not (may_continue if words else may_open)) or _says_what_they_do(sheet, words, word):
            break
        words.append(word)
        start = word.end() + 1
        if sheet.open[word.end() : start] != " ":
            break
    while words and words[-1][0] in PARTICLES:
        words.pop()
    return words


def _says_what_they_do(sheet: Sheet, words: Words, word: re.Match[str]) -> bool:
    """A verb in the first person with its object, as in "sou o João planto café"."""
    if not words or not (is_capitalised(sheet, words) or sheet.before(words[0].start(), "sou [oa] ")):
        return False
    is_a_name = (
        any(word[0] in each for each in (GIVEN_NAMES, SURNAMES, PARTICLES)) or sheet.text[word.start()].isupper()
    )
    is_a_verb = word[0].endswith("o") and not all(typos.is_rare(word[0][:-1] + end) for end in ("ar", "er", "ir"))
    after = sheet.after(word.end(), r" ([a-z]+)")
    return is_a_verb and not is_a_name and after is not None and after[1] not in SURNAMES | PARTICLES | TALK


def _is_known(words: Words) -> bool:
    folded = [word[0] for word in words]
    return folded[0] in GIVEN_NAMES or (
        len(folded) > 1 and bool(set(folded[1:]) & SURNAMES or set(folded) & COMPANY_WORDS)
    )


def is_capitalised(sheet: Sheet, words: Words) -> bool:
    written = [sheet.text[slice(*word.span())] for word in words if word[0] not in PARTICLES]
    return all(word.istitle() for word in written)


def _is_a_clause(sheet: Sheet, words: Words) -> bool:
    end = words[-1].end()
    precedes_a_label = sheet.after(end, rf" (?:e )?(?:meu |o )?(?:{ANY_LABEL})\b")
    return sheet.opens_clause(words[0].start()) and (sheet.ends_clause(end) or precedes_a_label is not None)


def _take(sheet: Sheet, start: int, end: int) -> None:
    name = capitalised(sheet.take(start, end))
    if is_a_name(name):
        sheet.reading.values["name"] = name
    else:
        sheet.reading.invalid.add("name")


def is_a_name(written: str) -> bool:
    return SHORTEST_NAME <= len(written.strip()) <= LONGEST_NAME and any(letter.isalpha() for letter in written)
