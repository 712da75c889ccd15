"""The units in which farmers give an area. Most differ from one region to the next."""

from __future__ import annotations

import re
from decimal import Decimal

UNIT = r"alqueires?|alqueirao|alq\b\.?|tarefas?|acres?|m2|m²|metros quadrados"
REGION = r"paulistas?|mineiros?|goianos?|baianos?|(?:do )?norte"
_HECTARES_IN = {
    "alq pau": Decimal("2.42"),
    "alq min": Decimal("4.84"),
    "alq goi": Decimal("4.84"),
    "alq bai": Decimal("9.68"),
    "alq nor": Decimal("2.7225"),
    "acr": Decimal("0.4047"),
    "m2": Decimal("0.0001"),
    "m²": Decimal("0.0001"),
    "met": Decimal("0.0001"),
}


def in_hectares(amount: Decimal, unit: str, region: str = "") -> Decimal | None:
    """None where the unit's size depends on a region that is not known. The words are folded."""
    size = _HECTARES_IN.get(unit[:3]) or _HECTARES_IN.get(f"{unit[:3]} {region.removeprefix('do ')[:3]}")
    return size and round(amount * size, 2)


def written(amount: Decimal) -> str:
    return f"{amount.normalize():f}".replace(".", ",")


def amount_of(figures: str) -> Decimal:
    """A dot before three digits marks thousands."""
    return Decimal(re.sub(r"\.(?=[0-9]{3}\b)", "", figures).replace(",", "."))
