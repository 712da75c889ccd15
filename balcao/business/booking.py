"""How a suite is booked and paid."""

from __future__ import annotations

from datetime import time
from typing import Any, Literal

from pydantic import Field, root_validator, validator

from balcao.business.changes import ChangePolicy
from balcao.sections import Section, clock_time


class Children(Section):
    """Both ages are inclusive."""

    free_until: int | None = Field(None, ge=0, le=17, description="a idade até a qual a criança não paga, de 0 a 17")
    child_until: int | None = Field(None, ge=0, le=17, description="a idade até a qual paga extra_child, de 0 a 17")

    @root_validator(skip_on_failure=True)
    def _in_order(cls, values: dict[str, Any]) -> dict[str, Any]:
        if None not in values.values() and values["child_until"] < values["free_until"]:
            raise ValueError("child_until é menor que free_until")
        return values


class Booking(Section):
    deposit_percent: int = Field(100, ge=0, le=100, description="a parte paga no Pix, de 0 (tudo na chegada) a 100")
    max_unpaid: int = Field(2, ge=1, le=50, description="quantas reservas sem Pix um cliente pode ter, de 1 a 50")
    changes: ChangePolicy | None = Field(
        None,
        description="until_hours, refund_percent e refund, com recuo",
        note="Sem isto, remarcar e cancelar fica com a equipe.",
    )
    reminder_hours: int | None = Field(
        None, ge=1, le=720, description="quantas horas antes da entrada vai o lembrete, de 1 a 720"
    )
    quote_minutes: int = Field(15, ge=1, le=120, description="os minutos de validade do resumo, de 1 a 120")
    days_ahead: int = Field(365, ge=1, le=1095, description="a antecedência máxima em dias, de 1 a 1095")
    max_nights: int = Field(30, ge=1, le=365, description="o máximo de diárias, de 1 a 365")
    cleaning_minutes: int = Field(
        0,
        ge=0,
        le=1440,
        description="os minutos de limpeza entre estadias, de 0 a 1440",
        note="Só nas estadias por período.",
    )
    day_starts: time = Field(
        time(0),
        description='a hora em que a tarifa do dia começa a valer, como "06:00"',
        note="Quem chega antes paga a do dia anterior.",
    )
    ask_name: bool = Field(False, description="true para pedir o nome do hóspede, ou false")
    children: Children = Field(
        default_factory=Children.construct, description="as idades, como {free_until: 5, child_until: 11}"
    )

    _day_starts = validator("day_starts", pre=True, allow_reuse=True)(lambda at: clock_time(at))


class Pix(Section):
    expires_minutes: int = Field(30, ge=1, le=1440, description="os minutos de validade do Pix, de 1 a 1440")
    code_style: Literal["block", "plain"] = Field("block", description="no REST, block (entre crases) ou plain")
