"""The owner's policy on moving and cancelling a booking."""

from __future__ import annotations

from typing import Literal

from pydantic import Field

from balcao.sections import Section


class ChangePolicy(Section):
    until_hours: int = Field(
        24, ge=0, le=8760, description="até quantas horas antes da entrada o cliente remarca ou cancela, como 48"
    )
    refund_percent: int = Field(100, ge=0, le=100, description="a parte devolvida ao cancelar, de 0 a 100")
    refund: Literal["staff", "auto"] = Field(
        "staff",
        description="staff (a equipe aprova cada devolução no painel) ou auto",
        note="Com auto, até um Pix atrasado ou a maior volta sozinho.",
    )
