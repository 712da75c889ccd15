"""Card numbers are never taken, so they are removed from a message before it is stored."""

from __future__ import annotations

import re

MARK = "[cartão removido]"
_GAP = r"[ .\-\n]{1,3}"
_NUMBER = re.compile(  # 14 digits in a row are left alone, as a CNPJ
    rf"(?<![0-9A-Za-z])(?=([2-6][0-9]{{14,18}}|[2-6][0-9]{{3}}(?:{_GAP}[0-9]{{4}}){{3}}"
    rf"|3[0-9]{{3}}{_GAP}[0-9]{{6}}{_GAP}[0-9]{{4,5}})(?![0-9]))"
)
_NAMES_A_CARD = re.compile(r"(?i)cart[aã]o|\b(?:visa|master\w*|elo|amex|cv[vc])\b")
_SECURITY_CODE = re.compile(r"(?i)(\b(?:cv[vc]2?|c[oó]d(?:igo|\.)?(?: de seguran[cç]a)?)\W{0,4}(?:[eé] )?)[0-9]{3,4}\b")


def without_cards(text: str) -> str:
    """A number with a slip in it fails the check digit, so beside the word "cartão" its shape is enough."""
    is_named = bool(_NAMES_A_CARD.search(text))
    pieces, end = [], 0
    for match in _NUMBER.finditer(text):
        digits = re.sub(r"\D", "", match[1])
        if is_named or _passes_luhn(digits):
            pieces += [text[end : match.start()], MARK] if match.start() >= end else []
            end = match.end(1)
    masked = "".join([*pieces, text[end:]])
    return _SECURITY_CODE.sub(r"\1xxx", masked) if pieces or re.search(r"(?i)\bcv[vc]", text) else masked


def _passes_luhn(digits: str) -> bool:
    doubled = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(digits)))
    return sum(value - 9 * (value > 9) for value in doubled) % 10 == 0
