"""A refund as the rest of Balcão sees it, and its translation to and from the bank's JSON."""

from __future__ import annotations

import re
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, Field

from balcao.errors import ServiceRefused

REFUND_ID = re.compile(r"[a-zA-Z0-9]{1,35}")


class RefundRefused(ServiceRefused):
    """The bank said no, and does not have the refund."""


class RefundsNotAllowed(RefundRefused):
    """The integration lacks the scope."""


class Refund(BaseModel):
    id: str
    amount: Decimal = Field(alias="valor")
    status: Literal["EM_PROCESSAMENTO", "DEVOLVIDO", "NAO_REALIZADO"]
    why: str | None = Field(None, alias="motivo")

    @property
    def is_returned(self) -> bool:
        return self.status == "DEVOLVIDO"

    @property
    def has_failed(self) -> bool:
        return self.status == "NAO_REALIZADO"
