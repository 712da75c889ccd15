"""E-mail addresses, as customers type them."""

from __future__ import annotations

import re

from email_validator import EmailNotValidError, validate_email

from balcao.brazil.text import fold

ATTEMPT = re.compile(r"(?<![\w.+%'-])[\w.+%-][\w.+%'-]{0,99}@[\w.@-]{0,255}")  # also matches a broken "ana@"
_PLACEHOLDER = re.compile(
    r"(?:.+@(?:.+\.)?(?:example|exemplo|teste?|dominio|seudominio|domain)\.[a-z.]+"
    r"|(?:e-?mail|seu\.?e?-?mail|seu|meu\.?e?-?mail|nome|seunome|cliente|usuario|fulano|teste|naotenho|sem\.?email)"
    r"@(?:e-?mail|provedor|cliente|naotenho|sememail)\.[a-z.]+)"
)
_SIGNS = {"@": "arroba", ".": "ponto", "_": "underline|underscore|anderlaine", "-": "tra[cç]o|tracinho|h[ií]fen"}
_PIECE, _SIGN = r"[\w.-]{1,40}", f" (?:{'|'.join(words for sign, words in _SIGNS.items() if sign != '@')}) "
_LEAD = r"é|eh|e|e-?mail|meu|o"
_DICTATED = re.compile(
    rf"(?i)(?<![\w.-])(?P<lead>(?P<announced>(?:é|eh|e-?mail):? )|)"
    rf"(?P<address>(?(announced)(?:(?!(?:{_LEAD}) )\w{{1,20}} (?=[^@]{{1,80}} arroba )){{0,2}}?)"
    rf"{_PIECE}(?:{_SIGN}{_PIECE}| \d{{1,4}}){{0,5}}"
    rf"(?: arroba | @ |@ ?| @(?=gmail|hotmail|outlook|yahoo))[\w-]{{1,40}}(?: [\w-]{{1,20}}(?= ponto com))?"
    rf"(?:(?: ponto | ?\. ?(?=com\b|br\b)|\.)[\w-]{{1,20}}){{1,3}})"
)


def attempts_in(text: str) -> list[str]:
    """Whatever was meant as an address, valid or not."""
    return [match[0].rstrip(".-") for match in ATTEMPT.finditer(text)]


def valid_email(written: str) -> str | None:
    """In lower case, or None if it is malformed or a placeholder such as those at example.com."""
    try:
        address = validate_email(written.strip(), check_deliverability=False, allow_smtputf8=False).normalized.lower()
    except EmailNotValidError:
        return None
    return None if _PLACEHOLDER.fullmatch(address) else address


def written_out(text: str) -> str:
    """With each dictated or spaced address as it is typed. Spaces make up its length, so that offsets carry over."""

    def typed(match: re.Match[str]) -> str:
        spoken = fold(match["address"])
        if re.search(r"\w@[\w-]+\.\w", spoken) and " ponto " not in spoken:
            return match[0]
        for sign, words in _SIGNS.items():
            spoken = re.sub(rf"\b(?:{words})\b", sign, spoken)
        return (match["lead"] + spoken.replace(" ", "")).ljust(len(match[0]))

    return _DICTATED.sub(typed, text) if re.search(r"(?i)arroba| @|@ |\bponto\b| \.|\. ", text) else text
