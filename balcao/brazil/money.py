"""Amounts in reais, always as Decimal."""

from __future__ import annotations

import re
from decimal import ROUND_HALF_UP, Decimal

CENTAVO = Decimal("0.01")
_BRAZILIAN = re.compile(r"(?P<reais>[1-9]\d{0,2}(?:\.\d{3})+|\d+)(?:,(?P<centavos>\d{1,2}))?", re.ASCII)
_WITH_DECIMAL_POINT = re.compile(r"(?P<reais>\d+)\.(?P<centavos>\d{1,2})", re.ASCII)


def parse_reais(text: str) -> Decimal:
    """Read "60", "60,00", "60.00" or "R$ 1.234,56". A point before three digits marks thousands."""
    figure = text.strip().removeprefix("R$").strip()
    match = _BRAZILIAN.fullmatch(figure) or _WITH_DECIMAL_POINT.fullmatch(figure)
    if not match:
        raise ValueError(f"not an amount in reais: {text!r}")
    return Decimal(f"{match['reais'].replace('.', '')}.{(match['centavos'] or '').ljust(2, '0')}")


def format_reais(amount: Decimal) -> str:
    return "R$ " + f"{amount:,.2f}".translate(str.maketrans(",.", ".,"))


def percent_of(amount: Decimal, percent: int) -> Decimal:
    return (amount * percent / 100).quantize(CENTAVO, ROUND_HALF_UP)


def amounts_in(text: str) -> list[str]:
    """Each one that a text writes with "R$", once, as `format_reais` would write it."""
    written = re.findall(r"R\$\s?([1-9][0-9]{0,2}(?:\.[0-9]{3}){1,4}|[0-9]{1,12})(,[0-9]{2})?", text)
    return list(dict.fromkeys(format_reais(parse_reais(whole + cents)) for whole, cents in written))
