"""Phone numbers, written one way so that they can be compared."""

from __future__ import annotations

import re

_AREA_CODE = r"1[1-9]|2[12478]|3[1-578]|4[1-9]|5[1345]|6[1-9]|7[134579]|8[1-9]|9[1-9]"
_NATIONAL = re.compile(rf"({_AREA_CODE})(9[0-9]{{8}}|[2-9][0-9]{{7}})")


def canonical(written: str) -> str | None:
    """55, the area code and the number, with the ninth digit that older WhatsApp ids lack. None if not Brazilian.

    55 is also an area code, so it is taken for the country only in 12 or 13 digits.
    """
    digits = re.sub(r"[^0-9]", "", written).lstrip("0")
    has_country = len(digits) in (12, 13) or written.lstrip().startswith("+")
    if has_country and not digits.startswith("55"):
        return None
    match = _NATIONAL.fullmatch(digits[2:] if has_country else digits)
    if match is None:
        return None
    area, number = match.groups()
    return f"55{area}{'9' if len(number) == 8 and number[0] >= '6' else ''}{number}"


def format_phone(number: str) -> str:
    """A canonical number as "(41) 98888-1001"."""
    return f"({number[2:4]}) {number[4:-4]}-{number[-4:]}"
