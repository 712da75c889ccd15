"""Card numbers are never taken, so they are removed from a message before it is stored."""

from __future__ import annotations

import re
from collections.abc import Iterator

from balcao.brazil.documents import is_cnpj, is_cpf

MARK = "[cartão removido]"
_GROUP = re.compile(r"\d+")
_GAP = re.compile(r"[\W_]{0,3}")
_ISSUED = re.compile(r"3[47]\d{13}|(?:2[2-7]|3[578]|[4-6]\d)\d{14}")
_OF_AN_ODD_LENGTH = re.compile(r"[3-6]\d{12,18}")  # too like a phone, a CNPJ or two numbers in a row
_MOST_DIGITS = 19
_DAY, _MONTH = r"(?:0[1-9]|[12]\d|3[01])", r"(?:0[1-9]|1[0-2])"
_NO_CARD = re.compile(
    rf"""(?<!\d)(?:
        {_DAY}([/.-]?){_MONTH}\1(?:19|20)\d\d  # a date
        | (?<![\d-])\d{{5}}-\d{{3}}(?!-\d)  # a CEP
        | (?:\+?55\ ?)?\(?[1-9]{{2}}\)?\ ?9\ ?\d{{4}}[\ -]?\d{{4}}  # a mobile
        | (?:\d{{5}}\.\d{{5,6}}\ ){{3}}\d\ \d{{14}}  # a boleto
        | (?P<document>\d{{3}}\.?\d{{3}}\.?\d{{3}}-?\d\d | \d\d\.?\d{{3}}\.?\d{{3}}/?\d{{4}}-?\d\d)
    )(?!\d)""",
    re.VERBOSE,
)
_NAMES_A_CARD = re.compile(r"(?i)cart[aã]o|\b(?:visa|master\w*|elo|amex|cv[vc])\b")
_SECURITY_CODE = re.compile(r"(?i)(\b(?:cv[vc]2?|c[oó]d(?:igo|\.)?(?: de seguran[cç]a)?)\W{0,4}(?:[eé] )?)[0-9]{3,4}\b")


def without_cards(text: str) -> str:
    """However its digits are grouped. A slip fails the check digit, so beside the word "cartão" the shape is enough."""
    is_named = bool(_NAMES_A_CARD.search(text))
    pieces, end = [], 0
    for start, stop in _cards_in(text, is_named):
        pieces += [text[end:start], MARK] if start >= end else []
        end = max(end, stop)
    masked = "".join([*pieces, text[end:]])
    return _SECURITY_CODE.sub(r"\1xxx", masked) if pieces or re.search(r"(?i)\bcv[vc]", text) else masked


def _cards_in(text: str, is_named: bool) -> Iterator[tuple[int, int]]:
    """Each run of groups that is one. Runs may overlap."""
    groups = list(_GROUP.finditer(_NO_CARD.sub(_hidden, text)))
    found_until = 0
    for first, opening in enumerate(groups):
        run: list[str] = []
        end = opening.start()
        for group in groups[first : first + _MOST_DIGITS]:
            if not _GAP.fullmatch(text, end, group.start()):
                break
            run, end = [*run, group[0]], group.end()
            takes_an_expiry = opening.start() < found_until and len(group[0]) < 4
            if not takes_an_expiry and _is_a_card(run, is_named):
                found_until = end
                yield opening.start(), end


def _hidden(other: re.Match[str]) -> str:
    digits = re.sub(r"\D", "", other["document"] or "")
    is_known = not digits or is_cpf(digits) or is_cnpj(digits) or re.fullmatch(r"[1-9]{2}9\d{8}", digits)
    return "x" * len(other[0]) if is_known else other[0]


def _is_a_card(groups: list[str], is_named: bool) -> bool:
    if not 13 <= sum(map(len, groups)) <= _MOST_DIGITS:
        return False
    digits, sizes = "".join(str(int(digit)) for digit in "".join(groups)), [len(group) for group in groups]
    is_printed_so = sizes in ([4, 6, 4], [4, 4, 4, 4, 3]) or (len(sizes) == 1 and len(digits) >= 15)
    if _ISSUED.fullmatch(digits):
        return is_named or _passes_luhn(digits)
    if not _OF_AN_ODD_LENGTH.fullmatch(digits):
        return False
    return (is_printed_so or (is_named and len(sizes) == 1)) and _passes_luhn(digits)


def _passes_luhn(digits: str) -> bool:
    doubled = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(digits)))
    return sum(value - 9 * (value > 9) for value in doubled) % 10 == 0
