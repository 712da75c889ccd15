"""The name. It has no shape, so it needs a label, a word known to be a name, or nothing else that it could be."""

from __future__ import annotations

import re

from balcao.brazil.people import COMPANY_WORDS, GIVEN_NAMES, PARTICLES, SURNAMES, capitalised
from balcao.brazil.text import fold
from balcao.skills.registration.draft import Doubt
from balcao.skills.registration.reading.sheet import Sheet
from balcao.skills.registration.reading.words import ANY_LABEL, LABELS, LINK, TALK

SHORTEST_NAME, LONGEST_NAME = 3, 120
_WORD = r"s/a\b|[a-z][a-z'&-]*(?:(?<=\b[a-z])\.)?|&"
_FIELD = re.compile(
    rf"(?<!sobre)\b(?:{LABELS['name']}|empresa|cliente) ?[:=] ?\n?((?:(?!\b(?:{ANY_LABEL})\b| [/-] )[^\n,\x00])*)"
)
_CUE = re.compile(rf"\b(?:(?:{LABELS['name']})(?: de\b)?{LINK}|(?:me chamo|se chama|chamo-me) )")
_INTRODUCTION = re.compile(r"\b(?:sou|aqui (?:e|eh)|quem fala (?:e|eh)|empresa(?: e| eh)?)(?: [oa])? ")
_ALSO_IN_NAMES = {"pessoa", "nascimento", "sao", "nova", "novo", "boa", "bom", "brasil", "me"}


def read_announced_name(sheet: Sheet) -> None:
    for match in sheet.find(_FIELD):
        if match[1].strip():
            _take(sheet, *match.span(1))
            sheet.take(*match.span())
            return


def read_introduced_name(sheet: Sheet) -> None:
    for pattern in (_CUE, _INTRODUCTION):
        for cue in sheet.find(pattern) if "name" not in sheet.reading.values else ():
            words = _run(sheet, cue.end())
            if words and (pattern is _CUE or _is_known(words) or (_is_capitalised(sheet, words) and len(words) > 1)):
                _take(sheet, cue.end(), words[-1].end())
                sheet.take(*cue.span())
                break


def read_bare_name(sheet: Sheet) -> None:
    if "name" in sheet.reading.values or "name" in sheet.reading.invalid:
        return
    runs = _runs(sheet)
    known = [words for words in runs if _is_known(words) and (len(words) > 1 or _is_a_clause(sheet, words))]
    known = [words for words in known if len(words) > 1] or known
    known = [words for words in known if words[0][0] in GIVEN_NAMES] or known
    if not sheet.wants("name"):
        current = set(fold(sheet.draft.name or "").split()) - PARTICLES
        is_pasted_again = {"email", "document"} <= sheet.reading.values.keys()
        known = [
            words for words in known if len(words) > 1 and (is_pasted_again or current & {word[0] for word in words})
        ]
        known = [
            words for words in known if " ".join(word[0] for word in words) != fold(sheet.draft.name or "")
        ] or known
    possible = (
        [words for words in runs if _is_a_clause(sheet, words) and len(words) <= 6] if sheet.wants("name") else []
    )
    several_words = [words for words in possible if len(words) > 1]
    if len(known) == 1:
        _take(sheet, known[0][0].start(), known[0][-1].end())
    elif len(possible) == 1 and sheet.missing == ["name"]:
        _take(sheet, possible[0][0].start(), possible[0][-1].end())
    elif len(several_words) == 1 and not known:
        start, end = several_words[0][0].start(), several_words[0][-1].end()
        opens_a_paste = sheet.reading.count > 1 and not re.search(r"\w", sheet.text[:start])
        if opens_a_paste or (_is_capitalised(sheet, several_words[0]) and not sheet.reading.address):
            _take(sheet, start, end)
        elif not sheet.reading.doubt:
            sheet.reading.doubt = Doubt(value=capitalised(sheet.take(start, end)), fields=["name"])


def _runs(sheet: Sheet) -> list[list[re.Match[str]]]:
    runs: list[list[re.Match[str]]] = []
    for word in sheet.find(re.compile(rf"(?<![\w'])(?:{_WORD})")):
        if (not runs or word.start() > runs[-1][-1].end()) and (words := _run(sheet, word.start())):
            runs.append(words)
    return runs


def _run(sheet: Sheet, start: int) -> list[re.Match[str]]:
    """The words from here on that could all be one name."""
    words: list[re.Match[str]] = []
    while word := sheet.after(start, rf"(?:{_WORD})(?![\w@])"):
        follows = sheet.after(word.end(), r" ([a-z]+)")
        may_continue = word[0] in PARTICLES or (
            word[0] in _ALSO_IN_NAMES and not (follows and follows[1] in TALK - PARTICLES)
        )
        may_open = word[0] in ("nova", "novo", "boa", "bom", "sao") and follows is not None and follows[1] not in TALK
        is_talk = word[0] in TALK or word[0] in PARTICLES or re.fullmatch(ANY_LABEL, word[0])
        if is_talk and not (may_continue if words else may_open):
            break
        words.append(word)
        start = word.end() + 1
        if sheet.open[word.end() : start] != " ":
            break
    while words and words[-1][0] in PARTICLES:
        words.pop()
    return words


def _is_known(words: list[re.Match[str]]) -> bool:
    folded = [word[0] for word in words]
    return folded[0] in GIVEN_NAMES or (
        len(folded) > 1 and bool(set(folded[1:]) & SURNAMES or set(folded) & COMPANY_WORDS)
    )


def _is_capitalised(sheet: Sheet, words: list[re.Match[str]]) -> bool:
    written = [sheet.text[slice(*word.span())] for word in words if word[0] not in PARTICLES]
    return all(word.istitle() for word in written)


def _is_a_clause(sheet: Sheet, words: list[re.Match[str]]) -> bool:
    start, end = words[0].start(), words[-1].end()
    opens = re.search(r"(?:^|[\n,\x00:/!-]) ?(?:(?:e|eh) )?\Z", sheet.open[:start])
    return bool(opens and sheet.after(end, rf" ?(?:$|[\n,\x00/.!-]|(?:e )?(?:meu |o )?(?:{ANY_LABEL})\b)"))


def _take(sheet: Sheet, start: int, end: int) -> None:
    name = capitalised(sheet.take(start, end))
    if is_a_name(name):
        sheet.reading.values["name"] = name
    else:
        sheet.reading.invalid.add("name")


def is_a_name(written: str) -> bool:
    return SHORTEST_NAME <= len(written.strip()) <= LONGEST_NAME and any(letter.isalpha() for letter in written)
