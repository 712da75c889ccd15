"""What the sections of business.yml share.

A field's description says what to write in it, and is the advice on a mistake. Three more arguments of `Field` are only
for `python -m scripts.reference`: a `note` for the owner, and `written_as` and `required_of_the_owner` where a
validator makes what is written differ from what is read.
"""

from __future__ import annotations

import re
from datetime import time
from decimal import Decimal
from typing import Any

from pydantic import BaseModel, Extra, root_validator
from pydantic.fields import ModelField

from balcao.brazil.money import parse_reais

HIGHEST_PRICE = Decimal("1000000")


class Section(BaseModel):
    class Config:
        extra = Extra.forbid
        allow_mutation = False
        anystr_strip_whitespace = True

    @root_validator(pre=True)
    def _blank_is_absent(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in values.items() if value not in ("", "null", "~")}

    @classmethod
    def add_key(cls, name: str, kind: type, field: object, before: str) -> None:
        """Its place decides the order in which keys and mistakes are listed to the owner."""
        added = ModelField.infer(name=name, value=field, annotation=kind, class_validators=None, config=cls.__config__)
        keys = list(cls.__fields__.items())
        keys.insert(list(cls.__fields__).index(before), (name, added))
        cls.__fields__ = dict(keys)


def price(written: object) -> Decimal:
    if written == "":
        raise ValueError("falta o preço, ou um preço com vírgula não está entre aspas")
    try:
        amount = parse_reais(str(written))
    except ValueError:
        raise ValueError(f'"{written}" não é um preço') from None
    if not 0 < amount <= HIGHEST_PRICE:
        raise ValueError("o preço deve ser maior que zero e de no máximo R$ 1.000.000,00")
    return amount


def surcharge(written: object) -> Decimal:
    """A price, or nothing."""
    return Decimal("0.00") if re.fullmatch(r"0+(?:[.,]0+)?", str(written)) else price(written)


def listed(written: object) -> list[Any]:
    """A list of one needs no brackets."""
    return written if isinstance(written, list) else [written]


def clock_time(written: object) -> time:
    match = re.fullmatch(r"([01]?\d|2[0-3])(?:h|[:h]([0-5]\d)(?::00|h)?)", str(written).strip())
    if not match:
        raise ValueError(f'"{written}" não é um horário')
    return time(int(match[1]), int(match[2] or 0))
