"""The suites, their prices, and how they are booked and paid."""

from __future__ import annotations

import re
from datetime import time
from decimal import Decimal
from typing import Any, Literal

from pydantic import Field, root_validator, validator

from balcao.brazil.text import fold
from balcao.business.changes import ChangePolicy
from balcao.sections import Section, clock_time, price

OVERNIGHT = "pernoite"


def minutes_in(period: str) -> int | None:
    """The length of a period that is named by it: "2 horas", "4h", "1h30"."""
    match = re.fullmatch(r"(\d{1,2}) ?(?:h|hs|hrs?|horas?)(?: ?([0-5]\d))?", fold(period))
    return (int(match[1]) * 60 + int(match[2] or 0) or None) if match else None


class Nightly(Section):
    price: Decimal = Field(description='o preço da diária, como "300,00"')
    check_in: time = Field(description='o horário de entrada, como "14:00"')
    check_out: time = Field(description='o horário de saída, como "12:00"')

    _price = validator("price", pre=True, allow_reuse=True)(lambda written: price(written))
    _times = validator("check_in", "check_out", pre=True, allow_reuse=True)(lambda at: clock_time(at))


class Suite(Section):
    name: str = Field(min_length=2, max_length=60, description="o nome da suíte, como Stilo")
    id: str = Field("", max_length=60, description="o nome que a suíte tinha antes de mudar, como presidencial")
    aliases: list[str] = Field([], description="uma lista de apelidos, como [hidro, banheira]")
    units: int = Field(ge=0, description="quantas unidades existem, como 12")
    prices: dict[str, Decimal] = Field({}, description='o preço de cada período, como 2 horas: "60,00"')
    nightly: Nightly | None = Field(None, description="price, check_in e check_out da diária")

    _prices = validator("prices", pre=True, each_item=True, allow_reuse=True)(lambda written: price(written))

    @root_validator(skip_on_failure=True)
    def _priced_one_way(cls, values: dict[str, Any]) -> dict[str, Any]:
        if bool(values["prices"]) == bool(values["nightly"]):
            raise ValueError("a suíte precisa de prices (por período) ou de nightly (por diária), e só de um")
        return values

    @root_validator(skip_on_failure=True)
    def _identified(cls, values: dict[str, Any]) -> dict[str, Any]:
        return values | {"id": fold(values["id"] or values["name"])}


class Booking(Section):
    deposit_percent: int = Field(100, ge=0, le=100, description="a parte paga no Pix, de 0 (tudo na chegada) a 100")
    max_unpaid: int = Field(2, ge=1, le=50, description="quantas reservas sem Pix um cliente pode ter, de 1 a 50")
    changes: ChangePolicy | None = Field(None, description="until_hours, refund_percent e refund, com recuo")
    reminder_hours: int | None = Field(
        None, ge=1, le=720, description="quantas horas antes da entrada vai o lembrete, de 1 a 720"
    )
    quote_minutes: int = Field(15, ge=1, le=120, description="os minutos de validade do resumo, de 1 a 120")
    days_ahead: int = Field(365, ge=1, le=1095, description="a antecedência máxima em dias, de 1 a 1095")
    max_nights: int = Field(30, ge=1, le=365, description="o máximo de diárias, de 1 a 365")


class Pix(Section):
    expires_minutes: int = Field(30, ge=1, le=1440, description="os minutos de validade do Pix, de 1 a 1440")
    code_style: Literal["block", "plain"] = Field("block", description="block (entre crases) ou plain")
