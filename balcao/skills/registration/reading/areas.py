"""An area that is not in hectares, for a field that is."""

from __future__ import annotations

import re
from collections.abc import Mapping
from decimal import Decimal

from balcao.brazil import areas
from balcao.brazil.numbers import CARDINALS, read_cardinal
from balcao.brazil.text import fold
from balcao.skills.registration.config import Extra, Segment
from balcao.skills.registration.reading.sheet import Sheet

_SPELLED = "|".join(sorted(CARDINALS, key=len, reverse=True))
_AREA = re.compile(
    rf"(?<![\w.,])(?P<amount>[0-9]{{1,7}}(?:[.,][0-9]{{1,3}})?|meio|(?:{_SPELLED})(?: (?:e )?(?:{_SPELLED})){{0,5}})"
    rf" ?(?P<unit>{areas.UNIT})(?P<half> e meio)?(?: (?P<region>{areas.REGION}))?(?!\w)"
)
_REGION = re.compile(rf"(?<!nao e )(?<!nao )\b(?:alqueires? )?({areas.REGION})\b")
_HALF = Decimal("0.5")


def field_in_hectares(extras: Mapping[str, Extra]) -> str | None:
    numbers = {key: extra for key, extra in extras.items() if extra.kind == "number"}
    said = {key: fold(" ".join([key, extra.label, *extra.words])) for key, extra in numbers.items()}
    return next((key for key, words in said.items() if re.search(r"hectare|\bha\b", words)), None)


def segment_of_an_area(sheet: Sheet, segments: Mapping[str, Segment]) -> str | None:
    is_of_land = any(match["unit"].startswith(("alq", "tarefa")) for match in _AREA.finditer(sheet.open))
    return next((key for key, segment in segments.items() if is_of_land and field_in_hectares(segment.extra)), None)


def read_area(sheet: Sheet, extras: Mapping[str, Extra]) -> None:
    """It is converted only if its size is certain. Otherwise the form asks, and "paulista" is an answer."""
    if (key := field_in_hectares(extras)) is None:
        return
    for match in sheet.find(_AREA):
        area = sheet.take(*match.span())
        if hectares := hectares_in(area):
            sheet.reading.extras[key] = hectares
        else:
            sheet.reading.area = area
    for match in sheet.find(_REGION) if sheet.draft.area else ():
        if hectares := hectares_in(sheet.draft.area or "", match[1]):
            sheet.reading.extras[key] = hectares
            sheet.take(*match.span())


def hectares_in(area: str, region: str = "") -> str | None:
    if (match := _AREA.match(fold(area))) is None:
        return None
    spelled = read_cardinal(match["amount"].split())
    amount = Decimal(spelled.value) if spelled else _HALF if match["amount"] == "meio" else None
    amount = (areas.amount_of(match["amount"]) if amount is None else amount) + (_HALF if match["half"] else 0)
    hectares = areas.in_hectares(amount, match["unit"], match["region"] or region)
    return areas.written(hectares) if hectares else None
